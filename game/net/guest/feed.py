"""Turns a host's states into the Updates of one table after another."""

from collections import deque

from msgspec.structs import replace

from game.host.updates import Update
from game.net.guest.following import leads_to
from game.net.protocol import State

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
        has_deal = first.update and leads_to(None, first.update.events, first.update)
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
            or (state.deal, state.seat, new.players) != (before.deal, before.seat, old.players)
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
            or not leads_to(old, events, new)
            or (not events and new.view != old.view)
        ):
            return None
        return replace(new, events=events)


def _gap(earlier: State, later: State) -> int:
    """How many events lie between two states of one round."""
    if not earlier.update or not later.update:
        return 0
    return len(later.update.view.events) - len(earlier.update.view.events)
