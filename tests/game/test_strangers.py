"""Seats that do not exist, and moves that the engine did not build."""

from random import Random
from typing import Any

import pytest

from game.cards import Card
from game.events import Challenged, Drew, NewHands
from game.match import Match
from game.moves import Move
from game.refusals import IllegalMoveError, Reason
from game.rules import PRESETS
from game.view import ONLOOKER
from tests.support.random_play import any_move, next_move, random_table
from tests.support.tables import prepared


@pytest.mark.parametrize("seat", [ONLOOKER, -2, -4, 4, 99])
def test_somebody_without_a_seat_sees_only_what_is_public(seat):
    match, rng = Match(PRESETS["party"].changed(teams=True, target=2000), 4, 1), Random(1)
    while match.round.winner is None:
        match.apply(any_move(match.legal_moves(), rng))
    first = match.round
    match.next_round()
    for _ in range(25):
        view = match.view(seat)
        assert (view.hand, view.legal, view.drawn) == ((), (), None)
        assert (view.bluffing, view.partner, match.legal_moves(seat)) == (False, None, ())
        assert view.events == match.round.witnessed(seat) == match.view(0).public().events
        match.apply(any_move(match.legal_moves(), rng))
    (past,) = view.past
    assert len(past) == len(first.log)
    for event in (*past, *view.events):
        match event:
            case NewHands(hands=hands):
                assert not any(map(any, hands))
            case Drew(cards=cards) | Challenged(hand=cards):
                assert not any(cards)


def plain(move: Any) -> Move:
    """An equal move, with strings for enums, and with True and False for the seats 1 and 0."""
    seat, target = ({0: False, 1: True}.get(seat, seat) for seat in (move.seat, move.target))
    cards = [Card(card.color and card.color.value, card.rank.value) for card in move.cards] or [None]
    parts: Any = (
        seat,
        move.action.value,
        cards[0],
        move.color and move.color.value,
        target,
        tuple(cards[1:]),
    )
    return Move(*parts)


@pytest.mark.parametrize("seed", range(12))
def test_a_move_of_plain_values_has_its_whole_effect(seed):
    rng = Random(seed)
    table = random_table(rng)
    match, twin = Match(*table, seed), Match(*table, seed)
    while match.round.winner is None:
        move = next_move(match.round, rng)
        assert repr(twin.apply(plain(move))) == repr(match.apply(move))
        stored = twin.round.moves[-1]
        assert str(stored) == str(move)
        assert stored.action is move.action and stored.card is move.card and stored.color is move.color


def test_a_refused_move_of_plain_values_gets_the_right_reason():
    parts: Any = (0, "uno")
    with pytest.raises(IllegalMoveError) as refusal:
        prepared(["R1 R2 R3", "G1 G2"]).apply(Move(*parts))
    assert refusal.value.reason is Reason.NOTHING_TO_CALL
