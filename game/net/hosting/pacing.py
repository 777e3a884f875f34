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
    ev.Flipped: 2.0,
    ev.KnockedOut: 1.5,
    ev.Placed: 1.0,
    ev.SkippedAll: 0.7,
    ev.Deflected: 0.6,
    ev.Called: 0,
    ev.Exposed: 0,
    ev.Passed: 0,
}
_OTHER, _PER_CARD_DRAWN = 0.35, 0.08
_PER_CARD_UNDER, _HEAVY_PENALTY = 0.12, 0.8
#: A Lottery's cards are turned up one by one, faster if there are many, and the last is left to be seen.
_PER_LOTTERY_CARD, _LONGEST_LOTTERY, _AFTER_LOTTERY = 0.3, 3.6, 0.8


def showing_time(events: Iterable[Event]) -> float:
    """It depends only on what everybody sees of the events."""
    return sum(_SECONDS.get(type(event), _OTHER) + _time_for_cards(event) for event in events)


def _time_for_cards(event: Event) -> float:
    match event:
        case ev.Drew(cause=ev.Cause.LOTTERY):
            return min(_PER_LOTTERY_CARD * len(event.cards), _LONGEST_LOTTERY) + _AFTER_LOTTERY
        case ev.Drew():
            return _PER_CARD_DRAWN * len(event.cards)
        case ev.Played():
            return _PER_CARD_UNDER * len(event.under) + (_HEAVY_PENALTY if event.card.penalty >= 10 else 0)
    return 0
