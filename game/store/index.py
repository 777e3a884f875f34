"""Which matches are stored, in what order they were played, and which of them count.

All of it is read from the records. `index.cache` only saves reading those that have not changed.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache, cached_property
from random import Random

from msgspec import Struct, structs

from game.errors import GameError
from game.records.identity import Identity, counts, earns, fresh_id
from game.records.record import Record, replay
from game.store.files import UnreadableError

#: A file's size and the time of its last change, in nanoseconds.
Stamp = tuple[int, int]
NOT_ON_DISK: Stamp = (0, 0)
#: It puts a match of format 1 before all later ones.
_FORMAT_1 = Identity()
#: Of the matches in format 1, so many of the newest are replayed at once, for Continue to offer.
_REPLAYED_AT_ONCE = 4


class Entry(Struct, frozen=True, array_like=True):
    """What the index keeps of one record."""

    stamp: Stamp
    seed: int
    #: None in format 1.
    identity: Identity | None
    #: Whether the cards were known from the start.
    known_cards: bool
    #: Format 1 does not say whether a match is over, so this is None until the match has been replayed.
    over: bool | None

    @classmethod
    def of(cls, record: Record, stamp: Stamp) -> "Entry":
        over = record.stopped or (bool(record.won_by) if record.identity else None)
        return cls(stamp, record.seed, record.identity, record.known_cards, over)


class Indexer:
    """Keeps an entry for each file, and reads only those that have changed."""

    def __init__(self, cached: Mapping[str, Entry], read: Callable[[str], Record]) -> None:
        self.entries = dict(cached)
        #: The files that cannot be used, each with its stamp and the cause.
        self.faults: dict[str, tuple[Stamp, GameError]] = {}
        #: Those of the faults whose matches were unfinished when they could last be read.
        self.lost: set[str] = set()
        self._read = read

    def scan(self, stamps: Mapping[str, Stamp], most_reads: int | None) -> dict[str, Stamp]:
        """Follow the folder's files, the newest first. Return those that `most_reads` has left unread."""
        self.entries = {name: entry for name, entry in self.entries.items() if name in stamps}
        self.faults = {name: fault for name, fault in self.faults.items() if fault[0] == stamps.get(name)}
        names = sorted(stamps, reverse=True)
        known = {name: entry.stamp for name, entry in self.entries.items()}
        changed = [name for name in names if known.get(name) != stamps[name] and name not in self.faults]
        locked = [name for name, (_, cause) in self.faults.items() if isinstance(cause, UnreadableError)]
        for name in locked + changed[:most_reads]:
            self.read(name, stamps[name])
        for name in [name for name in names if name in self.entries][:_REPLAYED_AT_ONCE]:
            try:
                if self.entries[name].over is None:
                    self.note_replay(name, bool(replay(self._read(name)).winners))
            except GameError as error:
                self.note_fault(name, stamps[name], error)
        return {name: stamps[name] for name in changed[len(changed[:most_reads]) :]}

    def read(self, name: str, stamp: Stamp) -> None:
        try:
            self.entries[name] = Entry.of(self._read(name), stamp)
            self.faults.pop(name, None)
        except GameError as error:
            self.note_fault(name, stamp, error)

    def note_replay(self, name: str, over: bool) -> None:
        if (entry := self.entries.get(name)) and entry.over is None:
            self.entries[name] = structs.replace(entry, over=over)

    def note_fault(self, name: str, stamp: Stamp, cause: GameError) -> None:
        if (entry := self.entries.pop(name, None)) and entry.over is False:
            self.lost.add(name)
        self.faults[name] = stamp, cause


def original_name(name: str) -> str:
    """Return the name under which a match began. Version 0.1.0 renamed a resumed match to TIME_NAME."""
    return name.rpartition("_")[2]


@cache
def _id_in_format_1(name: str, seed: int) -> str:
    return fresh_id(Random(ascii((name, seed))))


class MatchIndex:
    """A snapshot of the matches, by file name."""

    def __init__(
        self,
        entries: Mapping[str, Entry],
        unreadable: Iterable[str],
        unread: Mapping[str, Stamp],
        deleted_seeds: frozenset[int],
    ) -> None:
        self.entries = entries
        #: The files that this snapshot has not got to. It is whole if there are none.
        self.unread = unread
        self._unreadable = list(unreadable)
        self._deleted_seeds = deleted_seeds
        #: The readable matches, in the order in which they began.
        self.as_begun = sorted(entries, key=lambda name: (self._order(name).begun, original_name(name)))
        self._first_with_seed = {entries[name].seed: name for name in reversed(self.as_begun)}

    def _order(self, name: str) -> Identity:
        return self.entries[name].identity or _FORMAT_1

    def identity(self, name: str) -> Identity:
        """Return a match's identity. One in format 1 has none stored, and counts if its seed was new."""
        entry = self.entries[name]
        if entry.identity:
            return entry.identity
        counted = self.is_first_use(name) and not entry.known_cards
        return Identity(_id_in_format_1(name, entry.seed), "counted" if counted else "practice")

    def played_at(self, name: str) -> datetime | None:
        """Return when the match was last taken up. Format 1 has that in the file's name alone."""
        entry = self.entries.get(name)
        with suppress(ValueError, OverflowError, OSError):
            if entry and entry.identity and entry.identity.date:
                return entry.identity.date.astimezone()
            return datetime.strptime(name[:15], "%Y%m%d-%H%M%S").replace(tzinfo=UTC).astimezone()
        return datetime.fromtimestamp(entry.stamp[1] / 1e9, UTC).astimezone() if entry else None

    def is_first_use(self, name: str) -> bool:
        seed = self.entries[name].seed
        return self._first_with_seed[seed] == name and seed not in self._deleted_seeds

    @cached_property
    def last_played_first(self) -> list[str]:
        return sorted(self.entries, key=lambda name: (self._order(name).played, name), reverse=True)

    @property
    def all_names(self) -> list[str]:
        """Every file, the last played first. An unreadable one goes last, unless it is the newest."""
        newest = max(self.entries, default="")
        unreadable = sorted(self._unreadable, reverse=True)
        return [
            *(name for name in unreadable if name > newest),
            *self.last_played_first,
            *(name for name in unreadable if name < newest),
        ]

    @property
    def unfinished(self) -> list[str]:
        """Matches that earn something come before the others, and within each the last played comes first."""
        names = [name for name in self.last_played_first if self.entries[name].over is False]
        return sorted(names, key=lambda name: not earns(self.identity(name).kind))

    @property
    def next_order(self) -> int:
        return 1 + max((self._order(name).played for name in self.entries), default=0)

    def has_used(self, seed: int) -> bool:
        return seed in self._first_with_seed or seed in self._deleted_seeds

    def live_match_with(self, seed: int) -> str | None:
        """Return the match with that seed that counts and may be unfinished, so that its cards are secret."""
        same = (name for name, entry in self.entries.items() if entry.seed == seed and not entry.over)
        return next((name for name in same if counts(self.identity(name).kind)), None)

    def name_of(self, match_id: str) -> str | None:
        return next((name for name in self.entries if match_id and self._order(name).id == match_id), None)
