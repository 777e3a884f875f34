"""How long the screens need to show a move. Bots wait for that, as a guest cannot hold the table still."""

from collections.abc import Iterable

from game import events as ev
from game.events import Event

#: Seconds at normal speed.
_SECONDS: dict[type, float] = {
    ev.DrewForDealer: 2.2,
    ev.Dealt: 2.4,
    ev.Turned: 0.7,
    ev.Played: 0.4,
    ev.Reshuffled: 1.2,
    ev.Challenged: 3.5,
    ev.Caught: 0.7,
    ev.Swapped: 1.2,
    ev.Rotated: 1.2,
    ev.Called: 0,
    ev.Exposed: 0,
    ev.Passed: 0,
}
_OTHER, _PER_CARD_DRAWN = 0.35, 0.08


def showing_time(events: Iterable[Event]) -> float:
    """It depends only on what everybody sees of the events."""
    return sum(
        _SECONDS.get(type(event), _OTHER)
        + (_PER_CARD_DRAWN * len(event.cards) if isinstance(event, ev.Drew) else 0)
        for event in events
    )
