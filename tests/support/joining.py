"""Drives a window at a networked table."""

from game.net.access import NetworkAccess
from game.net.codes import Link
from scenes.screens.results.network import NetworkMatchResult, NetworkRoundResult
from scenes.table.scene import Table
from tests.support.driver import Driver


def ask_to_join(game: Driver, link: Link, name: str, typed: str = "") -> None:
    """Fill in the form and press Join. The driver may reach that one address."""
    game.context.network_access = NetworkAccess(joinable=[link.address])
    game.press("join")
    if game.scene.focus == "name":
        game.type(name)
    game.press("link")
    game.type(typed or str(link))
    game.press("join")


def take_network_turn(game: Driver) -> None:
    """Do whatever the screen is waiting for, if anything."""
    scene = game.scene
    if isinstance(scene, NetworkRoundResult):
        if scene.widget("next"):
            game.press("next")
    elif isinstance(scene, Table):
        view = game.view
        lone_and_forced = view.forced_move and len(scene.controls.people) == 1
        if view.choices and view.turn == view.seat and not scene.moving and not lone_and_forced:
            game.take_turn()
            game.until_heard(lambda: game.scene is not scene or game.view != view or scene.controls.refusal)
    elif not scene.opaque and not scene.busy:
        game.take_turn()


def play_to_the_result(game: Driver) -> None:
    def finished() -> bool:
        take_network_turn(game)
        return isinstance(game.scene, NetworkMatchResult)

    game.until_heard(finished, 180)
