"""The steps between pressing Host and the lobby."""

import sys
from collections.abc import Callable

from msgspec.structs import replace

from game.errors import GameError
from game.host.session import Session
from game.net import visiting
from game.net.guest.remembered import recall, remember
from game.net.guest.visit import Visit
from game.net.hosting.plan import new_plan, plan_for
from game.records.record import Player
from scenes.screens import routes
from scenes.ui.confirm import Confirm, Question
from scenes.ui.context import Context
from scenes.ui.translation import _, language


def after_firewall_warning(context: Context, go_on: Callable[[], None]) -> None:
    """Windows asks only once, and a refusal blocks the game for good. So this is said before it asks."""
    if sys.platform != "win32" or recall(context.store).firewall_explained:
        go_on()
        return

    def understood() -> None:
        remember(context.store, firewall_explained=True)
        go_on()

    question = Question(
        _("Windows may ask about its firewall"),
        _("Choose Allow, also for public networks if Windows counts your Wi-Fi as one."),
        _("If you refuse, nobody can join until you allow the game in Windows Security, under Firewall."),
        _("Continue"),
    )
    context.navigation.push(Confirm(context, question, understood))


def sit_down(context: Context, visit: Visit) -> None:
    context.hang_up = visit.close
    context.navigation.open(routes.ShowVisit(visit))


def open_table(context: Context, session: Session | None) -> None:
    """Open a new table, or with `session` the one at which that match was being played."""
    if session:
        _host(context, session)
    else:
        after_firewall_warning(context, lambda: _host(context, None))


def _host(context: Context, session: Session | None) -> None:
    store, lineup = context.store, context.lineup
    options = replace(recall(store).options, locked=False)
    bots = [player for player in lineup.players if player.bot]
    # Guests take the first seats, so the chosen bots come last.
    spare = [Player(bot=bots[0].bot if bots else "normal")] * (len(lineup.players) - len(bots))
    try:
        if session:
            plan = plan_for(store, session, options)
        else:
            plan = new_plan((*spare, *bots), lineup.rules, context.chosen_seed(), options)
        plan.household = context.household
        sit_down(
            context, visiting.host(store, context.reach, plan, lambda: context.settings.timings, language)
        )
    except GameError as error:
        context.notices.tell(_("The table cannot be opened: {cause}").format(cause=error))
        context.navigation.open(routes.MainMenu())
