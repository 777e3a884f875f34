"""What one seat may know."""

from enum import StrEnum

from msgspec import Struct, structs

from game.cards import Card, Color
from game.deck import Deck, deck_of
from game.events import Event
from game.moves import SHOUTS, Action, Move, early_call
from game.rules import Rules

#: Somebody who has no seat, and sees only what everybody sees.
ONLOOKER = -1


class Phase(StrEnum):
    COLOR = "naming the first color"
    PLAY = "playing"
    DRAWN = "having drawn"
    PENALTY = "facing a penalty"
    OVER = "over"


class View(Struct, frozen=True):
    """Plain values with no way back to the round, so nothing drawn from a View can leak a card."""

    seat: int
    hand: tuple[Card, ...]
    #: This seat's legal moves.
    legal: tuple[Move, ...]
    counts: tuple[int, ...]
    #: The discard pile, top card last.
    discards: tuple[Card, ...]
    #: The color in force; None until a first-turned wild has one, and after a last wild.
    color: Color | None
    turn: int
    direction: int
    phase: Phase
    pending: int
    draw_count: int
    #: The card that this seat has just drawn, while it decides on it.
    drawn: Card | None
    #: Whether this seat holds a +4 that would be a bluff if it were played now.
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

    @property
    def deck(self) -> Deck:
        return deck_of(self.rules)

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

    def public(self) -> "View":
        """This View with its own hand hidden too, so that it holds only what everybody may know."""
        return structs.replace(
            self,
            hand=(),
            legal=(),
            drawn=None,
            bluffing=False,
            events=tuple(event.seen_by(ONLOOKER) for event in self.events),
            past=(),
        )

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat that comes `steps` after `seat` in the direction of play."""
        return (seat + steps * self.direction) % len(self.counts)

    def moves(self, action: Action) -> list[Move]:
        return [move for move in self.legal if move.action is action]

    def plays(self, card: Card) -> list[Move]:
        """The ways to play `card`: one for each color or seat that it could name."""
        return [move for move in self.legal if move.card == card]

    def would_bluff(self, card: Card) -> bool:
        """Whether playing that card now would be a bluff."""
        return self.bluffing and card.effect.challengeable

    def call_before(self, move: Move) -> Move | None:
        """The call that has to go before `move`, for this seat not to be exposed by it."""
        return early_call(self.hand, self.legal) if move.card and move in self.legal else None
