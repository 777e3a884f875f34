"""Sevens, zeros and jumping in."""

import pytest

from tests.support.seeing import assert_table_shows_view, cards, faces, landed, written

PARTY = {"preset": "party"}


def test_a_seven_asks_for_a_seat_and_swaps_with_it(game):
    game.open(PARTY, hands=["R7 B1 B2", "G1 G2 G3", "Y1 Y2 Y3 Y4"], discard="R5")
    game.drop("R7")
    assert game.moves == []
    game.press("seat 2")
    landed(game)
    assert game.moves == ["0 play R7 2"]
    assert faces(game) == cards("Y1 Y2 Y3 Y4 R5 R7")


def test_leaving_the_seat_picker_returns_the_seven(game):
    game.open(PARTY, hands=["R7 B1 B2", "G1 G2 G3", "Y1 Y2 Y3"], discard="R5")
    home = game.sprite("R7").pose
    game.drop("R7")
    game.key("ESCAPE")
    game.settle()
    assert game.moves == []
    assert game.sprite("R7").pose == home


@pytest.mark.parametrize(("direction", "received"), [(1, "Y1 Y2 Y3 Y4"), (-1, "G1 G2 G3")])
def test_a_zero_passes_every_hand_on(game, direction, received):
    game.open(PARTY, hands=["R0 B1 B2", "G1 G2 G3", "Y1 Y2 Y3 Y4"], discard="R5", direction=direction)
    game.drop("R0")
    landed(game)
    assert faces(game) == cards(f"{received} R5 R0")
    assert_table_shows_view(game)


def test_a_swap_takes_the_card_out_of_your_fingers(game):
    table = game.open(PARTY, hands=["B1 B2 B3", "R7 G2 G3"], discard="R5", turn=1)
    sprite = game.sprite("B1")
    game.down(game.corner(sprite))
    game.glide((1400, 600))
    game.until(lambda: game.moves)
    landed(game)
    assert sprite.pose == table.stage.layout.fan(1, 3)[table.stage.hands[1].index(sprite)]
    game.up()
    assert game.moves == ["1 play R7 0"]


def test_you_can_jump_in_with_a_twin(game):
    game.open(PARTY, hands=["R5 B1 B2", "G1 G2 G3", "Y1 Y2 Y3"], discard="R5", turn=2)
    assert "You can jump in with red 5" in written(game)
    game.click(game.corner("R5"))
    assert "You jump in with red 5" in written(game)
    game.until(lambda: len(game.moves) > 1)
    assert game.moves == ["0 play R5", "1 draw"]


def test_a_bot_jumps_in_on_your_turn_after_a_pause(game):
    game.open(PARTY, hands=["R1 B1 B2", "R5 G2 G3", "Y1 Y2 Y3"], discard="R5")
    assert 0.4 < game.until(lambda: game.moves) < 1.1
    assert game.moves == ["1 play R5"]
    assert "Mina jumps in with red 5" in written(game)


def test_a_bot_gives_up_its_jump_when_you_are_quicker(game):
    game.open(PARTY, hands=["R1 B1 B2", "Y1 Y2 Y3", "R5 G2 G3"], discard="R5")
    game.click(game.corner("R1"))
    game.until(lambda: len(game.moves) > 1)
    assert game.moves == ["0 play R1", "1 play Y1"]
