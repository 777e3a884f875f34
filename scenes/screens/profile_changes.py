"""Changes to the profiles, which the names that the game has stored elsewhere have to follow."""

from game.net.guest.remembered import recall, remember
from game.records.lineup import Lineup
from game.store.household import Household
from game.store.seating import by_name, with_profiles
from scenes.ui.context import Context


def change_profiles(context: Context, household: Household, lineup: Lineup | None = None) -> None:
    """Store the household, and with it the lineup: the given one, or else the one that Play starts."""
    name_before = context.household.current_player.name
    # The seats are matched with the profiles first, because an old name finds nobody after the change.
    seated = with_profiles(lineup or context.lineup, household)
    context.change_household(household)
    if (stored := Lineup(by_name(seated.players), seated.rules)) != context.settings.lineup:
        context.change_settings(lineup=stored)
    # Hosting and joining would otherwise offer the name of whoever played before.
    if household.current_player.name != name_before and recall(context.store).name:
        remember(context.store, name="")
