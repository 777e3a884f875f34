"""What one seat may know."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct, structs

from game.cards import Card, Color
from game.deck import Deck, deck_of
from game.events import Event
from game.moves import SHOUTS, Action, Move, early_call
from game.rules import Rules
from game.sight import ONLOOKER, Cards, Sight, common_sight, face_down, only

# The manual tells bot writers to find `ONLOOKER` here.
__all__ = ["ONLOOKER", "Phase", "View"]


class Phase(StrEnum):
    COLOR = "naming a color"
    PLAY = "playing"
    DRAWN = "having drawn"
    PENALTY = "facing a penalty"
    OVER = "over"


def next_seat(seat: int, direction: int, seats: int, out: tuple[int, ...]) -> int:
    """The next seat in `direction` that has not left the round."""
    seat = (seat + direction) % seats
    while seat in out:
        seat = (seat + direction) % seats
    return seat


class View(Struct, frozen=True, gc=False):
    """Plain values with no way back to the round, so nothing drawn from a View can leak a card."""

    seat: int
    hand: tuple[Card, ...]
    #: This seat's legal moves.
    legal: tuple[Move, ...]
    counts: tuple[int, ...]
    #: The discard pile, top card last.
    discards: tuple[Card, ...]
    #: The color in force; None while one is to be named, and after a last wild.
    color: Color | None
    turn: int
    direction: int
    phase: Phase
    pending: int
    draw_count: int
    #: The card that this seat has just drawn, while it decides on it.
    drawn: Card | None
    #: Whether this seat holds a card that would be a bluff if it were played now.
    bluffing: bool
    exposed: frozenset[int]
    called: frozenset[int]
    winner: int | None
    rules: Rules
    #: Each seat's score when the round began.
    scores: tuple[int, ...]
    #: What this seat has witnessed in this round, and in each earlier round of the match.
    events: tuple[Event, ...]
    past: tuple[tuple[Event, ...], ...]
    #: The card that a stack is judged against, or the Draw Color that waits. None unless a seat faces one.
    penalty_card: Card | None = None
    #: The seats that have left the round, in the order in which they did.
    out: tuple[int, ...] = ()
    #: How many cards of seats that were knocked out wait for the next reshuffle.
    set_aside: int = 0
    #: Under `open_hands`, every hand, with None for each card that this seat may not see.
    open_hands: tuple[Cards, ...] = ()
    night: bool = False
    #: If the cards have two faces: the backs of every hand, None for its own, and that of the next card.
    backs: tuple[Cards, ...] = ()
    draw_back: Card | None = None

    @property
    def deck(self) -> Deck:
        """The faces that are in play."""
        return deck_of(self.rules, self.night)

    @property
    def hands(self) -> tuple[Cards, ...]:
        """Every seat's hand, with None for each card that is hidden."""
        return self.open_hands or tuple(
            self.hand if seat == self.seat and self.hand else face_down(count)
            for seat, count in enumerate(self.counts)
        )

    @property
    def seats_in(self) -> tuple[int, ...]:
        """The seats that have not left the round."""
        return tuple([seat for seat in range(len(self.counts)) if seat not in self.out])

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def partner(self) -> int | None:
        side = self.rules.side(self.seat, len(self.counts))
        return next((seat for seat in side if seat != self.seat), None)

    @property
    def choices(self) -> list[Move]:
        """The legal moves, without calls and catches."""
        return [move for move in self.legal if move.action not in SHOUTS]

    @property
    def forced_move(self) -> Move | None:
        """A pass or the taking of a penalty, when this seat has no other choice."""
        choices = self.choices
        return choices[0] if len(choices) == 1 and choices[0].action in (Action.PASS, Action.ACCEPT) else None

    def seen_by(self, sight: Sight) -> "View":
        """What is left of this View for somebody who sees less, and who makes no move."""
        return structs.replace(
            self,
            hand=self.hand if self.seat in sight.faces else (),
            legal=(),
            drawn=None,
            bluffing=False,
            events=tuple(event.seen_by(sight) for event in self.events),
            past=(),
            open_hands=only(self.open_hands, sight.faces),
            backs=only(self.backs, sight.backs),
        )

    def public(self) -> "View":
        """What is left of this View when it holds only what everybody may know."""
        return self.seen_by(common_sight(self.rules, len(self.counts)))

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat that comes `steps` after `seat` in the direction of play, among those still in."""
        if not self.out:
            return (seat + steps * self.direction) % len(self.counts)
        for _ in range(abs(steps)):
            seat = next_seat(
                seat, self.direction if steps > 0 else -self.direction, len(self.counts), self.out
            )
        return seat

    def moves(self, action: Action) -> list[Move]:
        return [move for move in self.legal if move.action is action]

    def plays(self, card: Card) -> list[Move]:
        """The ways to play `card`: with each color or seat that it could name, and any cards after it."""
        return [move for move in self.legal if move.card == card]

    def plays_of(self, cards: Sequence[Card]) -> list[Move]:
        """The ways to play just these cards, with the first of them first and the last on top."""
        return [
            move
            for move in self.plays(cards[0])
            if move.cards[-1] == cards[-1] and Counter(move.cards) == Counter(cards)
        ]

    def fellows(self, cards: Sequence[Card]) -> set[Card]:
        """The faces that could be added to `cards`, under `same_number`."""
        chosen = Counter(cards)
        return {
            move.more[-1] for move in self.plays(cards[0]) if move.more and Counter(move.cards[:-1]) == chosen
        }

    def would_bluff(self, card: Card) -> bool:
        """Whether playing that card now would be a bluff."""
        return self.bluffing and card.effect.challengeable

    def victim(self, card: Card) -> int:
        """The seat that would be next if this seat played `card`, before any skip. It may be this seat."""
        if not card.effect.reverses:
            return self.after(self.seat)
        deflects = self.pending and card.effect.deflects
        comes_back = len(self.seats_in) == 2 and len(self.hand) > 1 and not deflects
        return self.seat if comes_back else self.after(self.seat, -1)

    def call_before(self, move: Move) -> Move | None:
        """The call that has to go before `move`, for this seat not to be exposed by it."""
        return early_call(self.hand, self.legal) if move.card and move in self.legal else None
