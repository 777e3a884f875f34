"""How quickly a hosted match is played."""

from msgspec import Struct

#: The least and the most seconds for which a bot thinks, at normal speed and at a small table.
BOT_PAUSE = (0.5, 1.0)
#: The share of that pause which is left, by the number of seats in the round. Smaller tables have all of it.
_PAUSE_SHARES = {5: 0.75, 6: 0.55, 7: 0.42, 8: 0.34, 9: 0.29, 10: 0.25}
#: The share of its pause that a bot takes for the card that it has just drawn.
_SECOND_THOUGHT = 0.5
#: Seconds before the host makes a person's move for them, when they can only pass or accept.
FORCED_MOVE_PAUSE = 0.6
#: However short a catch window, a call within this many seconds is in time.
LEAST_GRACE = 1.1
#: The share of a person's catch window in which no bot catches.
_PERSON_GRACE = 0.4


def pause_share(seats: int, has_drawn: bool) -> float:
    """Return the share of `BOT_PAUSE` that a bot takes. It depends only on what everybody sees."""
    if seats not in _PAUSE_SHARES:
        return 1
    return _PAUSE_SHARES[seats] * (_SECOND_THOUGHT if has_drawn else 1)


def grace_from_bots(window: float) -> float:
    """Return the seconds at the start of a person's catch window in which no bot catches."""
    return max(window * _PERSON_GRACE, LEAST_GRACE)


class Timings(Struct, frozen=True):
    #: How many times as fast the pauses pass. Catch windows keep their length.
    speed: float = 1.0
    #: Seconds.
    catch_window: float = 3
    #: Whether the host calls UNO for the people, who then never have to be quick.
    auto_call: bool = False
