"""The profiles of the people who play at this computer, and what each of them has earned."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.records.cast import Character, Portrait
from game.records.record import MAX_NAME, Player
from game.store.merging import Merger, merge_entries
from game.store.settings_file import Versioned
from game.wording.names import numbered

Name = Annotated[str, Meta(max_length=MAX_NAME)]
#: The profile of somebody who plays alone and has given no name.
NAMELESS = "seat:0"


class Profile(Struct, frozen=True, omit_defaults=True):
    name: Name = ""
    portrait: Portrait | None = None


class DayResult(Struct, frozen=True):
    """How the first try at a deal of the day went."""

    won: bool


class Honors(Struct, frozen=True, omit_defaults=True):
    """It is derived from the records, and kept so that it outlasts them. It only ever grows."""

    #: Each is a table of the Tour, a slash, and the star's number from 1.
    stars: frozenset[str] = frozenset()
    achievements: frozenset[str] = frozenset()
    days: dict[date, DayResult] = {}

    def __or__(self, other: "Honors") -> "Honors":
        return Honors(
            self.stars | other.stars, self.achievements | other.achievements, other.days | self.days
        )


class Household(Versioned, frozen=True):
    format: Literal[2] = 2
    #: Both are by the profile's id, which stays the same when the profile is renamed.
    profiles: dict[str, Profile] = field(default_factory=dict)
    honors: dict[str, Honors] = field(default_factory=dict)
    #: Whose Tour and deal of the day the menu opens.
    current: str = NAMELESS
    #: The names that have been given to bots.
    bot_names: dict[Character, Name] = field(default_factory=dict)

    @property
    def format_needed(self) -> int:
        return self.format

    def player(self, profile_id: str) -> Player:
        profile = self.profiles.get(profile_id, Profile())
        return Player(profile.name, portrait=profile.portrait, profile=profile_id)

    def honors_of(self, profile_id: str) -> Honors:
        return self.honors.get(profile_id, Honors())

    def awarded(self, earned: dict[str, Honors]) -> "Household":
        earned = {key: honors for key, honors in earned.items() if honors != Honors()}
        return replace(self, honors=_merge_honors({}, self.honors, earned))


def profile_ids(players: Sequence[Player]) -> dict[int, str]:
    """The profile of each person, by seat. A record that names none goes by the name, or else the seat."""
    people = [seat for seat, player in enumerate(players) if not player.bot]
    names = numbered([players[seat].name.strip() for seat in people])
    return {
        seat: players[seat].profile
        or (f"name:{name.casefold()}" if name else f"seat:{seat}" if len(people) > 1 else NAMELESS)
        for seat, name in zip(people, names, strict=True)
    }


def _merge_honors(_base: object, ours: dict[str, Honors], theirs: dict[str, Honors]) -> dict[str, Honors]:
    return {key: ours.get(key, Honors()) | theirs.get(key, Honors()) for key in ours | theirs}


#: The fields in which two running copies of the game keep each other's changes.
MERGERS: dict[str, Merger] = {"profiles": merge_entries, "honors": _merge_honors, "bot_names": merge_entries}
