"""Chooses the screen for a networked table."""

from game.net.guest.visit import Visit
from scenes.screens.network.activity import NetworkActivity
from scenes.screens.network.lobby import Lobby
from scenes.screens.network.shared_table import SharedTable
from scenes.table.scene import Table
from scenes.ui.context import Context
from scenes.ui.scene import Scene


def screen_for(context: Context, visit: Visit) -> Scene:
    """A visit that has ended gets a screen too, which says so and leaves."""
    if visit.state.stage == "lobby":
        return Lobby(context, visit)
    visit.start_over()
    activity = NetworkActivity(context, visit)
    return (
        SharedTable(context, visit, activity) if visit.state.seat is None else Table(context, visit, activity)
    )
