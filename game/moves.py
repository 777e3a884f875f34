"""What a seat may do, and its notation."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from msgspec import Struct

from game.cards import Card, Color, parse_card, parse_color
from game.errors import NotationError, quote


class Action(StrEnum):
    PLAY = "play"
    DRAW = "draw"
    PASS = "pass"
    ACCEPT = "accept"
    CHALLENGE = "challenge"
    COLOR = "color"
    UNO = "uno"
    CATCH = "catch"


#: The moves that close every catch window.
TURN_ACTIONS = frozenset({Action.PLAY, Action.DRAW, Action.PASS, Action.ACCEPT, Action.CHALLENGE})
#: Calling UNO and catching. These moves leave the turn where it is.
SHOUTS = frozenset({Action.UNO, Action.CATCH})
# This alias saves time: looking up an enum's member costs more than the comparison that uses it.
_UNO = Action.UNO


class Move(Struct, frozen=True):
    """A whole move: a wild carries its color, and a swap or a catch its `target` seat."""

    seat: int
    action: Action
    card: Card | None = None
    color: Color | None = None
    target: int | None = None

    def __str__(self) -> str:
        parts = (self.seat, self.action, self.card, self.color, self.target)
        return " ".join(str(part) for part in parts if part is not None)

    __repr__ = __str__


def early_call(hand: Sequence[Card], legal: Iterable[Move]) -> Move | None:
    """The call that a seat can make now, before playing its next-to-last card."""
    if len(hand) == 2:
        for move in legal:
            if move.action is _UNO:
                return move
    return None


def parse_move(text: str) -> Move:
    match text.lower().split():
        case [seat, "play", card]:
            return Move(_seat(seat), Action.PLAY, parse_card(card))
        case [seat, "play", card, target] if target.isdigit():
            return Move(_seat(seat), Action.PLAY, parse_card(card), target=_seat(target))
        case [seat, "play", card, color]:
            return Move(_seat(seat), Action.PLAY, parse_card(card), parse_color(color))
        case [seat, "color", color]:
            return Move(_seat(seat), Action.COLOR, color=parse_color(color))
        case [seat, "catch", target]:
            return Move(_seat(seat), Action.CATCH, target=_seat(target))
        case [seat, "draw" | "pass" | "accept" | "challenge" | "uno" as action]:
            return Move(_seat(seat), Action(action))
    raise NotationError(
        f"{quote(text)} is not a move: write a seat, then play CARD, draw, pass, accept, challenge,"
        " color COLOR, uno or catch SEAT"
    )


def _seat(text: str) -> int:
    if not text.isdecimal() or len(text) > 2:
        raise NotationError(f"{quote(text)} is not a seat: seats are numbered from 0")
    return int(text)
