"""Whether the events that a host has sent fit the cards that a table shows."""

from collections import Counter
from collections.abc import Sequence

from game import events as ev
from game.events import Event
from game.host.updates import Update
from game.sight import Cards, face_down
from game.view import View


class _Side:
    """The faces, or the backs, of the cards in every hand."""

    def __init__(self, hands: Sequence[Cards] = ()) -> None:
        self.hands = [list(hand) for hand in hands]

    @property
    def sizes(self) -> list[int]:
        return [len(hand) for hand in self.hands]

    def give(self, seat: int, cards: Cards) -> None:
        if self.hands:
            self.hands[seat] += cards

    def take(self, seat: int, cards: Cards) -> bool:
        """False if the seat cannot have held them."""
        for card in cards:
            hand = self.hands[seat]
            if card not in hand and None not in hand:
                return False
            hand.remove(card if card in hand else None)
        return True

    def clear(self, seat: int) -> None:
        if self.hands:
            self.hands[seat] = []

    def shows(self, hands: Sequence[Cards]) -> bool:
        return list(map(Counter, self.hands)) == list(map(Counter, hands))


class _Table:
    def __init__(self, view: View | None, seats: int) -> None:
        self._seats = seats
        self._faces, self._backs = (_Side(view.hands), _Side(view.backs)) if view else (_Side(), _Side())
        self._discards = list(view.discards if view else ())
        self._out = list(view.out if view else ())
        self._night = bool(view and view.night)

    def shows(self, view: View) -> bool:
        rest = tuple(self._discards), tuple(self._out), self._night
        same_hands = self._faces.shows(view.hands) and self._backs.shows(view.backs)
        return same_hands and rest == (view.discards, view.out, view.night)

    def follow(self, event: Event) -> bool:
        """False if the event cannot happen now."""
        if not self._discards:
            return self._follow_deal(event)
        match event:
            case ev.DrewForDealer() | ev.Dealt() | ev.Turned():
                return False
            case ev.Played(seat=seat):
                self._discards += event.cards
                return self._faces.take(seat, event.cards) and self._backs.take(seat, event.backs)
            case ev.Reshuffled():
                del self._discards[:-1]
            case ev.Drew(seat=seat):
                # A Lottery's cards are drawn face up, and turn over as they join a hidden hand.
                vanish = event.cause is ev.Cause.LOTTERY and None in self._faces.hands[seat]
                self._faces.give(seat, face_down(len(event.cards)) if vanish else event.cards)
                self._backs.give(seat, event.backs)
            case ev.KnockedOut(seat=seat, count=count):
                return self._leave(seat, count)
            case ev.Placed(seat=seat, place=place):
                return self._leave(seat, 0) and place == len(self._out)
            case ev.Swapped() | ev.Rotated():
                return self._replace_hands(event, event.receivers)
            case ev.Flipped():
                fits = event.night != self._night and len(event.discards) == len(self._discards)
                self._night, self._discards = event.night, list(event.discards)
                return fits and self._replace_hands(event, {})
            case ev.WentOut():
                return _Side(event.hands).sizes == self._faces.sizes
        return True

    def _follow_deal(self, event: Event) -> bool:
        dealt = bool(self._faces.hands)
        match event:
            case ev.DrewForDealer() if not dealt:
                return len(event.cards) == self._seats and any(event.cards)
            case ev.Dealt() if not dealt:
                self._faces, self._backs = _Side(event.hands), _Side(event.backs)
                return all(event.hands)
            case ev.Turned() if dealt:
                self._discards = [] if event.buried else [event.card]
                return True
        return False

    def _leave(self, seat: int, holding: int) -> bool:
        fits = seat not in self._out and self._faces.sizes[seat] == holding
        self._faces.clear(seat)
        self._backs.clear(seat)
        self._out.append(seat)
        return fits

    def _replace_hands(self, event: ev.NewHands, receivers: dict[int, int]) -> bool:
        before = self._faces.sizes
        self._faces, self._backs = _Side(event.hands), _Side(event.backs)
        after = self._faces.sizes
        return all(after[receivers.get(seat, seat)] == size for seat, size in enumerate(before))


def leads_to(before: Update | None, events: Sequence[Event], update: Update) -> bool:
    """Whether a table that shows `before` can play the events, and then shows the Update's cards.

    On an empty table, the events have to begin with a deal.
    """
    table = _Table(before.view if before else None, len(update.view.counts))
    return all(map(table.follow, events)) and table.shows(update.view)
