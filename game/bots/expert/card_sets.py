"""Sets of cards, kept as whole numbers with a bit for each card, because such sets are quick to count."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, reduce
from itertools import accumulate
from operator import or_

from game.cards import Card, Color, Rank
from game.deck import DECKS, Deck

#: The most copies of each face that any deck has.
_COPIES = reduce(or_, (Counter(side.counts) for sides in DECKS.values() for side in sides))
_FIRST_BITS = dict(zip(_COPIES, accumulate(_COPIES.values(), initial=0), strict=False))


def some_copies(counts: Iterable[tuple[Card, int]]) -> int:
    """Return the set that has the given number of copies of each face."""
    return sum([((1 << count) - 1) << _FIRST_BITS[face] for face, count in counts])


@lru_cache(1024)
def all_copies(faces: frozenset[Card]) -> int:
    return some_copies((face, _COPIES[face]) for face in faces)


def all_that(test: Callable[[Card], object]) -> int:
    return all_copies(frozenset(filter(test, _COPIES)))


@cache
def whole(deck: Deck) -> int:
    return some_copies(deck.counts.items())


OF_FACE = {face: some_copies([(face, count)]) for face, count in _COPIES.items()}
OF_COLOR = {color: sum(OF_FACE[face] for face in _COPIES if face.color is color) for color in (*Color, None)}
OF_RANK = {rank: sum(OF_FACE[face] for face in _COPIES if face.rank is rank) for rank in Rank}
WILDS = OF_COLOR[None]
COLORED_ACTIONS = all_that(lambda card: card.color and card.number is None)


def fitting(top: Card, color: Color | None) -> int:
    """Return the cards that may be played on `top` while `color` is in force."""
    return OF_COLOR[color] | OF_RANK[top.rank] | WILDS
