"""What happened. In a seat's copy of an event, each card that it could not see is None."""

from enum import StrEnum
from functools import cache
from typing import Self

from msgspec import Struct, structs

from game.cards import Card, Color

Cards = tuple[Card | None, ...]


class Cause(StrEnum):
    """Why a seat took cards."""

    TURN = "turn"
    PENALTY = "penalty"
    BLUFF = "bluff"
    CHALLENGE = "challenge"
    MISSED_CALL = "missed call"


@cache
def _face_down(count: int) -> Cards:
    """A hidden hand. It is cached to save memory, because every seat keeps its own copy of each swap."""
    return (None,) * count


class _Event(Struct, frozen=True, tag=True):
    """In JSON an event carries the name of its class, under `type`."""

    def seen_by(self, seat: int) -> Self:
        return self


class NewHands(_Event, frozen=True):
    """An event after which a seat may hold cards that it has not seen before."""

    hands: tuple[Cards, ...]

    def seen_by(self, seat: int) -> Self:
        hands = [hand if owner == seat else _face_down(len(hand)) for owner, hand in enumerate(self.hands)]
        return structs.replace(self, hands=tuple(hands))


class DrewForDealer(_Event, frozen=True):
    """One card per seat, None for a seat already out of the draw. `leaders` drew highest."""

    cards: Cards
    leaders: tuple[int, ...]


class Dealt(NewHands, frozen=True):
    dealer: int


class Turned(_Event, frozen=True):
    """A card was turned to open the round. If `buried`, it went back under the draw pile."""

    card: Card
    buried: bool = False


class Played(_Event, frozen=True):
    """`color` is the color in force afterwards, None after a last wild."""

    seat: int
    card: Card
    color: Color | None
    jumped: bool = False


class ColorNamed(_Event, frozen=True):
    seat: int
    color: Color


class Drew(_Event, frozen=True):
    seat: int
    cards: Cards
    cause: Cause

    def seen_by(self, seat: int) -> Self:
        return self if seat == self.seat else type(self)(self.seat, (None,) * len(self.cards), self.cause)


class Reshuffled(_Event, frozen=True):
    """`count` discards became the draw pile. This comes before the `Drew` that needed them."""

    count: int


class Passed(_Event, frozen=True):
    seat: int


class Skipped(_Event, frozen=True):
    seat: int


class Reversed(_Event, frozen=True):
    direction: int


class Threatened(_Event, frozen=True):
    """`seat` now faces a pending penalty of `total` cards."""

    seat: int
    total: int


class Challenged(_Event, frozen=True):
    """The +4 was played on `top` with `color` in force. Only the two seats involved see `hand`.

    `proof` is the part of the hand that made it a bluff.
    """

    seat: int
    accused: int
    bluff: bool
    top: Card
    color: Color
    hand: tuple[Card, ...]
    proof: tuple[Card, ...]

    def seen_by(self, seat: int) -> Self:
        return self if seat in (self.seat, self.accused) else structs.replace(self, hand=(), proof=())


class Called(_Event, frozen=True):
    seat: int


class Exposed(_Event, frozen=True):
    seat: int


class Caught(_Event, frozen=True):
    seat: int
    target: int


class Swapped(NewHands, frozen=True):
    seat: int
    target: int


class Rotated(NewHands, frozen=True):
    direction: int


class WentOut(_Event, frozen=True):
    """The round is over, and every hand is turned up."""

    seat: int
    hands: tuple[tuple[Card, ...], ...]


Event = (
    DrewForDealer
    | Dealt
    | Turned
    | Played
    | ColorNamed
    | Drew
    | Reshuffled
    | Passed
    | Skipped
    | Reversed
    | Threatened
    | Challenged
    | Called
    | Exposed
    | Caught
    | Swapped
    | Rotated
    | WentOut
)
