"""Skipping to the next decision, and the pauses that make it seldom needed."""

from itertools import islice

import pytest

from game.moves import parse_move
from game.records.course import lessons
from game.records.lineup import Lineup
from game.records.record import Player
from game.rules import PRESETS
from scenes.screens import routes
from scenes.table.dialogs.hand_over import HandOver
from tests.support.screens.people import pick_up, sit_together
from tests.support.seeing import assert_table_shows_view, faces, landed
from tools.bench.waiting import waits

#: Each bot holds one red card, and plays it.
BOTS = [f"R{number} G{number} Y{number}" for number in range(1, 10)]
WAYS = [lambda game: game.press("skip"), lambda game: game.key("F"), lambda game: game.button("RIGHTSTICK")]


def play_first(game, rivals=BOTS, rules=None, hand="R0 R5 B5 B6", **start):
    game.open(rules, hands=[hand, *rivals], discard="R7", **start)
    game.drop("R0")


def on_turn(game):
    shown = game.table.stage.shown
    return shown.turn == 0 and shown.choices and not shown.forced_move


@pytest.mark.parametrize("skip", WAYS)
def test_a_skip_reaches_the_next_decision_at_once_and_tells_what_happened(game, skip):
    game.context.change_settings(speech=True)
    play_first(game)
    assert game.app.canvas.texts.count("Skip ahead") == 2, "the button, and its key's prompt"
    skip(game)
    assert game.until(lambda: on_turn(game)) < 0.5
    game.settle()
    assert len(game.moves) == 10
    assert_table_shows_view(game)
    assert "9 cards were played" in game.text
    assert game.voice.take().count("9 cards were played") == 1
    assert not game.scene.widget("skip")
    game.drop("R5")
    assert "were played" not in game.text


@pytest.mark.parametrize("preset", ["standard", "party", "day_night", "ruthless"])
def test_skipping_brings_the_same_moves_as_waiting(game, real_bots, preset):
    game.frame = 1 / 10
    lineup = Lineup((Player(), *[Player(bot="easy")] * 5), PRESETS[preset])
    played = []
    for skipping in (False, True):
        list(islice(waits(game, lineup, skipping), 6))
        played.append(game.moves)
    assert played[0] == played[1]


def test_a_forced_penalty_is_no_decision(game):
    rivals = ["RD G1 G2"]
    play_first(game, rivals, {"stacking": "off"}, draw="B1 B2 Y8 Y9 Y7 Y6")
    game.key("F")
    game.wait(0.3)
    assert on_turn(game)
    assert len(game.view.hand) == 5
    assert "You draw 2 cards" in game.text


def test_a_forced_pass_is_no_decision(game):
    game.open(hands=["B5 B6", *BOTS[:2]], discard="R7", draw="Y8")
    game.key("D")
    game.key("F")
    game.wait(0.2)
    assert game.moves == ["0 draw", "0 pass", "1 play R1", "2 play R2"]


def test_it_stops_for_a_ring_which_keeps_its_length_and_can_be_used_at_once(game, bots):
    bots.forgets = 1
    play_first(game, ["R1 G1 Y1", "R2 G2", "R3 G3 Y3"])
    game.key("F")
    game.tick()
    assert game.moves[-1] == "2 play R2"
    assert game.table.rings()[2] > 0.95
    assert not game.scene.widget("skip")
    game.key("C")
    assert game.moves[-1] == "0 catch 2"


def test_it_stops_for_a_chance_to_jump_in_which_a_second_press_does_not_waste(game):
    play_first(game, BOTS[:5], {"jump_in": True}, hand="R0 R2 B5 B6")
    game.key("F")
    game.wait(0.2)
    game.key("F")
    game.wait(0.9)
    assert game.moves[-1] == "2 play R2"
    assert "You can jump in" in game.text
    game.key("F")
    game.tick()
    assert game.moves[-1] == "5 play R5"


def test_a_press_that_follows_a_skip_plays_no_card(game):
    play_first(game, BOTS[:3])
    game.key("RIGHT")
    game.key("F")
    game.wait(0.2)
    game.key("RETURN")
    game.click(game.corner("R5"))
    assert len(game.moves) == 4


def test_a_click_that_comes_too_late_for_the_button_presses_nothing(game):
    play_first(game, ["W4 G1 G2"])
    place = game.scene.widget("skip").rect.center
    game.submit(parse_move("1 play W4 G"))
    game.settle()
    assert game.scene.widget("challenge")
    game.click(place)
    assert len(game.moves) == 2


def test_skipped_moves_that_overtake_a_challenge_leave_the_table_true(game):
    """Over a network they can come before the table has shown the verdict."""
    game.open(hands=["W4 R1 B2", *BOTS[:2]], discard="R7")
    for move in ("0 play W4 G", "1 challenge"):
        game.submit(parse_move(move))
    game.connection.skip()
    game.settle()
    game.press("continue")
    game.settle()
    assert_table_shows_view(game)


def test_several_people_skip_to_the_hand_over_and_see_no_hand(game):
    sit_together(game, 2, hands=["R0 B5 B6", "B7 B8 B9", *BOTS[:4]], discard="R7", turn=0, direction=-1)
    pick_up(game)
    game.drop("R0")
    seen = set()
    game.after_frame = lambda: seen.update(faces(game))
    game.key("F")
    assert game.until(lambda: isinstance(game.scene, HandOver)) < 2
    assert game.scene.seat == 1
    assert len(game.moves) == 5
    assert not {face for face in seen if face[0] != "R"}


def test_a_lesson_offers_no_skip(game):
    game.go(routes.PlayLesson(0))
    game.settle()
    game.submit(parse_move(lessons()[0].steps[0].goal[0]))
    game.tick()
    assert game.connection.host.can_skip
    assert not game.scene.widget("skip")
    made = game.moves
    game.key("F")
    assert game.moves == made


def test_bots_pause_less_at_a_large_table_and_as_long_as_ever_at_a_small_one(game):
    def pauses(bots):
        play_first(game, BOTS[:bots])
        for _ in range(bots):
            landed(game)
            made = len(game.moves)
            yield game.until(lambda made=made: len(game.moves) > made)

    assert all(0.48 <= pause <= 1.02 for pause in pauses(3))
    assert all(0.1 <= pause <= 0.27 for pause in pauses(9))
