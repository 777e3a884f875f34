"""What one profile has earned: stars, achievements, and results at the deals of the day."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

Margin = Annotated[int, Meta(ge=-200, le=200)]


class DayResult(Struct, frozen=True, omit_defaults=True):
    """How the first try at a deal of the day went. It is there from the moment that the try begins."""

    won: bool = False
    #: Whether it was played to its end. If not, it is under way, or was given up or deleted.
    finished: bool = False
    #: The player's result and the expert's, as `game.progress.daily.deal.margin` counts them.
    margin: Margin | None = None
    par: Margin | None = None
    hinted: bool = False
    #: Version 0.1.0 dealt a whole match, which has no margin and no par.
    whole_match: bool = False

    def __or__(self, other: "DayResult") -> "DayResult":
        """Combine two accounts of a day. The first finished result stands, and so does the first par."""
        result = other if other.finished and not self.finished else self
        return replace(result, par=other.par if self.par is None else self.par)


class Honors(Struct, frozen=True, omit_defaults=True):
    """What a profile has earned. It comes from the records, outlasts them, and only ever grows."""

    #: Each is a table of the Tour, a slash, and the star's number from 1.
    stars: frozenset[str] = frozenset()
    achievements: frozenset[str] = frozenset()
    days: dict[date, DayResult] = {}

    def __or__(self, other: "Honors") -> "Honors":
        days = other.days | {day: ours | other.days.get(day, ours) for day, ours in self.days.items()}
        return Honors(self.stars | other.stars, self.achievements | other.achievements, days)
