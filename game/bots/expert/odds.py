"""The odds on the cards that a seat cannot see."""

from collections import Counter

from game.bots.expert.card_sets import OF_FACE, some_copies, whole
from game.bots.expert.knowledge import Hand
from game.view import View


class Odds:
    """It takes each unknown card to be any of the unseen cards that have not been ruled out for it."""

    def __init__(self, view: View) -> None:
        seen = some_copies(Counter(view.discards + view.hand).items())
        self._unseen_cards = whole(view.deck) & ~seen
        self.unseen_count = max(1, self._unseen_cards.bit_count())
        self._hands: dict[Hand, tuple[int, list[tuple[int, int, int]]]] = {}

    def count(self, cards: int) -> int:
        """How many of `cards` are neither in this seat's hand nor among the discards."""
        return (cards & self._unseen_cards).bit_count()

    def holds(self, hand: Hand, cards: int) -> float:
        """The chance that the hand holds at least one of `cards`."""
        known, unknown = self._hands.get(hand) or self._hands.setdefault(hand, self._read(hand))
        if known & cards:
            return 1.0
        lacks = 1.0
        for possible, total, alike in unknown:
            lacks *= (1 - (cards & possible).bit_count() / total) ** alike
        return 1 - lacks

    def _read(self, hand: Hand) -> tuple[int, list[tuple[int, int, int]]]:
        """The known cards, and for each group of unknown ones: what they can be, its size, and theirs."""
        groups = [
            (self._unseen_cards & ~ruled_out, alike) for ruled_out, alike in Counter(hand.unknown).items()
        ]
        known = sum([OF_FACE[card] for card in set(hand.known)])
        return known, [(possible, possible.bit_count(), alike) for possible, alike in groups if possible]


def chance_bucket(chance: float, steps: int = 6) -> int:
    """A chance as a feature: 0 only if it is none at all, and then one of `steps` equal steps."""
    return 0 if chance == 0 else min(steps, 1 + int(chance * steps))
