"""Chooses the screen for a networked table."""

from game.net.guest.client import NetworkClient
from scenes.screens.network.activity import NetworkActivity
from scenes.screens.network.lobby import Lobby
from scenes.screens.network.shared_table import SharedTable
from scenes.table.scene import Table
from scenes.ui.context import Context
from scenes.ui.scene import Scene


def screen_for(context: Context, client: NetworkClient) -> Scene:
    """A client that has ended gets a screen too, which says so and leaves."""
    if client.state.stage == "lobby":
        return Lobby(context, client)
    client.start_over()
    activity = NetworkActivity(context, client)
    return (
        SharedTable(context, client, activity)
        if client.state.seat is None
        else Table(context, client, activity)
    )
