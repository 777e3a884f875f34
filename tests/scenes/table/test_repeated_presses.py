"""A repeated press never acts on something new, and the first key acts on nothing unseen."""

import pytest
from pygame import Vector2

from scenes.screens.results.match_result import MatchResult
from scenes.screens.results.round_result import RoundResult
from scenes.table.dialogs.pickers import ColorPicker
from scenes.table.layout import contains
from tests.support.seeing import pile, written

GAPS = [0, 0.1, 0.4, 0.75]


def click_twice(game, at, gap, shake=(0, 0)):
    game.click(at)
    game.wait(gap)
    game.click(Vector2(at) + shake)


def press_twice(game, key, gap):
    game.key(key)
    game.wait(gap)
    game.key(key)


@pytest.fixture
def skip(game):
    """A place on a Skip, which the +2 beside it covers once the Skip has been played."""
    game.open(hands=["R1 R2 RS RD G9 B9", "Y1 Y2 Y3 Y4 Y5"], discard="R5")
    game.settle()
    return Vector2(game.sprite("RS").pose[:2]) + Vector2(-5, 0)


@pytest.mark.parametrize("gap", GAPS)
@pytest.mark.parametrize("shake", [(0, 0), (16, 0), (-16, 16)], ids=["steady", "8 px", "8 px both ways"])
def test_a_slow_or_shaky_double_click_plays_one_card(game, skip, gap, shake):
    click_twice(game, skip, gap, shake)
    game.settle()
    assert game.moves == ["0 play RS"]


def test_hammering_on_one_place_plays_one_card_and_a_pause_ends_that(game, skip):
    for _ in range(8):
        game.click(skip)
        game.wait(0.25)
    assert game.moves == ["0 play RS"]
    game.wait(0.5)
    game.click(skip)
    assert game.moves == ["0 play RS", "0 play RD"]


def test_a_player_who_aims_at_the_next_card_is_not_slowed(game, skip):
    game.click(skip)
    game.click(game.corner("R2"))
    assert game.moves == ["0 play RS", "0 play R2"]


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_click_on_a_wild_leaves_its_picker_open(game, gap):
    game.open(hands=["W R1 R2", "Y1 Y2"], discard="R5")
    click_twice(game, game.corner("W"), gap)
    assert isinstance(game.scene, ColorPicker)


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_click_on_a_color_does_not_reach_the_pile_under_it(game, gap):
    table = game.open(hands=["W4 G1 G2", "Y1 Y2"], discard="R5", rules={"wild_four": "free"})
    game.context.change_settings(speed=3)
    game.drop("W4")
    game.settle()
    at = Vector2(game.scene.widget("R").rect.midright) + Vector2(-30, 40)
    assert contains(table.stage.layout.draw_pile, at)
    click_twice(game, at, gap)
    assert [move for move in game.moves if move.startswith("0")] == ["0 play W4 R"]
    assert "It is not your turn" not in written(game)


@pytest.mark.parametrize("gap", [0.1, 0.4])
@pytest.mark.parametrize("device", ["pointer", "key"])
def test_a_double_press_on_catch_is_no_missed_catch(game, bots, gap, device):
    bots.forgets = 1
    table = game.open(hands=["G1 G2 G3", "R1 R2"], discard="R5", turn=1)
    game.until(table.controls.catchable)
    game.tick()
    if device == "key":
        press_twice(game, "C", gap)
    else:
        click_twice(game, table.widget("catch 1").rect.center, gap)
    assert game.moves[-1] == "0 catch 1"
    assert "There is nobody to catch" not in written(game)


@pytest.mark.parametrize("gap", [0.1, 0.45])
def test_a_double_enter_plays_one_card(game, gap):
    game.open(hands=["RS RD R1", "Y1 Y2"], discard="R5")
    game.key("TAB")
    game.key("RIGHT")
    press_twice(game, "RETURN", gap)
    assert game.moves == ["0 play RS"]


@pytest.mark.parametrize("gap", [0.1, 0.45])
def test_a_double_enter_on_a_wild_picks_no_color(game, gap):
    game.open(hands=["W G1 G2", "Y1 Y2"], discard="R5")
    game.key("TAB")
    press_twice(game, "RETURN", gap)
    assert isinstance(game.scene, ColorPicker)


@pytest.mark.parametrize("device", ["pointer", "key"])
def test_a_double_press_that_hurries_the_count_does_not_leave_the_result(game, device):
    game.open({"target": 50}, hands=["R1", "Y1 W"], discard="R5")
    game.drop("R1")
    game.until(lambda: isinstance(game.scene, RoundResult))
    if device == "key":
        press_twice(game, "RETURN", 0.2)
    else:
        click_twice(game, game.scene.widget("next").rect.center, 0.2)
    assert isinstance(game.scene, RoundResult) and not game.scene.busy
    game.press("next")
    assert isinstance(game.scene, MatchResult)


def test_a_control_that_stays_in_place_takes_every_press(game):
    game.press("setup")
    game.press("house rules")
    game.wait(0.5)
    game.press("stack_limit", 1)
    for _ in range(2):
        game.click(game.pointer)
    assert game.scene.widget("stack_limit").value == 22


@pytest.mark.parametrize("gap", [0, 1])
def test_d_and_then_enter_plays_the_drawn_card(game, gap):
    game.open(hands=["B2", "Y1 Y2 Y3"], discard="R5", draw="R7")
    game.move((900, 300))
    game.key("D")
    game.wait(gap)
    game.key("RETURN")
    assert game.moves == ["0 draw", "0 play R7"]


@pytest.mark.parametrize("first", ["RETURN", "SPACE", "LEFT", "UP", "TAB"])
@pytest.mark.parametrize("clicked", [None, "uno"])
def test_the_first_key_shows_the_focus_on_a_card_that_can_be_played(game, first, clicked):
    game.open(hands=["R1", "Y1 Y2 Y3"], discard="R5")
    game.press(clicked) if clicked else game.move(pile(game))
    game.key(first)
    assert game.moves == []
    game.key("RETURN")
    assert game.moves == ["0 play R1"]


def test_the_first_key_after_the_pointer_picks_no_color(game):
    game.open(hands=["W G1 G2", "Y1 Y2"], discard="R5")
    game.drop("W")
    game.key("RETURN")
    assert isinstance(game.scene, ColorPicker)
