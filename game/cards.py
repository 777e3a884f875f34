"""Cards, colors and the deck."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from random import Random

from msgspec import Struct

from game.errors import NotationError, quote


class Color(StrEnum):
    RED = "R"
    YELLOW = "Y"
    GREEN = "G"
    BLUE = "B"


class Rank(StrEnum):
    ZERO = "0"
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    SKIP = "S"
    REVERSE = "R"
    DRAW_TWO = "D"
    WILD = "W"
    WILD_FOUR = "W4"


class Card(Struct, frozen=True, cache_hash=True):
    """One face. A wild has no color."""

    color: Color | None
    rank: Rank

    def __str__(self) -> str:
        return f"{self.color or ''}{self.rank}"

    __repr__ = __str__

    @property
    def number(self) -> int | None:
        return int(self.rank) if self.rank.isdigit() else None

    @property
    def points(self) -> int:
        return _POINTS[self.rank]

    @property
    def penalty(self) -> int:
        """How many cards it makes the next seat draw."""
        return _PENALTIES.get(self.rank, 0)


COLORS = tuple(Color)
WILD = Card(None, Rank.WILD)
WILD_FOUR = Card(None, Rank.WILD_FOUR)
FACES = (*(Card(color, rank) for color in Color for rank in list(Rank)[:-2]), WILD, WILD_FOUR)
DECK = tuple(
    card for card in FACES for _ in range(4 if card.color is None else 1 if card.rank is Rank.ZERO else 2)
)

_BY_NOTATION = {str(card): card for card in FACES}
_PENALTIES = {Rank.DRAW_TWO: 2, Rank.WILD_FOUR: 4}
_POINTS = {rank: int(rank) if rank.isdigit() else 50 if rank.startswith("W") else 20 for rank in Rank}


def parse_card(text: str) -> Card:
    card = _BY_NOTATION.get(text.strip().upper())
    if card is None:
        raise NotationError(f"{quote(text)} is not a card: write one like R5, GS, YR, BD, W or W4")
    return card


def parse_cards(text: str) -> list[Card]:
    return [parse_card(word) for word in text.split()]


def parse_color(text: str) -> Color:
    try:
        return Color(text.strip().upper())
    except ValueError:
        raise NotationError(f"{quote(text)} is not a color: write R, Y, G or B") from None


def notation(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def points(cards: Iterable[Card]) -> int:
    return sum(_POINTS[card.rank] for card in cards)


@cache
def fitting(top: Card, color: Color | None) -> frozenset[Card]:
    """The faces that fit on `top` while `color` is in force."""
    return frozenset(card for card in FACES if card.color in (None, color) or card.rank is top.rank)


def shuffled(cards: Iterable[Card], rng: Random) -> list[Card]:
    """A uniform shuffle that uses only `random()`, the one method that Python keeps stable."""
    draw = rng.random
    return sorted(cards, key=lambda _: draw())
