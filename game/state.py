"""Everything that a round is at one moment, and the log of its events."""

from collections.abc import Sequence
from random import Random

from game import events as ev
from game.cards import Card
from game.deck import deck_of
from game.events import Event, WonBy
from game.piles import Piles
from game.position import Position
from game.rules import Rules
from game.view import Phase, next_seat

NO_SEATS: frozenset[int] = frozenset()


class RoundState:
    """The fields of a round. `legal` reads them, and `effects` and `drawing` change them during a move."""

    def __init__(self, rules: Rules, position: Position, rng: Random, preamble: Sequence[Event]) -> None:
        self.rules = rules
        self._hold(Piles(position, rng))
        seats = len(self.hands)
        #: The faces that are in play.
        self.deck = deck_of(rules, position.night)
        self.dealer = position.dealer
        self.color = position.color
        self.turn = position.turn
        self.direction = position.direction
        self.phase = Phase.PLAY
        #: How many cards the seat on turn has to draw, unless it passes them on or challenges.
        self.pending = 0
        #: The card that a stack is judged against, or the Draw Color that waits for a challenge.
        self.penalty_card: Card | None = None
        #: Whether the pending total has been deflected, after which nobody jumps in on it.
        self.deflected = False
        #: The card that the seat on turn has just drawn, while it decides on it.
        self.drawn: Card | None = None
        #: What a challenge of the top card would reveal. It is decided when the card is played.
        self.claim: ev.Challenged | None = None
        #: Under `skip_finish`, the seat that has just played a Skip and may now go out on any number.
        self.finisher: int | None = None
        #: The seats that can be caught for not calling UNO.
        self.exposed = NO_SEATS
        #: The seats whose call of UNO still stands.
        self.called = NO_SEATS
        #: The seats that have left the round, in the order in which they did, and those that have not.
        self.out: tuple[int, ...] = ()
        self.seats_in = tuple(range(seats))
        self.winner: int | None = None
        #: Every event, with nothing hidden.
        self.log = list(preamble)

    def _hold(self, piles: Piles) -> None:
        self.piles = piles
        #: Each hand has the card that it has held longest first. Both piles have their top card last.
        self.hands = piles.faces.hands
        self.draw_pile = piles.faces.draw
        self.discards = piles.faces.discards

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def night(self) -> bool:
        return self.piles.night

    @property
    def outlasts_going_out(self) -> bool:
        """Whether the round would go on if a seat went out now."""
        return self.rules.scoring == "places" and len(self.seats_in) > 2

    def after(self, seat: int) -> int:
        if self.out:
            return next_seat(seat, self.direction, len(self.hands), self.out)
        return (seat + self.direction) % len(self.hands)

    def all_hands(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(map(tuple, self.hands))

    def leave(self, seat: int) -> None:
        self.out += (seat,)
        self.seats_in = tuple(other for other in self.seats_in if other != seat)
        self.called -= {seat}

    def end(self, winner: int, won_by: WonBy) -> None:
        self.winner, self.phase, self.exposed = winner, Phase.OVER, NO_SEATS
        self.pending, self.penalty_card = 0, None
        self.tell(ev.WentOut(winner, self.all_hands(), won_by))

    def tell(self, event: Event) -> None:
        self.log.append(event)
