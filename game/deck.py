"""The decks, as values: their faces and counts, their colors, and what each face scores and does."""

from collections.abc import Iterable, Mapping
from functools import cache

from game.cards import Card, Color, Rank, parse_card
from game.rules import DeckName, Rules


class Deck:
    """A deck with one face to a card, or one side of a deck with two. It never changes after it is built."""

    def __init__(
        self, name: str, colors: str, copies: Mapping[str, int], points: Mapping[str, int] = {}
    ) -> None:
        """`copies` says how many cards there are of some ranks, in each color. `points` lists exceptions.

        The order of `colors` and `copies` is the order before a shuffle, so it decides what a seed deals.
        """
        #: What an error message calls it.
        self.name = name
        ranks = {Rank(rank): count for group, count in copies.items() for rank in group.split()}
        # `parse_card` returns the same object each time, and a card is found fastest by identity.
        counts = {
            parse_card(color + rank): count
            for color in [*colors, ""]
            for rank, count in ranks.items()
            if rank.wild != bool(color)
        }
        self.counts: Mapping[Card, int] = counts
        #: Each different card, once.
        self.faces = tuple(counts)
        #: Every card, with its duplicates.
        self.cards = tuple(face for face, count in counts.items() for _ in range(count))
        self.colors = tuple(dict.fromkeys(face.color for face in self.faces if face.color))
        self.effects = {face: face.effect for face in self.faces}
        #: The faces that can be a bluff.
        self.challengeable = frozenset(face for face in self.faces if face.effect.challengeable)
        self._points = {face: points.get(face.rank, face.points) for face in self.faces}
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


CLASSIC = Deck("the classic deck", "RYGB", {"0": 1, "1 2 3 4 5 6 7 8 9 S R D": 2, "W W4": 4})
DAY = Deck("the day side", "RYGB", {"1 2 3 4 5 6 7 8 9 S R F D1": 2, "W W2": 4}, {"D1": 10, "W": 40})
NIGHT = Deck(
    "the night side", "PTOV", {"1 2 3 4 5 6 7 8 9 A R F D5": 2, "W WC": 4}, {"A": 30, "W": 40, "WC": 60}
)
RUTHLESS = Deck(
    "the ruthless deck", "RYGB", {"0 1 2 3 4 5 6 7 8 9": 2, "S R X D": 3, "D4 A": 2, "WR4 WL": 8, "W6 W10": 4}
)

#: The sides of each deck that the `deck` option can name. A round starts on the first.
DECKS: dict[DeckName, tuple[Deck, ...]] = {
    "classic": (CLASSIC,),
    "day_night": (DAY, NIGHT),
    "ruthless": (RUTHLESS,),
}


def deck_of(rules: Rules, night: bool = False) -> Deck:
    """The faces that are in play."""
    return DECKS[rules.deck][night]


def backs_of(rules: Rules, night: bool = False) -> Deck | None:
    """The faces that are on the backs, or None if the cards have only one face."""
    sides = DECKS[rules.deck]
    return sides[not night] if len(sides) == 2 else None
