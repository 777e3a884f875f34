"""Plays the match to its end with real input, from wherever the monkey has left the game."""

import pygame

from scenes.screens import routes
from scenes.screens.menu.page import Menu
from scenes.screens.results.match_result import MatchResult
from scenes.screens.results.round_result import RoundResult
from scenes.screens.school.exercise import ExerciseActivity
from scenes.table.dialogs.hand_over import HandOver
from scenes.table.dialogs.pickers import Picker
from scenes.table.scene import Table
from tools.stress.monkey.driver import BurstDriver

#: So many frames with no move are a stall, and so many in all a match without end.
_STALL, _ENDLESS = 150, 100_000
_FRAME = 3.0


def finish_match(game: BurstDriver) -> None:
    """The match at the table; failing that the saved one; failing that a new one."""
    game.frame = _FRAME
    with game.burst():
        for kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            game.post(kind)
    if game.context.hang_up:
        # The guests of a hosted table are not real, and would never move.
        game.go(routes.MainMenu())
    reached, stalled = None, 0
    for _ in range(_ENDLESS):
        if isinstance(game.scene, MatchResult):
            return
        with game.burst():
            _go_on(game)
        stalled = stalled + 1 if reached == (reached := _progress(game)) else 0
        if stalled > _STALL:
            raise TimeoutError(f"the match has stalled on {type(game.scene).__name__}")
    raise TimeoutError("the match never ends")


def _progress(game: BurstDriver) -> tuple[int, int] | None:
    if not isinstance(game.app.scenes.stack[0], Table):
        return None
    return game.session.round_number, len(game.round.moves)


def _go_on(game: BurstDriver) -> None:
    scene, bottom = game.scene, game.app.scenes.stack[0]
    if isinstance(scene, Menu):
        game.press("continue" if scene.saved and not scene.saved.preview.record.over_network else "play")
    elif scene.widget("leave"):
        game.press("leave")
    elif isinstance(bottom, Table) and isinstance(bottom.activity, ExerciseActivity):
        game.key("ESCAPE")
    elif isinstance(scene, Table | Picker | HandOver | RoundResult):
        if not scene.busy:
            game.take_turn()
    else:
        game.key("ESCAPE")
