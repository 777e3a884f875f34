"""Bringing a stored match to the table."""

from collections.abc import Callable

from game.errors import GameError
from game.host.session import Session
from scenes.screens import routes
from scenes.ui.context import Context
from scenes.ui.translation import _


def open_match(context: Context, load: Callable[[], Session]) -> bool:
    """Its file may have changed since it was offered. Then this tells the player, and returns False."""
    try:
        context.navigation.open(routes.HostMatch(load()))
    except GameError as error:
        context.notices.tell(_("That match cannot be opened: {cause}").format(cause=error))
        return False
    return True
