"""What the game remembers between launches, apart from matches."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType, field, to_builtins

from game.host.timings import Timings
from game.records.lineup import Lineup
from game.rules import Rules, is_format_1
from game.store.merging import Merger, merge_by_name, merge_sets
from game.store.versioned import Versioned
from game.wording.language import LanguageCode

Sorting = Literal["color", "number", "none"]
Percent = Annotated[int, Meta(ge=0, le=100)]
Cloth = Literal["lagoon", "dusk", "forest", "contrast"]


class Settings(Versioned, frozen=True):
    format: Literal[1, 2] = 1
    effects_volume: Percent = 80
    music_volume: Percent = 50
    fullscreen: bool = False
    speed: Annotated[float, Meta(ge=0.5, le=3)] = 1.0
    catch_window: Annotated[int, Meta(ge=2, le=10)] = 3
    sorting: Sorting = "color"
    table: Cloth = "lagoon"
    reactions: bool = True
    #: None follows the system.
    language: LanguageCode | None = None
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100
    reduced_motion: bool = False
    auto_call: bool = False
    speech: bool = False
    #: The scancode of each command that the player has moved to another key.
    keys: dict[str, int] = field(default_factory=dict)
    #: Whether the lessons have been offered.
    welcomed: bool = False
    #: The lessons and puzzles that have been completed.
    completed: frozenset[str] = frozenset()
    house_rules: dict[str, Rules] = field(default_factory=dict)
    #: The last unnamed rules that were set aside in setup. Until there are some, the file has no such key.
    mix: Rules | UnsetType = UNSET
    lineup: Lineup = field(default_factory=Lineup)

    @property
    def timings(self) -> Timings:
        return Timings(self.speed, self.catch_window, self.auto_call)

    @property
    def format_needed(self) -> int:
        every = (self.lineup.rules, *self.house_rules.values())
        plain = all(player.fits_format_1 for player in self.lineup.players)
        return 1 if plain and all(is_format_1(to_builtins(rules)) for rules in every) else 2

    def name_of(self, rules: Rules) -> str | None:
        """What the player has called these rules."""
        return next((name for name, saved in self.house_rules.items() if saved == rules), None)


#: The settings in which two running copies of the game keep each other's changes.
MERGERS: dict[str, Merger] = {"completed": merge_sets, "house_rules": merge_by_name}
