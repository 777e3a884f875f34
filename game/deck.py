"""A deck as a value: its faces and their counts, its colors, and what each face scores and does."""

from collections.abc import Iterable, Mapping
from functools import cache

from game.cards import WILD, WILD_FOUR, Card, Color, parse_card
from game.rules import Rules


class Deck:
    """A deck never changes after it is built."""

    def __init__(self, counts: Mapping[Card, int]) -> None:
        """The order of `counts` is the order before a shuffle, so it decides what a seed deals."""
        self.counts: Mapping[Card, int] = dict(counts)
        #: Each different card, once.
        self.faces = tuple(counts)
        #: Every card, with its duplicates.
        self.cards = tuple(face for face, count in counts.items() for _ in range(count))
        self.colors = tuple(dict.fromkeys(face.color for face in self.faces if face.color))
        self.effects = {face: face.effect for face in self.faces}
        #: The faces that can be a bluff.
        self.challengeable = frozenset(face for face in self.faces if face.effect.challengeable)
        self._points = {face: face.points for face in self.faces}
        #: `fitting(top, color)` gives the faces that may be played on `top` while `color` is in force.
        self.fitting = cache(self._fitting)

    @property
    def size(self) -> int:
        return len(self.cards)

    @property
    def wild_share(self) -> float:
        """The fraction of the cards that are wild."""
        return sum(card.color is None for card in self.cards) / self.size

    def points(self, cards: Iterable[Card]) -> int:
        """What `cards` score when they are left in a hand."""
        return sum(map(self._points.__getitem__, cards))

    def _fitting(self, top: Card, color: Color | None) -> frozenset[Card]:
        return frozenset(face for face in self.faces if face.color in (None, color) or face.rank is top.rank)


# `parse_card` returns the same object each time, and a card is found faster by identity than by equality.
CLASSIC = Deck(
    {parse_card(color + rank): 1 if rank == "0" else 2 for color in "RYGB" for rank in "0123456789SRD"}
    | {WILD: 4, WILD_FOUR: 4}
)


def deck_of(rules: Rules) -> Deck:
    """The deck that is played with under `rules`. No option changes it yet."""
    return CLASSIC
