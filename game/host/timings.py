"""How quickly a hosted match is played."""

from msgspec import Struct

#: The least and the most seconds for which a bot thinks, at normal speed.
BOT_PAUSE = (0.5, 1.0)
#: Seconds before the host makes a person's move for them, when they can only pass or accept.
FORCED_MOVE_PAUSE = 0.6
#: However short a catch window, a call within this many seconds is in time.
LEAST_GRACE = 1.1


class Timings(Struct, frozen=True):
    #: It scales the pauses, but never a catch window.
    speed: float = 1.0
    #: Seconds.
    catch_window: float = 3
    #: Whether the host calls UNO for the people, who then never have to be quick.
    auto_call: bool = False
