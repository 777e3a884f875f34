"""Calling and jumping in, as a hosted match and a simulation both do it for a seat."""

from collections.abc import Container, Mapping
from typing import Protocol

from game.moves import Action, Move
from game.round import Round
from game.view import View


class Jumper(Protocol):
    def jump(self, view: View) -> Move | None:
        """The play with which it jumps in out of turn, if any."""


def late_calls(round: Round, seats: Container[int]) -> list[Move]:
    """The calls that make those of `seats` safe that are exposed."""
    return [Move(seat, Action.UNO) for seat in sorted(round.exposed) if seat in seats]


def jump_in(round: Round, jumpers: Mapping[int, Jumper]) -> Move | None:
    """The top card has only one twin, so no two seats ever race."""
    for seat, jumper in jumpers.items():
        if seat != round.turn and any(move.card for move in round.legal_moves(seat)):
            return jumper.jump(round.view(seat))
    return None
