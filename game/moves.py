"""What a seat may do, and its notation."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache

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


class Move(Struct, frozen=True, gc=False):
    """A whole move: a wild carries its color, and a swap or a catch its `target` seat."""

    seat: int
    action: Action
    card: Card | None = None
    color: Color | None = None
    target: int | None = None
    #: Under `same_number`, the cards that are played after `card`. The last of them ends on top.
    more: tuple[Card, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that the move names, in the order in which they go down."""
        return (self.card, *self.more) if self.card else ()

    def __str__(self) -> str:
        parts = (self.seat, self.action, self.card, *self.more, self.color, self.target)
        return " ".join(str(part) for part in parts if part is not None)

    __repr__ = __str__


def early_call(hand: Sequence[Card], legal: Iterable[Move]) -> Move | None:
    """The call that a seat can make now, before playing its next-to-last card."""
    if len(hand) == 2:
        for move in legal:
            if move.action is Action.UNO:
                return move
    return None


@lru_cache(4096)
def parse_move(text: str) -> Move:
    """Read a move's notation. Stored matches repeat the same few hundred moves, so the results are kept."""
    match text.lower().split():
        case [_, "play", *_] if "/" in text:
            raise NotationError(f"{quote(text)} is not a move: name only the face in play, without its back")
        case [seat, "play", card, *rest]:
            return _play(_seat(seat), parse_card(card), rest)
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


def _play(seat: int, card: Card, rest: list[str]) -> Move:
    """After the first card there may be more cards, and then a seat or a color."""
    color = target = None
    if rest and rest[-1].isdigit():
        target = _seat(rest.pop())
    elif rest and _is_meant_as_color(rest[-1], card):
        color = parse_color(rest.pop())
    if any(word.isdigit() or word.upper() in list(Color) for word in rest):
        raise NotationError("a play names at most one color or seat, and names it after its cards")
    return Move(seat, Action.PLAY, card, color, target, tuple(map(parse_card, rest)))


def _is_meant_as_color(word: str, first: Card) -> bool:
    """The only card of one letter is W. No card follows a wild, so a longer word there is a wrong color."""
    return word != "w" if len(word) == 1 else first.color is None


def _seat(text: str) -> int:
    if not text.isdecimal() or len(text) > 2:
        raise NotationError(f"{quote(text)} is not a seat: seats are numbered from 0")
    return int(text)
