"""Changes to the profiles, which the lineup that setup remembers has to follow."""

from msgspec.structs import replace

from game.net.guest.remembered import recall, remember
from game.records.record import Player
from game.store.household import Household
from scenes.ui.context import Context


def change_profiles(context: Context, household: Household) -> None:
    """The current profile takes the first person's seat, and no seat keeps a name that is gone."""
    before, lineup = context.household, context.settings.lineup
    context.change_household(household)
    players = list(lineup.players)
    people = [seat for seat, player in enumerate(players) if not player.bot]
    owners = {seat: before.find(players[seat].name) for seat in people if players[seat].name.strip()}
    for seat, owner in owners.items():
        if owner and before.listed[owner] != household.listed.get(owner):
            players[seat] = Player(household.player(owner).name)
    first = people[0]
    if owners.get(first) != household.current:
        for seat in people[1:]:
            if owners.get(seat) == household.current:
                players[seat] = players[first]
        players[first] = Player(household.current_player.name)
    if tuple(players) != lineup.players:
        context.change_settings(lineup=replace(lineup, players=tuple(players)))
    # Hosting and joining would otherwise offer the name of whoever played before.
    if players[first].name != before.current_player.name and recall(context.store).name:
        remember(context.store, name="")
