"""Turns a host's states into the Updates of one table after another, if their events fit its cards."""

from collections import Counter, deque
from collections.abc import Sequence

from msgspec.structs import replace

from game import events as ev
from game.events import Event
from game.host.updates import Update
from game.net.protocol import State
from game.sight import Cards, face_down
from game.view import View

#: A table that is more events behind than this jumps to the present, and does not play them.
_MOST_BEHIND = 24
#: A new table shows its deal only if no more than this many events have followed it.
_MOST_SINCE_DEAL = 6


class Feed:
    def __init__(self) -> None:
        #: The state whose Update the table got last. Its step is the one that the player is answering.
        self.given: State | None = None
        self._waiting: deque[State] = deque(maxlen=100)
        #: Whether the table's round has given way to another, or it cannot catch up with it.
        self.moved_on = False

    @property
    def has_news(self) -> bool:
        return bool(self._waiting) and not self.moved_on

    def add(self, state: State) -> None:
        self._waiting.append(state)

    def start_over(self, latest: State) -> None:
        """The next Update opens a new table: with the deal, if that has only just been made."""
        dealt = [state for state in self._waiting if (state.deal, state.seat) == (latest.deal, latest.seat)]
        first = dealt[0] if dealt else latest
        has_deal = first.update and _leads_to(None, first.update.events, first.update)
        if not has_deal or _gap(first, latest) > _MOST_SINCE_DEAL:
            dealt = [
                replace(latest, update=latest.update and replace(latest.update, events=(), skipped=False))
            ]
        self._waiting.clear()
        self._waiting.extend(dealt or [latest])
        self.given, self.moved_on = None, False

    def take(self) -> list[Update]:
        updates: list[Update] = []
        while self._waiting and not self.moved_on:
            opening, state = self.given is None, self._waiting[0]
            update = state.update if self.given is None else self._following(self.given, state)
            if update is None:
                self.moved_on = True
                break
            self.given = self._waiting.popleft()
            updates.append(
                replace(
                    update, refusal="", reaction=state.remark and (state.remark.seat, state.remark.reaction)
                )
            )
            if opening:
                break
        return updates

    def _following(self, before: State, state: State) -> Update | None:
        """The events are read from the View, so those that a broken connection lost are played too."""
        old, new = before.update, state.update
        if (
            not old
            or not new
            or (state.deal, state.seat, len(new.players)) != (before.deal, before.seat, len(old.players))
            or new.view.rules != old.view.rules
        ):
            return None
        if new.skipped:
            return replace(new, events=())
        known = len(old.view.events)
        events = new.view.events[known:]
        newest = next(later for later in reversed(self._waiting) if later.deal == state.deal)
        if (
            new.view.events[:known] != old.view.events
            or _gap(before, newest) > _MOST_BEHIND
            or not _leads_to(old, events, new)
            or (not events and replace(new.view, legal=old.view.legal) != old.view)
        ):
            return None
        return replace(new, events=events)


def _gap(earlier: State, later: State) -> int:
    """How many events lie between two states of one round."""
    if not earlier.update or not later.update:
        return 0
    return len(later.update.view.events) - len(earlier.update.view.events)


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


def _leads_to(before: Update | None, events: Sequence[Event], update: Update) -> bool:
    """Whether a table that shows `before` can play the events, and then shows the Update's cards.

    On an empty table, the events have to begin with a deal.
    """
    table = _Table(before.view if before else None, len(update.view.counts))
    return all(map(table.follow, events)) and table.shows(update.view)
