"""What is kept beside a hosted match, so that its guests find their seats again."""

from typing import Annotated

from msgspec import Meta, Struct, field

from game.records.cast import Portrait
from game.wording.language import LanguageCode


class Options(Struct, frozen=True):
    hints: bool = False
    locked: bool = False
    #: Seconds for which the table waits for a person before a bot plays. With 0 it waits for ever.
    turn_timer: Annotated[float, Meta(ge=0, le=86_400)] = 0


class SavedGuest(Struct):
    token: Annotated[str, Meta(min_length=32)]
    seat: int | None
    name: str = ""
    language: LanguageCode = "en"
    app: bool = False
    #: Whether this is the window that hosts the table.
    owner: bool = False
    portrait: Portrait | None = None
    #: The profile that the seat is credited to. If it is empty, the name decides.
    profile: str = ""


class SavedTable(Struct):
    code: Annotated[str, Meta(pattern="^[0-9A-Z]{6}\\Z")] | None = None
    port: Annotated[int, Meta(ge=0, le=65_535)] = 0
    #: The steps that earlier matches at this table have used up.
    steps_before: Annotated[int, Meta(ge=0, lt=2**50)] = 0
    chosen_seed: bool = False
    options: Options = field(default_factory=Options)
    guests: list[SavedGuest] = []
    #: The seats whose people the host has removed.
    removed: frozenset[int] = frozenset()
