"""Where the current profile stands with its first tries at the deals of the day."""

from contextlib import suppress
from datetime import date

from game.errors import GameError
from game.records.daily import SEAT, day_of_seed
from game.records.record import Record
from game.stats.days import day_tried
from game.store import Store
from game.store.household import Household


class FirstTries:
    """A snapshot. The household may not have counted every record yet, so the records are asked too."""

    def __init__(self, store: Store, household: Household) -> None:
        self._store, self._household = store, household
        self._index = store.index()
        self._results = household.current_honors.days
        self._candidates: dict[date, list[str]] = {}
        for name in self._index.as_begun:
            if day := day_of_seed(self._index.entries[name].seed):
                self._candidates.setdefault(day, []).append(name)

    def stored(self, day: date) -> str | None:
        """The file of the first try, unless it has been deleted."""
        for name in self._candidates.get(day, ()):
            with suppress(GameError):
                record = self._store.read_match(name)
                mine = self._household.owners(record.players).get(SEAT) == self._household.current
                if mine and day_tried(record, self._index.identity(name)) == day:
                    return name
        return None

    def unfinished(self, day: date) -> str | None:
        if all(self._index.entries[name].over for name in self._candidates.get(day, ())):
            return None
        name = self.stored(day)
        return name if name and not self._index.entries[name].over else None

    def begun(self, day: date) -> bool:
        return day in self._results or self.stored(day) is not None


def others_try(record: Record, household: Household) -> str | None:
    """The profile whose try at the Tour or first try at a day this is, unless that is the current one."""
    if not (record.tour or (record.identity and record.identity.kind == "daily")):
        return None
    return next((key for key in household.owners(record.players).values() if key != household.current), None)


def is_secret(record: Record, store: Store, household: Household, today: date) -> bool:
    """Whether the record has the cards of a day on which the current profile's first try is still open."""
    day = record.day or (day_of_seed(record.seed) if record.seed < 0 else None)
    if day is None:
        return False
    tries = FirstTries(store, household)
    if name := tries.unfinished(day):
        return not record.identity or store.index().name_of(record.identity.id) != name
    return day >= today and not tries.begun(day)
