"""Where the cards of a round lie, and the ways in which they move. A card's two faces move together."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random

from game.cards import Card, shuffled
from game.position import Faces, Position, WholeCard

_Hands = tuple[tuple[WholeCard, ...], ...]


class Piles:
    """The lists of hands and piles are changed in place, so a round may keep them under names of its own."""

    def __init__(self, position: Position, rng: Random) -> None:
        self._hold(position.faces, position.backs)
        self.night = position.night
        #: How many reshuffles in a row have found the same hands, whichever seats held them.
        self.idle_reshuffles = 0
        self._hands_at_last_reshuffle: _Hands = ()
        #: The new draw pile of each reshuffle so far, top card last.
        self.reshuffles: list[tuple[WholeCard, ...]] = []
        self._settled_reshuffles = position.reshuffles
        #: A copy holds only the generator's state until it reshuffles, because generators are slow to copy.
        self._rng: Random | tuple[object, ...] = rng

    def _hold(self, faces: Faces, backs: Faces | None) -> None:
        self.faces, self.backs = faces, backs
        self._sides = (faces, backs) if backs else (faces,)

    def copy(self) -> "Piles":
        twin = Piles.__new__(Piles)
        twin.__dict__ = self.__dict__.copy()
        twin._hold(self.faces.copy(), self.backs and self.backs.copy())
        twin.reshuffles = self.reshuffles.copy()
        twin._rng = self._rng.getstate() if isinstance(self._rng, Random) else self._rng
        return twin

    @property
    def draw_back(self) -> Card | None:
        """The back of the draw pile's top card."""
        return self.backs.draw[-1] if self.backs and self.backs.draw else None

    @property
    def hand_backs(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(map(tuple, self.backs.hands)) if self.backs else ()

    @property
    def can_reshuffle(self) -> bool:
        return len(self.faces.discards) > 1 or bool(self.faces.set_aside)

    def draw(self, seat: int) -> None:
        for side in self._sides:
            side.hands[seat].append(side.draw.pop())

    def discard(self, seat: int, index: int) -> None:
        for side in self._sides:
            side.discards.append(side.hands[seat].pop(index))

    def turn_first(self) -> None:
        for side in self._sides:
            side.discards.append(side.draw.pop())

    def bury(self) -> None:
        """Put the top card of the draw pile under it."""
        for side in self._sides:
            side.draw.insert(0, side.draw.pop())

    def move_hands(self, receivers: Mapping[int, int]) -> None:
        for side in self._sides:
            before = side.hands.copy()
            for giver, receiver in receivers.items():
                side.hands[receiver] = before[giver]

    def set_aside(self, seat: int) -> None:
        for side in self._sides:
            side.set_aside += side.hands[seat]
            side.hands[seat].clear()

    def turn_over(self) -> None:
        """Turn every hand over, and each pile as a whole, which reverses its order."""
        assert self.backs
        self.night = not self.night
        for faces, backs in zip(self.faces.places, self.backs.places, strict=True):
            faces[:], backs[:] = backs[:], faces[:]
        for side in self._sides:
            side.draw.reverse()
            side.discards.reverse()

    def _held(self, counts: Sequence[int]) -> _Hands:
        """The first `counts` cards of the hands, with the day's face first whichever side is in play."""
        sides = self._sides[::-1] if self.night else self._sides
        return tuple(
            tuple(zip(*[side.hands[seat][:count] for side in sides], strict=True))
            for seat, count in enumerate(counts)
        )

    def reshuffle(self, counts: Sequence[int]) -> None:
        """Make a new draw pile of all discards but the top one, and the cards that were set aside.

        `counts` has the size of each hand, without any cards that it is in the midst of drawing.
        """
        hands, before = self._held(counts), self._hands_at_last_reshuffle
        self.idle_reshuffles = self.idle_reshuffles + 1 if _same_hands(hands, before) else 0
        self._hands_at_last_reshuffle = hands
        cards = list(zip(*[side.discards[:-1] + side.set_aside for side in self._sides], strict=True))
        number = len(self.reshuffles)
        pile = self._settled_reshuffles[number] if number < len(self._settled_reshuffles) else ()
        # A settled order is used only if play has brought the same cards to the reshuffle.
        if not pile or Counter(pile) != Counter(cards):
            pile = tuple(shuffled(cards, self._generator()))
        self.reshuffles.append(pile)
        for side, faces in zip(self._sides, zip(*pile, strict=True), strict=True):
            side.draw[:] = faces
            del side.discards[:-1]
            side.set_aside.clear()

    def reshuffle_with(self, rng: Random) -> None:
        """Let `rng` decide the reshuffles that are still to come."""
        self._rng, self._settled_reshuffles = rng, ()

    def _generator(self) -> Random:
        if not isinstance(self._rng, Random):
            state, self._rng = self._rng, Random(0)
            self._rng.setstate(state)
        return self._rng


def _same_hands(ours: _Hands, theirs: _Hands) -> bool:
    """Whether they are the same hands, whatever their order and their seats."""
    # The sizes are much quicker to compare, and they usually differ.
    if sorted(map(len, ours)) != sorted(map(len, theirs)):
        return False
    return _unordered(map(_unordered, ours)) == _unordered(map(_unordered, theirs))


def _unordered(items: Iterable[Hashable]) -> Hashable:
    return frozenset(Counter(items).items())
