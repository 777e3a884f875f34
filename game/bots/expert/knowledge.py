"""What can be inferred about the other seats from the events that one seat has witnessed."""

from collections.abc import Sequence

from game import events as ev
from game.bots.expert.backs import Backs
from game.bots.expert.card_sets import OF_COLOR, OF_FACE, WILDS, fitting
from game.cards import Card, Color
from game.events import Cause, Event
from game.view import View


class Hand:
    """What is known of one hand. It moves with the cards when hands change seats."""

    def __init__(self, count: int = 0, known: Sequence[Card] = ()) -> None:
        #: Cards that we have seen in it.
        self.known = list(known)
        #: For each of its other cards, from the one held longest, the set of cards that it cannot be.
        self.unknown = [0] * count
        #: The colors that were in force when it drew. A color is removed when it plays that color.
        self.drew_on: set[Color] = set()
        #: The color that its holder last chose freely.
        self.favors: Color | None = None

    def __len__(self) -> int:
        return len(self.known) + len(self.unknown)

    def see(self, cards: Sequence[Card | None]) -> None:
        self.known = [card for card in cards if card]
        self.unknown = [0] * (len(cards) - len(self.known))

    def gain(self, cards: Sequence[Card | None]) -> None:
        if cards and cards[0]:
            self.known += filter(None, cards)
        else:
            self.unknown += [0] * len(cards)

    def lose(self, card: Card, just_drawn: bool) -> None:
        if card in self.known:
            self.known.remove(card)
        elif just_drawn:
            del self.unknown[-1:]
        else:
            index = next((i for i, cannot in enumerate(self.unknown) if not cannot & OF_FACE[card]), None)
            if index is None:
                # Its holder has kept back a card that fitted, so nothing that we inferred can be trusted.
                self.unknown = [0] * (len(self.unknown) - 1)
            else:
                del self.unknown[index]

    def rule_out(self, cards: int, but_newest: bool = False) -> None:
        end = -1 if but_newest else None
        self.unknown[:end] = [cannot | cards for cannot in self.unknown[:end]]

    def could_have(self, color: Color) -> int:
        """Count the unknown cards that could have `color`."""
        return sum(bool(OF_COLOR[color] & ~cannot) for cannot in self.unknown)


class Habits:
    """How one seat has treated the +4, and cards like it, in this match."""

    def __init__(self) -> None:
        self.bluffs = self.honest = self.challenges = self.chances = 0

    @property
    def bluff_rate(self) -> float:
        """The estimated chance that the seat plays a +4 although it holds the color."""
        return (self.bluffs + 0.12) / (self.bluffs + self.honest + 2)

    @property
    def challenge_rate(self) -> float:
        return (self.challenges + 0.5) / (self.chances + 2)


