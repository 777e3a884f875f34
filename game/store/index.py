"""Which matches are stored, in what order they were played, and which of them count.

All of it is read from the records. `index.cache` only saves reading those that have not changed.
"""

from collections.abc import Mapping
from random import Random

from msgspec import Struct

from game.records.identity import Identity, counts, fresh_id
from game.records.record import Record, replay

#: A file's size and the time of its last change, in nanoseconds.
Stamp = tuple[int, int]
NOT_ON_DISK: Stamp = (0, 0)
#: It puts a match of format 1 before all later ones.
_FORMAT_1 = Identity()


class Entry(Struct, frozen=True, array_like=True):
    """What the index keeps of one record."""

    stamp: Stamp
    seed: int
    #: None in format 1.
    identity: Identity | None
    #: Whether the cards were known from the start.
    known_cards: bool
    over: bool

    @classmethod
    def of(cls, record: Record, stamp: Stamp) -> "Entry":
        """Format 1 does not say whether a match is over, so it is replayed. That may raise a `GameError`."""
        over = bool(record.conceded_by or (record.won_by if record.identity else replay(record).winners))
        return cls(stamp, record.seed, record.identity, record.known_cards, over)


def original_name(name: str) -> str:
    """The first release renamed a resumed match to TIME_NAME. These names sort by when the match began."""
    return name.rpartition("_")[2]


class MatchIndex:
    """A snapshot of the matches, by file name."""

    def __init__(
        self, entries: Mapping[str, Entry], unreadable: list[str], deleted_seeds: frozenset[int]
    ) -> None:
        self.entries = entries
        self._unreadable = unreadable
        self._deleted_seeds = deleted_seeds
        #: The readable matches, in the order in which they began.
        self.as_begun = sorted(entries, key=lambda name: (self._order(name).begun, original_name(name)))
        self._first_with_seed = {entries[name].seed: name for name in reversed(self.as_begun)}
        # The first release cannot see the newer matches, so it may have dealt one of their seeds again.
        self._first_with_seed |= {
            entry.seed: name
            for name, entry in entries.items()
            if entry.identity and counts(entry.identity.kind)
        }

    def _order(self, name: str) -> Identity:
        return self.entries[name].identity or _FORMAT_1

    def identity(self, name: str) -> Identity:
        """This is the migration from format 1, where a match counted if it was the first with its seed."""
        entry = self.entries[name]
        if entry.identity:
            return entry.identity
        counted = self.is_first_use(name) and not entry.known_cards
        match_id = fresh_id(Random(ascii((name, entry.seed))))
        return Identity(match_id, "counted" if counted else "practice")

    def is_first_use(self, name: str) -> bool:
        seed = self.entries[name].seed
        return self._first_with_seed[seed] == name and seed not in self._deleted_seeds

    @property
    def last_played_first(self) -> list[str]:
        return sorted(self.entries, key=lambda name: (self._order(name).played, name), reverse=True)

    @property
    def all_names(self) -> list[str]:
        """With the unreadable files, which go first if their names are the newest, and otherwise last."""
        newest = max(self.entries, default="")
        unreadable = sorted(self._unreadable, reverse=True)
        return [
            *(name for name in unreadable if name > newest),
            *self.last_played_first,
            *(name for name in unreadable if name < newest),
        ]

    @property
    def unfinished(self) -> list[str]:
        """Matches that count come before those that do not, and within each the last played comes first."""
        names = [name for name in self.last_played_first if not self.entries[name].over]
        return sorted(names, key=lambda name: not counts(self.identity(name).kind))

    @property
    def next_order(self) -> int:
        return 1 + max((self._order(name).played for name in self.entries), default=0)

    def has_used(self, seed: int) -> bool:
        return seed in self._first_with_seed or seed in self._deleted_seeds

    def live_match_with(self, seed: int) -> str | None:
        """The unfinished match that counts and has that seed, whose cards are therefore secret."""
        same = (name for name in self.unfinished if self.entries[name].seed == seed)
        return next((name for name in same if counts(self.identity(name).kind)), None)

    def name_of(self, match_id: str) -> str | None:
        return next((name for name in self.entries if match_id and self._order(name).id == match_id), None)
