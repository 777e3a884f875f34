"""What each seat is shown, and what it is told when a move is refused."""

import pytest

from game.cards import notation
from game.events import Challenged, Drew, Swapped
from game.moves import parse_move
from game.refusals import IllegalMoveError, Reason
from game.view import ONLOOKER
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
        ({}, ["0 play W10 G"], Reason.NOT_IN_DECK),
        ({}, ["0 play W4 T"], Reason.NO_SUCH_COLOR),
        ({}, ["0 play R7 G1"], Reason.ONE_AT_A_TIME),
        ({"same_number": True}, ["0 play R7 G1"], Reason.ONE_NUMBER),
        ({"same_number": True}, ["0 play R7 R7"], Reason.NOT_HELD),
    ],
)
def test_a_refusal_gives_the_reason(options, moves, reason):
    match = prepared(["R7 RD G1 W4", "YD W4 Y2"], *moves[:-1], draw="B8", **options)
    with pytest.raises(IllegalMoveError) as refusal:
        match.apply(parse_move(moves[-1]))
    assert refusal.value.reason is reason


@pytest.mark.parametrize(
    ("hands", "options", "moves", "reason"),
    [
        (["R1 R2", "G1"], {"deck": "day_night"}, ["0 play P1"], Reason.OTHER_SIDE),
        (["RS", "G1"], {"finish_on": "number"}, ["0 play RS"], Reason.NUMBER_TO_FINISH),
        (["RD R1", "GD"], {"finish_on": "number"}, ["0 play RD", "1 play GD"], Reason.NUMBER_TO_FINISH),
        (["R1", "G1", "B1"], {"scoring": "places"}, ["0 play R1", "0 draw"], Reason.HAS_LEFT),
    ],
)
def test_the_other_decks_and_house_rules_have_their_own_reasons(hands, options, moves, reason):
    match = prepared(hands, *moves[:-1], **options)
    with pytest.raises(IllegalMoveError) as refusal:
        match.apply(parse_move(moves[-1]))
    assert refusal.value.reason is reason


def written(hands):
    return [notation(hand).replace("None", "?") for hand in hands]


def test_a_seat_sees_every_back_but_its_own():
    match = prepared(["R1/P1 R2/P2", "G1/T1", "B1/V1"], draw="Y1/O1 Y2/O2", deck="day_night")
    assert (written(match.view(0).backs), str(match.view(0).draw_back)) == (["? ?", "T1", "V1"], "O1")
    assert written(match.view(ONLOOKER).backs) == ["? ?", "?", "?"]
    match.apply(parse_move("0 draw"))
    assert written([witnessed(match, seat, Drew).backs for seat in (0, 1)]) == ["?", "O1"]
    assert written(match.view(1).backs) == ["P1 P2 O1", "?", "V1"]
    assert str(match.view(ONLOOKER).draw_back) == "O2"


@pytest.mark.parametrize(
    ("options", "seat", "hands"),
    [
        ({"open_hands": "all"}, 0, ["R1", "Y1 R9", "G1", "B1"]),
        ({"open_hands": "all"}, ONLOOKER, ["R1", "Y1 R9", "G1", "B1"]),
        ({"open_hands": "partners", "teams": True}, 3, ["?", "Y1 R9", "?", "B1"]),
        ({"open_hands": "partners", "teams": True}, 0, ["R1", "? ?", "G1", "?"]),
        ({"open_hands": "partners", "teams": True}, ONLOOKER, ["?", "? ?", "?", "?"]),
        ({"open_hands": "partners"}, 3, ["?", "? ?", "?", "B1"]),
    ],
)
def test_open_hands_show_in_the_view_and_in_its_events(options, seat, hands):
    match = prepared(["R1 R2", "Y1", "G1", "B1"], "0 play R2", "1 draw", draw="R9", **options)
    assert written(match.view(seat).hands) == hands
    assert written([witnessed(match, seat, Drew).cards]) == [hands[1].split()[-1]]


def test_everybody_sees_what_a_lottery_draws():
    match = prepared(["WL G1 G2", "Y1", "B1"], "0 play WL", "1 color B", draw="R1 B9", deck="ruthless")
    assert notation(witnessed(match, ONLOOKER, Drew).cards) == "R1 B9"


@pytest.mark.parametrize("open_hands", ["off", "all"])
def test_only_its_player_is_told_that_a_play_was_a_bluff(open_hands):
    match = prepared(["W4 R1 B2", "G1 G2", "Y1 Y2"], "0 play W4 G", open_hands=open_hands)
    views = [match.view(seat) for seat in (0, 1, 2, ONLOOKER)] + [match.view(0).public()]
    assert [view.events[0].bluff for view in views] == [True, False, False, False, False]
