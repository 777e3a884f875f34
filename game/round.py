"""One round, from the first card to an empty hand."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from random import Random

from msgspec import structs

from game import events as ev
from game.cards import NO_EFFECT, Card, Effect, shuffled
from game.deck import deck_of
from game.events import Cause, Event
from game.legal import MAX_IDLE_RESHUFFLES, bluff_proof, legal_moves, may_play
from game.moves import TURN_ACTIONS, Action, Move
from game.position import Position, can_open
from game.refusals import IllegalMoveError, Reason, why_not
from game.rules import Rules
from game.view import ONLOOKER, Phase, View

# These aliases save time: looking up an enum's member costs more than most of the steps that use it.
_PLAYING, _DRAWN, _TURN = Phase.PLAY, Phase.DRAWN, Cause.TURN
_NOBODY: frozenset[int] = frozenset()


class Round:
    """The state machine. Only a move changes it; the attributes are for reading.

    `scores`, `past` (per seat, what it saw of earlier rounds) and `preamble` (events before the deal)
    come from the match, and only pass through to the Views.
    """

    def __init__(
        self,
        rules: Rules,
        position: Position,
        rng: Random,
        scores: tuple[int, ...] = (),
        past: Sequence[Sequence[tuple[Event, ...]]] = (),
        preamble: Sequence[Event] = (),
    ) -> None:
        seats = len(position.hands)
        self.rules = rules
        self.deck = deck_of(rules)
        self.hands = position.hands
        self.draw_pile = position.draw
        self.discards = position.discards
        self.dealer = position.dealer
        self.color = position.color
        self.turn = position.turn
        self.direction = position.direction
        self.phase = Phase.PLAY
        #: How many cards the seat on turn has to draw, unless it stacks or challenges.
        self.pending = 0
        #: The card that the seat on turn has just drawn, while it decides on it.
        self.drawn: Card | None = None
        #: What a challenge of the pending +4 would reveal. It is decided when the card is played.
        self.claim: ev.Challenged | None = None
        #: Under `skip_finish`, the seat that has just played a Skip and may now go out on any number.
        self.finisher: int | None = None
        #: The seats that can be caught for not calling UNO.
        self.exposed = _NOBODY
        #: The seats whose call of UNO still stands.
        self.called = _NOBODY
        #: How many reshuffles in a row have found the same hands, whichever seats held them.
        self.idle_reshuffles = 0
        self._hands_at_last_reshuffle: object = None
        #: The new draw pile of each reshuffle so far, top card last.
        self.reshuffles: list[tuple[Card, ...]] = []
        self._settled_reshuffles = position.reshuffles
        self.winner: int | None = None
        self.scores = scores or (0,) * seats
        self.moves: list[Move] = []
        #: Every event, with nothing hidden.
        self.log = list(preamble)
        self._witnessed = [list(preamble) for _ in range(seats)]
        # All rounds share `past`, and the match keeps adding to it, so note how much of it came before.
        self._past = past
        self._rounds_before = len(past[0]) if past else 0
        #: A copy holds only the generator's state until it reshuffles, because generators are slow to copy.
        self._rng: Random | tuple[object, ...] = rng
        self._legal: dict[int, tuple[Move, ...]] = {}
        if self.color is None:
            self._open()

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def points(self) -> int:
        """What the seat that went out scores under `winner` scoring."""
        if self.winner is None:
            return 0
        side = self.rules.side(self.winner, len(self.hands))
        return sum(self.deck.points(hand) for seat, hand in enumerate(self.hands) if seat not in side)

    def copy(self) -> "Round":
        """A round that plays on exactly as this one would, without affecting it."""
        twin = Round.__new__(Round)
        # The fields that are not replaced below are never changed in place, so the two rounds share them.
        twin.__dict__ = self.__dict__.copy()
        twin.hands = [hand.copy() for hand in self.hands]
        twin.draw_pile = self.draw_pile.copy()
        twin.discards = self.discards.copy()
        twin.reshuffles = self.reshuffles.copy()
        twin.moves = self.moves.copy()
        twin.log = self.log.copy()
        twin._witnessed = [events.copy() for events in self._witnessed]
        twin._legal = self._legal.copy()
        if isinstance(self._rng, Random):
            twin._rng = self._rng.getstate()
        return twin

    def reshuffle_with(self, rng: Random) -> None:
        """Let `rng` decide the reshuffles that are still to come."""
        self._rng, self._settled_reshuffles = rng, ()

    def legal_moves(self, seat: int | None = None) -> tuple[Move, ...]:
        """The legal moves of one seat, or of all. Somebody without a seat has none."""
        if seat is None:
            return tuple(move for seat in range(len(self.hands)) for move in self.legal_moves(seat))
        moves = self._legal.get(seat)
        if moves is None:
            if not 0 <= seat < len(self.hands):
                return ()
            moves = self._legal[seat] = legal_moves(self, int(seat))
        return moves

    def witnessed(self, seat: int) -> tuple[Event, ...]:
        return tuple(self._witnessed[seat]) if 0 <= seat < len(self.hands) else _public(self.log)

    def view(self, seat: int, history: bool = True) -> View:
        """What `seat` may know. Without `history`, `events` and `past` are empty, which saves time.

        Any number that is not a seat gets the View of an `ONLOOKER`.
        """
        if not 0 <= seat < len(self.hands):
            return self._onlookers_view(history)
        hand = self.hands[seat]
        # This repeats `legal_moves` to save a call and a second check, as bots ask for a View on every turn.
        legal = self._legal.get(seat)
        if legal is None:
            legal = self._legal[seat] = legal_moves(self, int(seat))
        return View(
            seat,
            tuple(hand),
            legal,
            tuple(map(len, self.hands)),
            tuple(self.discards),
            self.color,
            self.turn,
            self.direction,
            self.phase,
            self.pending,
            len(self.draw_pile),
            self.drawn if seat == self.turn else None,
            not self.deck.challengeable.isdisjoint(hand) and bool(bluff_proof(self, seat)),
            self.exposed,
            self.called,
            self.winner,
            self.rules,
            self.scores,
            tuple(self._witnessed[seat]) if history else (),
            tuple(self._past[seat][: self._rounds_before]) if self._rounds_before and history else (),
        )

    def _onlookers_view(self, history: bool) -> View:
        view = self.view(0, history)
        return structs.replace(view.public(), seat=ONLOOKER, past=tuple(map(_public, view.past)))

    def apply(self, move: Move) -> list[Event]:
        """Make a move and return what happened, or raise `IllegalMoveError` and change nothing."""
        # A move usually comes from a View, and then its seat's moves are already listed.
        legal = self._legal.get(move.seat) or self.legal_moves(move.seat)
        try:
            # An equal move may be built of plain strings, and the engine compares enums by identity.
            move = legal[legal.index(move)]
        except ValueError:
            raise IllegalMoveError(move, self._why_not(move)) from None
        logged = len(self.log)
        if move.action in TURN_ACTIONS:
            self.finisher = None
            if self.exposed:
                self._close_windows(move.seat)
        _HANDLERS[move.action](self, move)
        self.moves.append(move)
        self._legal.clear()
        return self.log[logged:]

    def apply_saved(self, move: Move) -> list[Event]:
        """Like `apply`, but the drawn card may be played however many idle reshuffles there have been.

        The first release saved such plays, as it did not count a reshuffle after a swap as idle.
        """
        idle = self.idle_reshuffles
        if idle >= MAX_IDLE_RESHUFFLES:
            self.idle_reshuffles = 0
            without_limit = legal_moves(self, self.turn)
            self.idle_reshuffles = idle
            if move in without_limit:
                self._legal[self.turn] = without_limit
        return self.apply(move)

    def _why_not(self, move: Move) -> Reason:
        if not 0 <= move.seat < len(self.hands):
            return Reason.NO_SEAT
        return why_not(self.view(int(move.seat), history=False), move)

    def _open(self) -> None:
        self._tell_privately(ev.Dealt(self._all_hands(), self.dealer))
        while not can_open(card := self.draw_pile.pop()):
            self.draw_pile.insert(0, card)
            self._tell(ev.Turned(card, buried=True))
        self.discards.append(card)
        self.color = card.color
        self._tell(ev.Turned(card))
        first = self.turn = self._after(self.dealer)
        effect = self.deck.effects[card]
        if effect.names_color:
            self.phase = Phase.COLOR
        elif effect.skips:
            self._skip(first)
        elif effect.penalty:
            self._penalize(first, effect.penalty, Cause.PENALTY)
        elif effect.reverses:
            self._reverse()
            self.turn = self.dealer

    def _name_color(self, move: Move) -> None:
        assert move.color
        self.color = move.color
        self.phase = _PLAYING
        self._tell(ev.ColorNamed(move.seat, move.color))

    def _play(self, move: Move) -> None:
        seat, card = move.seat, move.card
        assert card
        hand = self.hands[seat]
        hand.remove(card)
        effect = self.deck.effects[card]
        self.claim = self._judge_bluff(seat) if effect.challengeable and hand else None
        self.discards.append(card)
        self.color = card.color or move.color
        self.drawn = None
        self.phase = _PLAYING
        self._tell(ev.Played(seat, card, self.color, seat != self.turn))
        self.turn = self._after(seat)
        if not hand:
            self._go_out(seat, effect)
        elif self.rules.seven_zero and card.number in (0, 7):
            self._move_hands(seat, move.target)
        else:
            if len(hand) == 1 and seat not in self.called:
                self._expose(seat)
            if effect is not NO_EFFECT:
                self._act(seat, effect)

    def _judge_bluff(self, seat: int) -> ev.Challenged | None:
        if self.rules.wild_four != "challenge" or self.pending:
            return None
        assert self.color
        proof = tuple(bluff_proof(self, seat))
        hand = tuple(self.hands[seat])
        return ev.Challenged(self._after(seat), seat, bool(proof), self.top, self.color, hand, proof)

    def _act(self, seat: int, effect: Effect) -> None:
        two_seats = len(self.hands) == 2
        if effect.penalty:
            self._threaten(effect)
        elif effect.skips:
            self._skip(self.turn)
            if self.rules.skip_finish and two_seats and len(self.hands[seat]) == 1:
                self.finisher = seat
        elif effect.reverses:
            self._reverse()
            self.turn = seat if two_seats else self._after(seat)

    def _threaten(self, effect: Effect) -> None:
        rules = self.rules
        stacks = rules.stacking in ("same", "mixed") or (rules.stacking == "twos" and not effect.names_color)
        if stacks or (effect.challengeable and rules.wild_four == "challenge"):
            self.pending += effect.penalty
            self.phase = Phase.PENALTY
            self._tell(ev.Threatened(self.turn, self.pending))
        else:
            self._penalize(self.turn, effect.penalty, Cause.PENALTY)

    def _move_hands(self, seat: int, target: int | None) -> None:
        """Swap with `target` on a 7; with no target, pass every hand on for a 0."""
        hands = self.hands
        if target is None:
            moved = list(range(len(hands)))
            hands[:] = hands[-self.direction :] + hands[: -self.direction]
            self._tell_privately(ev.Rotated(self._all_hands(), self.direction))
        else:
            moved = sorted((seat, target))
            hands[seat], hands[target] = hands[target], hands[seat]
            self._tell_privately(ev.Swapped(self._all_hands(), seat, target))
        self.called = self.called.difference(moved)
        for receiver in moved:
            if len(hands[receiver]) == 1:
                self._expose(receiver)

    def _go_out(self, seat: int, effect: Effect) -> None:
        if effect.penalty:
            self._take(self.turn, self.pending + effect.penalty, Cause.PENALTY)
        self.pending = 0
        self.winner = seat
        self.phase = Phase.OVER
        self._tell(ev.WentOut(seat, self._all_hands()))

    def _draw(self, move: Move) -> None:
        seat = move.seat
        cards: list[Card] = []
        while card := self._next_card():
            cards.append(card)
            if not self.rules.draw_to_match or may_play(self, seat, card):
                break
        self._receive(seat, cards, _TURN)
        self.drawn = cards[-1] if cards else None
        self.phase = _DRAWN

    def _pass(self, move: Move) -> None:
        self.idle_reshuffles = 0
        self.drawn = None
        self.phase = _PLAYING
        self.turn = self._after(move.seat)
        self._tell(ev.Passed(move.seat))

    def _accept(self, move: Move) -> None:
        self._penalize(move.seat, self._clear_penalty(), Cause.PENALTY)

    def _challenge(self, move: Move) -> None:
        claim = self.claim
        assert claim
        total = self._clear_penalty()
        self._tell_privately(claim)
        if claim.bluff:
            self._take(claim.accused, total, Cause.BLUFF)
        else:
            self._penalize(move.seat, total + 2, Cause.CHALLENGE)

    def _call(self, move: Move) -> None:
        self.called |= {move.seat}
        self.exposed -= {move.seat}
        self._tell(ev.Called(move.seat))

    def _catch(self, move: Move) -> None:
        assert move.target is not None
        self.exposed -= {move.target}
        self._tell(ev.Caught(move.seat, move.target))
        self._take(move.target, self.rules.uno_penalty, Cause.MISSED_CALL)

    def _expose(self, seat: int) -> None:
        self.exposed |= {seat}
        self._tell(ev.Exposed(seat))

    def _close_windows(self, mover: int) -> None:
        if self.rules.missed_uno == "automatic":
            for seat in sorted(self.exposed - {mover}):
                self._take(seat, self.rules.uno_penalty, Cause.MISSED_CALL)
        self.exposed = _NOBODY

    def _clear_penalty(self) -> int:
        total, self.pending = self.pending, 0
        self.claim = None
        self.phase = _PLAYING
        return total

    def _penalize(self, seat: int, count: int, cause: Cause) -> None:
        self._take(seat, count, cause)
        self._skip(seat)

    def _skip(self, seat: int) -> None:
        self.turn = self._after(seat)
        self._tell(ev.Skipped(seat))

    def _reverse(self) -> None:
        self.direction = -self.direction
        self._tell(ev.Reversed(self.direction))

    def _take(self, seat: int, count: int, cause: Cause) -> None:
        self._receive(seat, [card for _ in range(count) if (card := self._next_card())], cause)

    def _receive(self, seat: int, cards: list[Card], cause: Cause) -> None:
        if cards:
            self.hands[seat] += cards
            if seat in self.called or seat in self.exposed:
                self.called -= {seat}
                self.exposed -= {seat}
            if self.finisher == seat:
                self.finisher = None
        self._tell_privately(ev.Drew(seat, tuple(cards), cause))

    def _next_card(self) -> Card | None:
        if not self.draw_pile and len(self.discards) > 1:
            # Neither the order of the hands nor the order of their cards matters.
            hands = _unordered(map(_unordered, self.hands))
            self.idle_reshuffles = self.idle_reshuffles + 1 if hands == self._hands_at_last_reshuffle else 0
            self._hands_at_last_reshuffle = hands
            self.draw_pile = self._reshuffled(self.discards[:-1])
            del self.discards[:-1]
            self._tell(ev.Reshuffled(len(self.draw_pile)))
        return self.draw_pile.pop() if self.draw_pile else None

    def _reshuffled(self, cards: list[Card]) -> list[Card]:
        """A settled order is used only if play has brought the same cards to the reshuffle."""
        number = len(self.reshuffles)
        settled = self._settled_reshuffles[number] if number < len(self._settled_reshuffles) else ()
        pile = (
            list(settled)
            if settled and Counter(settled) == Counter(cards)
            else shuffled(cards, self._generator())
        )
        self.reshuffles.append(tuple(pile))
        return pile

    def _generator(self) -> Random:
        if not isinstance(self._rng, Random):
            state, self._rng = self._rng, Random(0)
            self._rng.setstate(state)
        return self._rng

    def _after(self, seat: int) -> int:
        return (seat + self.direction) % len(self.hands)

    def _all_hands(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(map(tuple, self.hands))

    def _tell(self, event: Event) -> None:
        self.log.append(event)
        for witnessed in self._witnessed:
            witnessed.append(event)

    def _tell_privately(self, event: Event) -> None:
        """Log an event that holds hidden cards, and give each seat only what it may see of it."""
        self.log.append(event)
        for seat, witnessed in enumerate(self._witnessed):
            witnessed.append(event.seen_by(seat))


def _unordered(items: Iterable[Hashable]) -> Hashable:
    return frozenset(Counter(items).items())


def _public(events: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(event.seen_by(ONLOOKER) for event in events)


_HANDLERS: dict[Action, Callable[[Round, Move], None]] = {
    Action.PLAY: Round._play,
    Action.DRAW: Round._draw,
    Action.PASS: Round._pass,
    Action.ACCEPT: Round._accept,
    Action.CHALLENGE: Round._challenge,
    Action.COLOR: Round._name_color,
    Action.UNO: Round._call,
    Action.CATCH: Round._catch,
}
