"""The game in a real window, played with a real pointer."""

import signal
import subprocess
import sys

import pytest

from game.moves import Action
from game.rules import Rules
from scenes.round_result import RoundResult
from scenes.settings import Lineup, Settings
from tests.e2e.desktop import PATIENCE, bare_environment
from tests.e2e.player import await_turn, choose_from_menu, take_turn

COMMAND = (sys.executable, "-m", "down_to_one")
#: Short hands make a short round, and with no challenges no verdict interrupts it.
QUICK = Settings(speed=3, catch_window=2, lineup=Lineup(rules=Rules(hand_size=5, wild_four="strict")))
#: Seat 0 plays a wild, draws, calls and goes out. A change to the bots may need another seed.
SEED = 43


def test_a_round_from_the_menu_to_its_result(game):
    game.store.save_settings(QUICK)
    game.start(*COMMAND, "--seed", SEED)
    choose_from_menu(game, "play")
    moves = []
    while await_turn(game):
        moves.append(take_turn(game))

    assert game.match.round.winner == 0
    assert any(move.color for move in moves)
    assert any(move.action is Action.DRAW for move in moves)
    assert "0 uno" in game.record.moves
    with game.twin() as twin:
        twin.press("continue")
        twin.move((4, 4))
        twin.settle()
        result = twin.find(RoundResult)
        game.until(lambda: game.shows(twin, result.panel), "the round's result")
        game.click(result.widget(result.first_focus()).rect.center)
    game.until(lambda: game.record.later_rounds, "the second round")
    assert game.output == ""


# SDL turns SIGTERM into the same event as the window's close button, which a bare X server lacks.
@pytest.mark.parametrize(
    ("ending", "status"), [(signal.SIGTERM, 0), (signal.SIGKILL, -signal.SIGKILL)], ids=["closed", "killed"]
)
def test_continue_brings_the_match_back(game, ending, status):
    game.store.save_settings(QUICK)
    game.start(*COMMAND, "--seed", SEED)
    choose_from_menu(game, "play")
    await_turn(game)
    take_turn(game)
    assert game.stop(ending) == status
    left = game.record.moves

    game.start(*COMMAND)
    choose_from_menu(game, "continue")
    await_turn(game)
    take_turn(game)

    assert game.record.moves[: len(left)] == left
    assert len(list(game.store.matches.glob("*.json"))) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_a_message_and_a_failure(tmp_path):
    ended = subprocess.run(
        COMMAND,
        cwd=tmp_path,
        env=bare_environment(tmp_path),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert ended.returncode == 1
    assert "down-to-one: there is no display" in ended.stderr
    assert "Traceback" not in ended.stderr
