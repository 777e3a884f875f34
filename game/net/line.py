"""What lies between a window and a table's room, whether that is in this process or on another computer."""

from collections import deque
from typing import NamedTuple, Protocol

from game.net.protocol import Request, State


class Refused(NamedTuple):
    request: Request | None
    message: str


class Seated(NamedTuple):
    token: str


class Reachable(NamedTuple):
    """The host has stopped answering, or answers again."""

    online: bool


class Ended(NamedTuple):
    """The line is dead for good."""

    message: str


#: An exception is a bug on the line's own thread, which the window then reports like one of its own.
News = State | Refused | Seated | Reachable | Ended | Exception
#: Each state is whole, so the oldest can be dropped when a window has not looked for a long time.
MOST_NEWS = 500


class Line(Protocol):
    """None of its calls waits for the network."""

    #: Oldest first. The line's thread adds to it.
    news: deque[News]

    def send(self, request: Request) -> None: ...

    def close(self) -> None: ...
