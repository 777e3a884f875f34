"""What the announcer speaks through."""

import re
from typing import Protocol

#: Line-break and direction marks are for the screen, and some synthesizers spell them out.
_SILENT = re.compile("[\0\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class Voice(Protocol):
    """No call may block."""

    @property
    def speaking(self) -> bool:
        """Whether anything that it was given is still to be heard."""

    @property
    def failed(self) -> bool:
        """Whether the last thing that it was given found no speech service."""

    @property
    def reader_found(self) -> bool: ...

    def look_for_reader(self) -> None:
        """Set `reader_found`, in a while, if a screen reader is running."""

    def say(self, text: str, language: str, interrupt: bool) -> None: ...


def pronounceable(text: str) -> str:
    return _SILENT.sub("", text).strip()
