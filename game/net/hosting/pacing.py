"""How long the screens need to show a move. Bots wait for that, as a guest cannot hold the table still."""

from collections.abc import Sequence

from game import events as ev
from game.events import Event
from game.host import animation

#: Seconds at normal speed: an animation, and perhaps a moment in which to take it in.
_SECONDS: dict[type, float] = {
    ev.DrewForDealer: 2.2,
    ev.Dealt: 2.4,
    ev.Turned: 0.7,
    ev.Played: animation.FLIGHT + 0.08,
    ev.Reshuffled: 1.2,
    ev.Challenged: animation.VERDICT + 0.5,
    ev.Caught: animation.SHOUT - 0.2,
    ev.Skipped: animation.SKIP,
    ev.Reversed: animation.REVERSE,
    ev.Swapped: 1.2,
    ev.Rotated: 1.2,
    ev.Flipped: animation.FLIP_START + animation.FLIP_WAVE + animation.TURN_OVER + 0.6,
    ev.KnockedOut: animation.KNOCK_OUT,
    ev.Placed: 1.0,
    ev.SkippedAll: 0.7,
    ev.Deflected: 0.6,
    ev.Called: 0,
    ev.Exposed: 0,
    ev.Passed: 0,
}
_OTHER, _PER_CARD_DRAWN = 0.35, 0.08
_PER_CARD_UNDER = 0.12
#: A penalty of more than four cards is dwelt on, and one of ten or more is first held up.
_PER_CARD_AT_STAKE, _HELD_UP = 0.06, 0.4


def showing_time(events: Sequence[Event]) -> float:
    """It depends only on what everybody sees of the events."""
    each = (_SECONDS.get(type(event), _OTHER) + _time_for_cards(event) for event in events)
    return sum(each) + _time_for_stakes(events)


def _time_for_cards(event: Event) -> float:
    match event:
        case ev.Drew(cause=ev.Cause.LOTTERY):
            turning = min(animation.PER_LOTTERY_CARD * len(event.cards), animation.LONGEST_LOTTERY)
            return turning + animation.AFTER_LOTTERY
        case ev.Drew():
            return _PER_CARD_DRAWN * len(event.cards)
        case ev.Played():
            return _PER_CARD_UNDER * len(event.under)
    return 0


def _time_for_stakes(events: Sequence[Event]) -> float:
    """The total at stake is that of the threat, or the card's own if it is drawn at once."""
    penalty = next((event.card.penalty for event in events if isinstance(event, ev.Played)), 0)
    total = penalty and next((event.total for event in events if isinstance(event, ev.Threatened)), penalty)
    return _PER_CARD_AT_STAKE * min(total, 16) * (total > 4) + _HELD_UP * (total >= 10)
