"""What happened in some moves that the player skipped, in a few sentences."""

from collections.abc import Sequence

from game import events as ev
from game.events import Event
from game.view import View
from game.wording.narration import Narrator

MOST_TOLD = 4
_FEW = 3


def _importance(event: Event, view: View, you: int | None) -> int:
    """0 for an event that is left to the log."""
    match event:
        case ev.Drew(seat=seat) if seat == you:
            return 4
        case ev.Rotated() | ev.Flipped() | ev.KnockedOut() | ev.Placed():
            return 3
        case ev.Swapped(seat=seat, target=other) | ev.Challenged(seat=seat, accused=other):
            return 3 if you in (seat, other) else 1
        case ev.Called(seat=seat) if view.counts[seat] == 1:
            return 3
        case ev.Skipped(seat=seat) if seat == you:
            return 2
        case ev.Reversed():
            return 2
        case ev.Drew(cards=cards) if len(cards) > 1:
            return 1
    return 0


def recap(narrator: Narrator, events: Sequence[Event], view: View, most: int) -> list[str]:
    """Return how many cards were played, and then the `most` important of the other events in their order.

    `view` is the position that the events led to. A few plays and draws are simply told.
    """
    deeds = [
        event
        for event in events
        if isinstance(event, ev.Played | ev.Drew) or _importance(event, view, narrator.you)
    ]
    if 0 < len(deeds) <= min(most + 1, _FEW):
        return list(map(narrator.tell, deeds))
    # Of several Reverses, only the last says which way play runs.
    outdated = [index for index, event in enumerate(events) if isinstance(event, ev.Reversed)][:-1]
    ranked = sorted(
        (importance, index)
        for index, event in enumerate(events)
        if (importance := _importance(event, view, narrator.you)) and index not in outdated
    )
    told = sorted(index for _importance, index in ranked[::-1][:most])
    played = sum(len(event.cards) for event in events if isinstance(event, ev.Played))
    language = narrator.language
    count = language.ngettext("{count} card was played", "{count} cards were played", played)
    opening = count.format(count=played) if played else language.gettext("No card was played")
    return [opening, *(narrator.tell(events[index]) for index in told)]
