"""What happened. In a seat's copy of an event, each card that it could not see is None."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Self

from msgspec import Struct, structs

from game.cards import Card, Color
from game.sight import Cards, Sight, face_down, only


class Cause(StrEnum):
    """Why a seat took cards."""

    TURN = "turn"
    PENALTY = "penalty"
    BLUFF = "bluff"
    CHALLENGE = "challenge"
    MISSED_CALL = "missed call"
    #: These cards are drawn face up.
    LOTTERY = "lottery"


#: The causes for which the seat that played the top card is to blame.
INFLICTED = (Cause.PENALTY, Cause.LOTTERY, Cause.CHALLENGE)


class WonBy(StrEnum):
    """How a round was won."""

    GOING_OUT = "going out"
    #: Every other seat was knocked out.
    LASTING = "lasting"
    #: The winner went out earlier, and the others have now played for their places.
    FIRST_PLACE = "first place"


class _Event(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    """In JSON an event carries the name of its class, under `type`."""

    def seen_by(self, sight: Sight) -> Self:
        return self


class _WithBacks(_Event, frozen=True, kw_only=True):
    #: The back of every card in every hand. It is empty if the cards have only one face.
    backs: tuple[Cards, ...] = ()


class NewHands(_WithBacks, frozen=True):
    """An event after which a seat may hold cards that it has not seen before."""

    hands: tuple[Cards, ...]

    def seen_by(self, sight: Sight) -> Self:
        return structs.replace(self, hands=only(self.hands, sight.faces), backs=only(self.backs, sight.backs))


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
    #: The back that the draw pile shows afterwards.
    draw_back: Card | None = None


class Played(_Event, frozen=True):
    """`card` is the new top card. `color` is the color in force afterwards, None if none was named."""

    seat: int
    card: Card
    color: Color | None
    jumped: bool = False
    #: The cards that went down with it, lowest first: others of its number, or those that it swept.
    under: tuple[Card, ...] = ()
    #: The backs of `cards`, if they have two faces.
    backs: Cards = ()
    #: Whether a challenge would expose it as a bluff. Only the seat that played it is told.
    bluff: bool = False

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.under, self.card)

    def seen_by(self, sight: Sight) -> Self:
        if not (self.backs or self.bluff):
            return self
        backs = self.backs if self.seat in sight.backs else face_down(len(self.backs))
        return structs.replace(self, backs=backs, bluff=self.bluff and sight.seat == self.seat)


class ColorNamed(_Event, frozen=True):
    seat: int
    color: Color


class Drew(_Event, frozen=True):
    seat: int
    cards: Cards
    cause: Cause
    #: The color that the seat had to draw to, after a Draw Color or a Lottery.
    until: Color | None = None
    #: The backs of `cards`, if they have two faces, and the back that the draw pile shows afterwards.
    backs: Cards = ()
    draw_back: Card | None = None

    def seen_by(self, sight: Sight) -> Self:
        seat, cards, backs = self.seat, self.cards, self.backs
        if seat not in sight.faces and self.cause is not Cause.LOTTERY:
            cards = face_down(len(cards))
        if backs and seat not in sight.backs:
            backs = face_down(len(backs))
        if cards is self.cards and backs is self.backs:
            return self
        return type(self)(seat, cards, self.cause, self.until, backs, self.draw_back)


class Reshuffled(_Event, frozen=True):
    """`count` cards became the draw pile. This comes before the `Drew` that needed them."""

    count: int
    #: How many of them were not discards, but the hands of seats that were knocked out.
    set_aside: int = 0


class Passed(_Event, frozen=True):
    seat: int


class Skipped(_Event, frozen=True):
    seat: int


class SkippedAll(_Event, frozen=True):
    """`seat` goes again."""

    seat: int


class Reversed(_Event, frozen=True):
    direction: int


class Threatened(_Event, frozen=True):
    """`seat` now faces a pending penalty: `total` cards, or after a Draw Color, drawing to `until`."""

    seat: int
    total: int
    until: Color | None = None


class Deflected(_Event, frozen=True):
    """The card that `seat` has just played sends the pending `total` on to `target`."""

    seat: int
    target: int
    total: int


class Challenged(_Event, frozen=True):
    """`card` was played on `top` with `color` in force. Challenging it shows `hand` to the challenger.

    `proof` is the part of the hand that made it a bluff.
    """

    seat: int
    accused: int
    bluff: bool
    top: Card
    color: Color
    hand: tuple[Card, ...]
    proof: tuple[Card, ...]
    card: Card

    def seen_by(self, sight: Sight) -> Self:
        shown = sight.seat == self.seat or self.accused in sight.faces
        return self if shown else structs.replace(self, hand=(), proof=())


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

    @property
    def receivers(self) -> dict[int, int]:
        """The seat that each hand went to, by the seat that held it."""
        return {self.seat: self.target, self.target: self.seat}


class Rotated(NewHands, frozen=True):
    direction: int

    @property
    def receivers(self) -> dict[int, int]:
        """The seat that each hand went to, by the seat that held it."""
        return passed_on([seat for seat, hand in enumerate(self.hands) if hand], self.direction)


def passed_on(seats: Sequence[int], direction: int) -> dict[int, int]:
    """The next of `seats` after each of them."""
    return {seat: seats[(index + direction) % len(seats)] for index, seat in enumerate(seats)}


class Flipped(NewHands, frozen=True):
    """Every card was turned over. Each hand keeps its order, and `discards` has its new top card last."""

    night: bool
    discards: tuple[Card, ...]
    draw_back: Card | None


class KnockedOut(_Event, frozen=True):
    """`seat` leaves the round, and its `count` cards are set aside."""

    seat: int
    count: int


class Placed(_Event, frozen=True):
    """Under `places`, `seat` has gone out and leaves the round. The first `place` is 1."""

    seat: int
    place: int


class WentOut(_Event, frozen=True):
    """The round is over, `seat` has won it, and every hand is turned up."""

    seat: int
    hands: tuple[tuple[Card, ...], ...]
    won_by: WonBy = WonBy.GOING_OUT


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
    | SkippedAll
    | Reversed
    | Threatened
    | Deflected
    | Challenged
    | Called
    | Exposed
    | Caught
    | Swapped
    | Rotated
    | Flipped
    | KnockedOut
    | Placed
    | WentOut
)
