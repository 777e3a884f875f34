"""How a step of the trial fails."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

#: Seconds. Generous, since Wine may be emulated, and only a failing step waits that long.
PATIENCE = 90


class CheckError(Exception):
    """The game or its packages did not do what they should."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise CheckError(complaint)


def wait_for(find: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        require(time.monotonic() < deadline, f"waited {PATIENCE} s in vain for {what}")
        time.sleep(0.2)
    return found