class Knowledge:
    """What one seat has worked out. It takes that seat's Views in any order, and reads only new events."""

    def __init__(self) -> None:
        self._events: tuple[Event, ...] = ()
        self.hands: list[Hand] = []
        self.habits: list[Habits] = []
        self.backs = Backs(0)
        #: How many cards in the hand that played the last wild could have had the color then in force.
        self.suspect_cards = 0
        #: Whether that hand is known to have held the color.
        self.saw_bluff = False
        #: How often in this round each seat has drawn on its turn.
        self.draws: list[int] = []
        self._color: Color | None = None
        #: The cards that may be played now, or none if that is not known.
        self._fit = 0
        self._pending = 0
        self._has_drawn = False

    def learn(self, view: View) -> None:
        read = len(self._events)
        if not read or view.events[:read] != self._events:
            seats = len(view.counts)
            self.habits = [Habits() for _ in range(seats)]
            for events in view.past:
                self._note_habits(events)
            self.hands = [Hand(count) for count in _first_counts(view)]
            self.draws = [0] * seats
            self.backs = Backs(view.seat)
            self._pending, self._has_drawn, read = 0, False, 0
            top = _first_top(view)
            self._note_top(top, top.color if top else None)
        news = view.events[read:]
        self._note_habits(news)
        for event in news:
            self._read(event)
            if view.backs:
                self.backs.read(event)
        self._events = view.events
        for seat, hand in enumerate(self.hands):
            if view.open_hands and all(view.open_hands[seat]):
                hand.see(view.open_hands[seat])
            # In a prepared position there is no deal, and hands that moved may have been counted wrong.
            elif len(hand) != view.counts[seat]:
                hand.see(view.hand if seat == view.seat else (None,) * view.counts[seat])

    def _note_habits(self, events: Sequence[Event]) -> None:
        card = None
        for event in events:
            if type(event) is ev.Played:
                card = event.card
            elif type(event) is ev.Threatened and card:
                self.habits[event.seat].chances += card.effect.challengeable and event.total == card.penalty
            elif type(event) is ev.Challenged:
                self.habits[event.seat].challenges += 1
                self.habits[event.accused].bluffs += event.bluff
                self.habits[event.accused].honest += not event.bluff

    def _read(self, event: Event) -> None:
        if type(event) is ev.Played:
            self._played(event)
        elif type(event) is ev.Drew:
            hand = self.hands[event.seat]
            hand.gain(event.cards)
            if event.cause is Cause.TURN and self._color:
                # Most players draw only with nothing to play.
                hand.rule_out(self._fit, but_newest=True)
                hand.drew_on.add(self._color)
                self.draws[event.seat] += 1
                self._has_drawn = True
            elif event.cause is not Cause.MISSED_CALL:
                self._pending = 0
        elif type(event) is ev.Passed:
            self.hands[event.seat].rule_out(self._fit)
            self._has_drawn = False
        elif type(event) is ev.Threatened:
            self._pending = event.total
        elif type(event) is ev.Turned:
            self._note_top(event.card, event.card.color)
        elif type(event) is ev.ColorNamed:
            self._color = self.hands[event.seat].favors = event.color
            self._fit = OF_COLOR[event.color] | WILDS
        elif type(event) is ev.Challenged:
            if event.hand:
                self.hands[event.accused].see(event.hand)
            elif not event.bluff:
                self.hands[event.accused].rule_out(OF_COLOR[event.color])
        elif type(event) is ev.KnockedOut:
            self.hands[event.seat] = Hand()
            self._has_drawn = False
        elif type(event) is ev.Flipped:
            self._flipped(event)
        elif isinstance(event, ev.NewHands):
            self._new_hands(event)

    def _note_top(self, top: Card | None, color: Color | None) -> None:
        self._color, self._fit = color, fitting(top, color) if top and color else 0

    def _played(self, event: ev.Played) -> None:
        hand, card, before = self.hands[event.seat], event.card, self._color
        for played in event.cards:
            hand.lose(played, self._has_drawn and played == card)
        if card.color and not self._has_drawn:
            hand.drew_on.discard(card.color)
        if card.color is None:
            hand.favors = event.color
            if before:
                self.saw_bluff = any(known.color is before for known in hand.known)
                self.suspect_cards = hand.could_have(before)
                # A wild is mostly a last resort, so assume that the hand had nothing else that fitted.
                if not self._pending and event.color is not before:
                    hand.rule_out(self._fit & ~WILDS)
        elif card.color is hand.favors:
            hand.favors = None
        self._note_top(card, event.color)
        self._has_drawn = False

    def _flipped(self, event: ev.Flipped) -> None:
        """Take the backs that this seat saw in the other hands as their new faces."""
        self._note_top(event.discards[-1], event.discards[-1].color)
        for seat, cards in enumerate(event.hands):
            self.hands[seat] = Hand()
            backs = self.backs.of(seat)
            self.hands[seat].see(backs if len(backs) == len(cards) and not any(cards) else cards)

    def _new_hands(self, event: ev.NewHands) -> None:
        hands = self.hands
        if isinstance(event, ev.Swapped | ev.Rotated):
            before = hands.copy()
            for giver, receiver in event.receivers.items():
                hands[receiver] = before[giver]
        for hand, cards in zip(hands, event.hands, strict=True):
            if isinstance(event, ev.Dealt) or any(cards):
                hand.see(cards)


def _first_counts(view: View) -> list[int]:
    counts = list(view.counts)
    for event in view.events:
        if type(event) is ev.Played:
            counts[event.seat] += len(event.cards)
        elif type(event) is ev.Drew:
            counts[event.seat] -= len(event.cards)
    return [max(0, count) for count in counts]


def _first_top(view: View) -> Card | None:
    """Return a prepared position's first top card, or None after a reshuffle or a Flip."""
    if any(type(event) in (ev.Reshuffled, ev.Flipped) for event in view.events):
        return None
    return view.discards[-1 - sum(len(event.cards) for event in view.events if type(event) is ev.Played)]
