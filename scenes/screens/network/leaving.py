"""The ways away from a networked table."""

from game.net.guest.visit import Visit
from scenes.screens import routes
from scenes.ui.confirm import Confirm, Question
from scenes.ui.context import Context
from scenes.ui.translation import _


def leave_if_ended(context: Context, visit: Visit) -> bool:
    """Also show what the host has refused. Returns whether the visit is over."""
    visit.tell_refusal(context.notices.tell)
    if visit.ended:
        context.notices.tell(visit.ended)
        context.navigation.open(routes.MainMenu())
    return bool(visit.ended)


def leaving_offer(context: Context, visit: Visit) -> routes.Offer:
    label = _("Close the table") if visit.hosted else _("Leave the table")
    return routes.Offer("menu", label, lambda: leave(context, visit))


def leave(context: Context, visit: Visit) -> None:
    """The host is asked first, if that ends the evening for somebody else."""
    # Somebody may have come back while a dialog was open.
    visit.poll()
    state = visit.state
    others = any(
        seat.holder == "person" and not seat.away and number != state.seat
        for number, seat in enumerate(state.seats)
    )
    if not visit.hosted or not others:
        context.navigation.open(routes.SaveAndLeave())
        return
    under_way = state.stage in ("playing", "round_over")
    question = Question(
        _("Close the table?"),
        _("Nobody can play on without this computer."),
        _("The match is saved. Continue opens the table again, and everybody keeps their seat.")
        if under_way
        else "",
        _("Close the table"),
    )
    context.navigation.push(
        Confirm(context, question, lambda: context.navigation.open(routes.SaveAndLeave()))
    )
