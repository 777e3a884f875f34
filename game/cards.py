"""Cards: their colors, their ranks, what each rank does, and their notation."""

from collections.abc import Iterable
from enum import StrEnum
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


class Effect(Struct, frozen=True, kw_only=True):
    """What playing a card does."""

    #: How many cards the next seat has to draw.
    penalty: int = 0
    skips: bool = False
    reverses: bool = False
    names_color: bool = False
    #: Whether it is a bluff to play the card while holding the color in force.
    challengeable: bool = False


NO_EFFECT = Effect()
_EFFECTS = dict.fromkeys(Rank, NO_EFFECT) | {
    Rank.SKIP: Effect(skips=True),
    Rank.REVERSE: Effect(reverses=True),
    Rank.DRAW_TWO: Effect(penalty=2),
    Rank.WILD: Effect(names_color=True),
    Rank.WILD_FOUR: Effect(penalty=4, names_color=True, challengeable=True),
}
_POINTS = {rank: int(rank) if rank.isdigit() else 50 if _EFFECTS[rank].names_color else 20 for rank in Rank}


class Card(Struct, frozen=True, cache_hash=True):
    """One face of a card. A wild has no color."""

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
        """What the card scores in the classic deck."""
        return _POINTS[self.rank]

    @property
    def effect(self) -> Effect:
        return _EFFECTS[self.rank]

    @property
    def penalty(self) -> int:
        """How many cards it makes the next seat draw."""
        return _EFFECTS[self.rank].penalty


#: Every card that can be written. Whether a deck has that card is checked where the card is used.
_BY_NOTATION = {
    str(card): card
    for rank in Rank
    for card in ([Card(None, rank)] if _EFFECTS[rank].names_color else [Card(color, rank) for color in Color])
}
WILD = _BY_NOTATION[Rank.WILD]
WILD_FOUR = _BY_NOTATION[Rank.WILD_FOUR]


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


def shuffled(cards: Iterable[Card], rng: Random) -> list[Card]:
    """A uniform shuffle that uses only `random()`, the one method that Python keeps stable."""
    draw = rng.random
    return sorted(cards, key=lambda _: draw())
