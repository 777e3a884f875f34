"""The button that deals a finished round's cards again."""

from pygame import FRect

from game.host import starting
from game.host.connection import MatchConnection
from scenes.screens import routes
from scenes.ui.context import Context
from scenes.ui.translation import _
from scenes.ui.widgets import Button


def same_deal_button(context: Context, connection: MatchConnection, round_index: int, rect: FRect) -> Button:
    """The connection's record has only finished rounds, so the practice shows no deal that is yet to come."""

    def deal() -> None:
        if record := connection.record():
            context.navigation.open(
                routes.HostMatch(starting.practise(context.store, record, round_index, 0))
            )

    return Button("same deal", rect, _("Same deal again"), deal, detail=_("As a practice, not counted"))
