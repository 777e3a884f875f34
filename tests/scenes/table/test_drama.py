"""The table's motion and sound grow with what is at stake."""

from itertools import pairwise

import pytest

from game.moves import parse_move
from scenes.table.motion.flourishes import Banner, Impact
from scenes.table.motion.stakes import Triumph
from scenes.ui.canvas import Canvas
from tests.support.screens import SCREENS
from tests.support.seeing import landed
from tools.gallery.animations import ANIMATIONS


@pytest.fixture
def heard(game, monkeypatch):
    played = []
    monkeypatch.setattr(
        game.context.sound, "play", lambda name, step=None, side=0: played.append((name, step))
    )
    return played


def effect(game, kind):
    return next((each for each in game.table.stage.effects if isinstance(each, kind)), None)


def pictures_of(shown, age):
    canvas, shown.age = Canvas((960, 540)), age
    shown.draw(canvas)
    return canvas.layers


def test_penalties_look_and_sound_like_a_rising_series(game, heard):
    measures, sounds = [], []
    for name in ("one", "two", "four", "six", "ten", "sixteen"):
        ANIMATIONS[name][0](game)
        heard.clear()
        game.until(lambda: effect(game, Impact))
        impact = effect(game, Impact)
        landed(game)
        layers = pictures_of(impact, impact.duration / 2)
        note = next(step for sound, step in heard if sound == "stack")
        measures.append((impact.duration, len(layers), max(layer.box[2] for layer in layers), note))
        sounds.append({sound for sound, _step in heard} - {"slide", "land", "deal", "stack", "skip"})
    for series in zip(*measures, strict=True):
        assert all(low < high for low, high in pairwise(series))
    assert sounds == [set(), set(), {"four"}, {"six"}, {"ten"}, {"avalanche"}]


def test_a_last_card_is_heard(game, heard):
    game.open(hands=["R1 R2", "G1 G2 G3"], discard="R5")
    game.drop("R1")
    game.wait(0.6)
    assert ("last", None) in heard


@pytest.mark.parametrize(("teams", "winner", "ours"), [(False, 0, True), (False, 2, False), (True, 2, True)])
def test_your_own_win_is_the_greatest_moment(game, heard, teams, winner, ours):
    hands = ["G1 G2", "G3 G4", "G5 G6", "G7 G8"]
    hands[winner] = "R1"
    game.open({"teams": teams}, hands=hands, discard="R5", turn=winner)
    game.submit(parse_move(f"{winner} play R1"))
    game.wait(0.8)
    assert (bool(effect(game, Triumph)), bool(effect(game, Banner))) == (ours, not ours)
    assert (("triumph", None) in heard) == ours


@pytest.mark.parametrize(("name", "kind"), [("sixteen", Impact), ("go_out", Triumph)])
def test_with_reduced_motion_the_great_moments_stand_still(game, name, kind):
    game.context.change_settings(reduced_motion=True)
    ANIMATIONS[name][0](game)
    game.until(lambda: effect(game, kind))
    canvas, places = game.app.canvas, set()
    for _ in range(30):
        game.tick()
        canvas.begin()
        effect(game, kind).draw(canvas)
        places.add(tuple(layer.box for layer in canvas.layers))
    assert len(places - {()}) == 1


def test_a_round_that_can_decide_the_match_is_announced(game, heard):
    game.context.change_settings(speech=True)
    SCREENS["deciding_round"](game, 3)
    assert "This round can decide the match" in game.text
    assert game.voice.take().count("This round can decide the match") == 1
    assert heard.count(("decider", None)) == 1


def test_a_round_far_from_the_target_is_not(game):
    game.open(hands=["R7", "G9 B9 Y9"], discard="R5")
    game.drop("R7")
    game.settle()
    game.press("next")
    game.wait(1.5)
    assert "Round 2" in game.text
    assert "can decide" not in game.text
