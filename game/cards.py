"""Cards: their colors, their ranks, what each rank does, and their notation."""

from collections.abc import Iterable
from enum import StrEnum
from random import Random
from typing import TypeVar

from msgspec import Struct

from game.errors import NotationError, quote

_Item = TypeVar("_Item")


class Color(StrEnum):
    RED = "R"
    YELLOW = "Y"
    GREEN = "G"
    BLUE = "B"
    PINK = "P"
    TEAL = "T"
    ORANGE = "O"
    VIOLET = "V"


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
    SKIP_ALL = "A"
    REVERSE = "R"
    FLIP = "F"
    SWEEP = "X"
    DRAW_ONE = "D1"
    DRAW_TWO = "D"
    DRAW_FOUR = "D4"
    DRAW_FIVE = "D5"
    WILD = "W"
    WILD_TWO = "W2"
    WILD_FOUR = "W4"
    WILD_REVERSE_FOUR = "WR4"
    WILD_SIX = "W6"
    WILD_TEN = "W10"
    DRAW_COLOR = "WC"
    LOTTERY = "WL"

    @property
    def wild(self) -> bool:
        """Whether the cards of this rank have no color."""
        return self.startswith("W")


class Effect(Struct, frozen=True, kw_only=True):
    """What playing a card does."""

    #: How many cards the next seat has to draw.
    penalty: int = 0
    skips: bool = False
    #: Whether the same seat goes again.
    skips_all: bool = False
    reverses: bool = False
    #: Whether every card is turned to its other face.
    flips: bool = False
    #: Whether every other card of its color goes from the hand with it.
    sweeps: bool = False
    names_color: bool = False
    #: Whether the next seat draws until a card of the named color comes.
    draws_to_color: bool = False
    #: Whether the next seat names a color, and draws face up until a card of it comes.
    lottery: bool = False
    #: Whether it is a bluff to play the card while holding the color in force.
    challengeable: bool = False

    @property
    def deflects(self) -> bool:
        """Whether it can send a penalty on, where the rules allow that."""
        return (self.skips or self.reverses) and not self.penalty


NO_EFFECT = Effect()
_EFFECTS = dict.fromkeys(Rank, NO_EFFECT) | {
    Rank.SKIP: Effect(skips=True),
    Rank.SKIP_ALL: Effect(skips_all=True),
    Rank.REVERSE: Effect(reverses=True),
    Rank.FLIP: Effect(flips=True),
    Rank.SWEEP: Effect(sweeps=True),
    Rank.DRAW_ONE: Effect(penalty=1),
    Rank.DRAW_TWO: Effect(penalty=2),
    Rank.DRAW_FOUR: Effect(penalty=4),
    Rank.DRAW_FIVE: Effect(penalty=5),
    Rank.WILD: Effect(names_color=True),
    Rank.WILD_TWO: Effect(penalty=2, names_color=True, challengeable=True),
    Rank.WILD_FOUR: Effect(penalty=4, names_color=True, challengeable=True),
    Rank.WILD_REVERSE_FOUR: Effect(penalty=4, names_color=True, reverses=True),
    Rank.WILD_SIX: Effect(penalty=6, names_color=True),
    Rank.WILD_TEN: Effect(penalty=10, names_color=True),
    Rank.DRAW_COLOR: Effect(draws_to_color=True, names_color=True, challengeable=True),
    Rank.LOTTERY: Effect(lottery=True),
}
_NUMBERS = {rank: int(rank) for rank in Rank if rank.isdigit()}
_POINTS = {rank: 50 if rank.wild else 20 for rank in Rank} | _NUMBERS


class Card(Struct, frozen=True, cache_hash=True, gc=False):
    """One face of a card. A wild has no color."""

    color: Color | None
    rank: Rank

    def __str__(self) -> str:
        return f"{self.color or ''}{self.rank}"

    __repr__ = __str__

    @property
    def number(self) -> int | None:
        return _NUMBERS.get(self.rank)

    @property
    def points(self) -> int:
        """What the card scores, unless its deck says otherwise. `Deck.points` is always right."""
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
    for card in ([Card(None, rank)] if rank.wild else [Card(color, rank) for color in Color])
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
        raise NotationError(
            f"{quote(text)} is not a color: write R, Y, G or B, or by night P, T, O or V"
        ) from None


def notation(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def shuffled(cards: Iterable[_Item], rng: Random) -> list[_Item]:
    """A uniform shuffle that uses only `random()`, the one method that Python keeps stable."""
    draw = rng.random
    return sorted(cards, key=lambda _: draw())
