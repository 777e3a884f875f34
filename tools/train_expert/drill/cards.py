"""The classic deck in bits. A set of cards is two numbers, in which a face has the same bit.

A wild has four copies, and so two bits. A mask is one number, and stands for every copy of some faces.
"""

from collections.abc import Callable

import numpy as np

from game.bots.expert.hands import kind_of
from game.bots.expert.layout import Kind
from game.cards import WILD, WILD_FOUR, Card
from game.deck import CLASSIC
from tools.train_expert.compiled import compiled

Cards = tuple[int, int]

#: The face of each bit.
FACES = (*CLASSIC.faces, WILD, WILD_FOUR)
#: Each card is its bit, plus this if it is in the second number.
SECOND = 64
DECK = np.array(
    [bit + half for bit, face in enumerate(FACES) for half in (0, SECOND)[: CLASSIC.counts[face]]]
)


def _mask(test: Callable[[Card], object]) -> int:
    return sum(1 << bit for bit, face in enumerate(FACES) if test(face))


ALL = _mask(bool)
WHOLE = (ALL, _mask(lambda face: CLASSIC.counts[face] > 1))
WILDS = _mask(lambda face: not face.color)
ACTIONS = _mask(lambda face: face.color and face.number is None)
HURTING = _mask(lambda face: face.penalty)
OF_COLOR = np.array(
    [sum(1 << b for b, f in enumerate(FACES) if f.color is color) for color in CLASSIC.colors]
)
OF_KIND = np.array([sum(1 << b for b, f in enumerate(FACES) if kind_of(f) is kind) for kind in Kind])
# By bit: the face's color or -1, its kind and its penalty, and the masks of its rank and of itself.
COLOR = np.array([CLASSIC.colors.index(face.color) if face.color else -1 for face in FACES])
KIND = np.array([int(kind_of(face)) for face in FACES])
PENALTY = np.array([face.penalty for face in FACES])
SAME_RANK = np.array([sum(1 << b for b, f in enumerate(FACES) if f.rank is face.rank) for face in FACES])
SAME_FACE = np.array([_mask(face.__eq__) for face in FACES])
#: The bits of the first color, which has each rank once.
COLORED_RANKS = int(OF_COLOR[0]).bit_count()


@compiled
def ones(number: int) -> int:
    """The compiler knows this loop, and makes one instruction of it."""
    total = 0
    while number:
        number &= number - 1
        total += 1
    return total


@compiled
def lowest(mask: int) -> int:
    return ones((mask & -mask) - 1)


@compiled
def count(cards: Cards, mask: int) -> int:
    return ones(cards[0] & mask) + ones(cards[1] & mask)


@compiled
def without(cards: Cards, face: int) -> Cards:
    """The cards, less one that has that face."""
    first, second = cards[0] & SAME_FACE[face], cards[1] & SAME_FACE[face]
    return (cards[0], cards[1] ^ (second & -second)) if second else (cards[0] ^ (first & -first), cards[1])


@compiled
def fitting(top: int, color: int) -> int:
    mask: int = OF_COLOR[color] | SAME_RANK[top] | WILDS
    return mask
