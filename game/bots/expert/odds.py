"""The odds on the cards that a seat cannot see."""

from collections import Counter

from game.bots.expert.card_sets import OF_FACE, some_copies, whole
from game.bots.expert.knowledge import Hand
from game.view import View


class Odds:
    """Works out what a hand may hold. An unknown card is any unseen card not ruled out for it."""

    def __init__(self, view: View) -> None:
        seen = some_copies(Counter(view.discards + view.hand).items())
        self._unseen_cards = whole(view.deck) & ~seen
        self.unseen_count = max(1, self._unseen_cards.bit_count())
        self._hands: dict[Hand, tuple[int, list[tuple[int, int, int]]]] = {}

    def count(self, cards: int) -> int:
        """Count those of `cards` that are neither in this seat's hand nor among the discards."""
        return (cards & self._unseen_cards).bit_count()

    def holds(self, hand: Hand, cards: int) -> float:
        """Return the chance that the hand holds at least one of `cards`."""
        known, unknown = self._hands.get(hand) or self._hands.setdefault(hand, self._read(hand))
        if known & cards:
            return 1.0
        lacks = 1.0
        for possible, total, alike in unknown:
            lacks *= (1 - (cards & possible).bit_count() / total) ** alike
        return 1 - lacks

    def _read(self, hand: Hand) -> tuple[int, list[tuple[int, int, int]]]:
        """Return the hand's known cards, and its unknown ones in groups that are alike.

        A group is the set of cards that it can be, the size of that set, and its own number of cards.
        """
        groups = [
            (self._unseen_cards & ~ruled_out, alike) for ruled_out, alike in Counter(hand.unknown).items()
        ]
        known = sum([OF_FACE[card] for card in set(hand.known)])
        return known, [(possible, possible.bit_count(), alike) for possible, alike in groups if possible]


def chance_bucket(chance: float, steps: int = 6) -> int:
    """Turn a chance into a feature: 0 for no chance at all, and otherwise 1 to `steps`."""
    return 0 if chance == 0 else min(steps, 1 + int(chance * steps))
