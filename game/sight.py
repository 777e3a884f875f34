"""Whose cards somebody may see."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from game.cards import Card
from game.rules import Rules

#: Somebody who has no seat, and sees only what everybody sees.
ONLOOKER = -1
#: Cards, with None for each one that is hidden.
Cards = tuple[Card | None, ...]


class Sight(Struct, frozen=True):
    #: The one seat that looks, or `ONLOOKER` if several do.
    seat: int
    #: The seats whose cards show their faces, and those whose cards show their backs.
    faces: frozenset[int]
    backs: frozenset[int]


def seat_sights(rules: Rules, seats: int) -> tuple[Sight, ...]:
    """What each seat may see."""
    return _seat_sights(rules.open_hands == "all", rules.open_hands == "partners" and rules.teams, seats)


@cache
def _seat_sights(all_open: bool, partner_open: bool, seats: int) -> tuple[Sight, ...]:
    everybody = frozenset(range(seats))

    def faces(seat: int) -> frozenset[int]:
        return everybody if all_open else frozenset(Rules(teams=partner_open).side(seat, seats))

    return tuple(Sight(seat, faces(seat), everybody - {seat}) for seat in range(seats))


def common_sight(rules: Rules, seats: int, watchers: Sequence[int] = ()) -> Sight:
    """What all of `watchers` may see, and so may be shown on a screen that they share.

    With no watchers, it is what every seat may see.
    """
    sights = seat_sights(rules, seats)
    if len(watchers) == 1:
        return sights[watchers[0]]
    shared = [sights[seat] for seat in watchers] or sights
    return Sight(
        ONLOOKER,
        frozenset.intersection(*[sight.faces for sight in shared]),
        frozenset.intersection(*[sight.backs for sight in shared]),
    )


@cache
def face_down(count: int) -> Cards:
    """A hidden hand. It is cached to save memory, because every seat keeps its own copy of each swap."""
    return (None,) * count


def only(hands: Sequence[Cards], seats: frozenset[int]) -> tuple[Cards, ...]:
    """The same hands, with all but those of `seats` hidden."""
    return tuple([hand if seat in seats else face_down(len(hand)) for seat, hand in enumerate(hands)])
