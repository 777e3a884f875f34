"""What a stored match says of itself, besides its cards and moves."""

from datetime import datetime
from random import Random, SystemRandom
from typing import Annotated, Literal

from msgspec import Meta, Struct

#: "daily" is the first try at a deal of the day, "tour" any try at one of the Tour's chosen deals, and
#: "foreign" a match opened from somebody's file.
Kind = Literal["counted", "daily", "tour", "practice", "foreign"]
Order = Annotated[int, Meta(ge=0, lt=2**53)]


class Identity(Struct, frozen=True, forbid_unknown_fields=True):
    """Which match a file holds, whether it counts, and its order. No file name or clock decides those."""

    id: Annotated[str, Meta(max_length=64)] = ""
    #: It is settled when the match starts.
    kind: Kind = "practice"
    #: Its place among the folder's matches by when it began, and by when it was last taken up.
    #: Higher is later, and 0 stands for anything that happened in format 1.
    begun: Order = 0
    played: Order = 0
    #: When it was last taken up. This is only ever shown.
    date: Annotated[datetime, Meta(tz=True)] | None = None


class SavedWindow(Struct, frozen=True, forbid_unknown_fields=True):
    """An open catch window. Times are in seconds."""

    seat: int
    length: Annotated[float, Meta(ge=1, le=60)]
    elapsed: Annotated[float, Meta(ge=0)] = 0
    #: The call or the catch that a bot will make, and when.
    bot_move: str = ""
    bot_move_time: float = 0


def counts(kind: Kind) -> bool:
    """Check whether a match of that kind goes into the statistics."""
    return kind in ("counted", "daily")


def earns(kind: Kind) -> bool:
    """Check whether a match of that kind earns stars and achievements, and so belongs to a profile."""
    return counts(kind) or kind == "tour"


def fresh_id(rng: Random | None = None) -> str:
    return f"{(rng or SystemRandom()).getrandbits(128):032x}"
