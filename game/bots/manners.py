"""Calling and jumping in, as a hosted match and a simulation both do it for a seat."""

from collections.abc import Container, Iterable

from game.moves import Action, Move
from game.round import Round


def late_calls(round: Round, seats: Container[int]) -> list[Move]:
    """The calls that make those of `seats` safe that are exposed."""
    return [Move(seat, Action.UNO) for seat in sorted(round.exposed) if seat in seats]


def jumper(round: Round, seats: Iterable[int]) -> int | None:
    """The one of `seats` that could jump in. The top card has only one twin, so no two ever race."""
    for seat in seats:
        if seat != round.turn and any(move.card for move in round.legal_moves(seat)):
            return seat
    return None
