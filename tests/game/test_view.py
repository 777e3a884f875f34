"""What each seat is shown, and what it is told when a move is refused."""

import pytest

from game.cards import notation
from game.events import Challenged, Drew, Swapped
from game.moves import parse_move
from game.refusals import IllegalMoveError, Reason
from tests.support.tables import prepared


def witnessed(match, seat, kind):
    return next(event for event in match.view(seat).events if isinstance(event, kind))


def test_only_the_challenger_is_shown_the_hand_as_it_was():
    match = prepared(["W4 R1", "Y1 Y2", "B1 B2"], "0 play W4 G", "2 catch 0", "1 challenge")
    assert notation(witnessed(match, 1, Challenged).hand) == "R1"
    bystander = witnessed(match, 2, Challenged)
    assert (bystander.bluff, bystander.hand, bystander.proof) == (True, (), ())


def test_a_partner_does_not_see_a_drawn_card():
    match = prepared(["G1", "Y1", "B1", "B2"], "0 draw", draw="R9", teams=True)
    assert match.view(2).partner == 0
    assert (match.view(2).drawn, witnessed(match, 2, Drew).cards) == (None, (None,))
    assert str(match.view(0).drawn) == notation(witnessed(match, 0, Drew).cards) == "R9"


def test_a_swap_shows_each_seat_only_its_own_hand():
    match = prepared(["R7 G1 G2", "Y1 Y2", "B1"], "0 play R7 1", seven_zero=True)
    assert [notation(hand) for hand in witnessed(match, 1, Swapped).hands] == ["None None", "G1 G2", "None"]


@pytest.mark.parametrize(
    ("options", "moves", "reason"),
    [
        ({}, ["2 draw"], Reason.NO_SEAT),
        ({}, ["1 draw"], Reason.NOT_ON_TURN),
        ({}, ["0 play B9"], Reason.NOT_HELD),
        ({}, ["0 play G1"], Reason.NO_FIT),
        ({}, ["0 play W4"], Reason.NEEDS_COLOR),
        ({}, ["0 play R7 1"], Reason.BARE),
        ({}, ["0 pass"], Reason.DRAW_FIRST),
        ({}, ["0 accept"], Reason.NO_PENALTY),
        ({}, ["0 draw", "0 draw"], Reason.ALREADY_DREW),
        ({}, ["0 draw", "0 play R7"], Reason.ONLY_DRAWN),
        ({}, ["0 play RD", "1 draw"], Reason.FACING_PENALTY),
        ({}, ["0 play RD", "1 challenge"], Reason.NO_CHALLENGE),
        ({"stack_limit": 2}, ["0 play RD", "1 play YD"], Reason.STACK_LIMIT),
        ({"stack_limit": 4, "stacking": "twos"}, ["0 play RD", "1 play W4 G"], Reason.FACING_PENALTY),
        ({"seven_zero": True}, ["0 play R7"], Reason.NEEDS_SEAT),
        ({"wild_four": "strict"}, ["0 play W4 G"], Reason.BLUFF),
        ({"voluntary_draw": False}, ["0 draw"], Reason.MUST_PLAY),
    ],
)
def test_a_refusal_gives_the_reason(options, moves, reason):
    match = prepared(["R7 RD G1 W4", "YD W4 Y2"], *moves[:-1], draw="B8", **options)
    with pytest.raises(IllegalMoveError) as refusal:
        match.apply(parse_move(moves[-1]))
    assert refusal.value.reason is reason
