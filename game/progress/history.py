"""The stored matches with their summaries, and the catch-up that brings their honors into the profiles."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from time import perf_counter

from msgspec import Struct
from msgspec.structs import replace

from game import __version__
from game.errors import GameError
from game.progress.profiles.file import Profiles
from game.progress.statistics import Statistics, statistics_of
from game.progress.summary import Summary, summarize
from game.records.identity import Kind, earns
from game.records.record import replaying
from game.store import Store
from game.store.index import NOT_ON_DISK, MatchIndex, Stamp

#: Raise the number when a summary changes its meaning, or a match comes to earn something else.
_VERSION = f"{__version__}/7"
#: A look reads no more changed files than this, and leaves the others to the catch-up.
_READ_AT_ONCE = 30
#: Summaries between two saves of the cache, so that closing the window loses little.
_BATCH = 250


class _Cache(Struct):
    version: str
    summaries: dict[str, tuple[Stamp, Summary]]


class History:
    """Counts every match once in each run, so that lost honors come back. Only a changed one is replayed.

    Matches go by their file names.
    """

    def __init__(self, store: Store, profiles: Profiles) -> None:
        self._store, self._profiles = store, profiles
        #: None until the cache has been read, which the launch does not wait for.
        self._loaded: dict[str, tuple[Stamp, Summary]] | None = None
        self._unsaved = 0
        self._counted: dict[str, tuple[Stamp, Kind]] = {}
        self._unplayable: set[str] = set()
        self._index: MatchIndex | None = None

    @property
    def index(self) -> MatchIndex:
        """The matches as they were at the last look."""
        return self._index or self.look()

    def look(self) -> MatchIndex:
        """Find the matches that are new or have changed."""
        self._index = index = self._store.index(_READ_AT_ONCE)
        self._unread = list(index.unread)[::-1]
        # The next one is last. Going back in time, a lost profile returns under its latest name.
        self._uncounted = [
            name
            for name in reversed(index.last_played_first)
            if self._counted.get(name) != self._state(name) or index.entries[name].stamp == NOT_ON_DISK
        ]
        self._work = self._catching_up()
        return index

    def _state(self, name: str) -> tuple[Stamp, Kind]:
        return self.index.entries[name].stamp, self.index.identity(name).kind

    @property
    def waiting(self) -> int:
        """How many matches are still to be counted."""
        return len(self.index.unread) + len(self._uncounted)

    def hurry(self, names: list[str]) -> None:
        """Have the catch-up take these matches next."""
        if self.waiting:
            self._uncounted.sort(key=names.__contains__)

    def catch_up(self, seconds: float) -> None:
        """Count waiting matches for about that long. It always gets at least a small step further."""
        deadline = perf_counter() + seconds
        while self.waiting and next(self._work, False) and perf_counter() < deadline:
            pass

    def _catching_up(self) -> Iterator[bool]:
        """Do all that is waiting, and yield after each step of about a millisecond."""
        while self._unread:
            name = self._unread.pop()
            self._store.indexer.read(name, self.index.unread[name])
            yield True
        if self.index.unread:
            self.look()
            return
        while self._uncounted:
            name = self._uncounted[-1]
            yield from self._counting(name)
            self._uncounted.remove(name)
            if self._unsaved >= (_BATCH if self._uncounted else 1):
                self._save()
            # Only now is it known which of the matches in format 1 are over.
            if not self._uncounted and self._index_is_behind():
                self.look()
            yield True

    def _index_is_behind(self) -> bool:
        now = self._store.indexer.entries
        return any(
            entry.over is None and now.get(name) != entry for name, entry in self.index.entries.items()
        )

    def count(self, names: Iterable[str]) -> None:
        """Count these matches now, if they have changed."""
        self.look()
        for name in set(names).intersection(self._uncounted):
            for _step in self._counting(name):
                pass
            self._uncounted.remove(name)

    def _counting(self, name: str) -> Iterator[bool]:
        stamp, identity = self.index.entries[name].stamp, self.index.identity(name)
        if stamp == NOT_ON_DISK or not self._known(name):
            try:
                record = self._store.read_match(name)
                for match in replaying(record):  # noqa: B007
                    yield True
            except GameError as error:
                self._unplayable.add(name)
                if self.index.entries[name].over is None:
                    self._store.indexer.note_fault(name, stamp, error)
            else:
                self._summaries[name] = stamp, summarize(record, match, identity)
                self._unsaved += 1
        # Whether a match in format 1 counts depends on the earlier ones, so it waits until all are read.
        if self.index.unread and not self.index.entries[name].identity:
            return
        if summary := self._known(name):
            self._store.indexer.note_replay(name, summary.over)
            if earns(identity.kind):
                earned = [(credit.who, credit.honors) for credit in summary.credits]
                self._profiles.change(self._profiles.household.credited(summary.everybody, earned, name))
        self._counted[name] = stamp, identity.kind

    @property
    def _summaries(self) -> dict[str, tuple[Stamp, Summary]]:
        if self._loaded is None:
            cache = self._store.read_cache(_Cache, self._store.summaries_cache)
            self._loaded = cache.summaries if cache and cache.version == _VERSION else {}
        return self._loaded

    def _known(self, name: str) -> Summary | None:
        entry, known = self.index.entries.get(name), self._summaries.get(name)
        return known[1] if entry and known and known[0] == entry.stamp else None

    def _save(self) -> None:
        """Save the summaries of the matches that are still there, and what the index has learned."""
        kept = {
            name: known
            for name, known in self._summaries.items()
            if (name in self.index.entries or name in self.index.unread) and known[0] != NOT_ON_DISK
        }
        self._store.save_cache(_Cache(_VERSION, kept), self._store.summaries_cache)
        self._store.save_index()
        self._unsaved = 0

    def summary(self, name: str) -> Summary | None:
        """Return a match's summary with its people as they are now, or None if there is none yet."""
        if (known := self._known(name)) is None:
            return None
        identity = self.index.identity(name)
        everybody = self._profiles.household.as_they_are_now(known.everybody, name, earns(identity.kind))
        return replace(known, identity=identity, everybody=everybody)

    def is_unreadable(self, name: str) -> bool:
        return not self._known(name) and (name in self._unplayable or name not in self.index.entries)

    def statistics(self) -> dict[str, Statistics]:
        return statistics_of(filter(None, map(self.summary, self.index.as_begun)))

    def unfinished_try(self, table_id: str, profile: str) -> str | None:
        """Return the match that a profile has left unfinished at one of the Tour's tables."""
        for name in self._store.index().unfinished:
            with suppress(GameError):
                record = self._store.read_match(name)
                owners = self._profiles.household.owners(record.players, name)
                if record.tour == table_id and profile in owners.values():
                    return name
        return None

    def tables_tried(self, profile: str) -> list[str]:
        """Return the id of the Tour's table for each try that a profile has finished or given up."""
        return [
            summary.tour
            for name in self.index.as_begun
            if (summary := self._known(name))
            and summary.tour
            and summary.over
            and profile in self._profiles.household.owners(summary.players, name).values()
        ]

    def delete(self, name: str) -> None:
        """Delete a match, once what it has earned is safe in the profiles' file."""
        # This reads the files that a look would leave for later.
        self._store.index()
        self.count([name])
        self._profiles.secure_honors()
        self._store.delete_match(name)
        self._forget_deleted()

    def delete_all(self) -> Generator[float, None, None]:
        """Delete every match, once their honors are safe. Yields the share that is counted."""
        self.look()
        matches = self.waiting
        while self.waiting:
            self.catch_up(0)
            yield max(0, 1 - self.waiting / matches)
        self._profiles.secure_honors()
        try:
            self._store.delete_matches()
        finally:
            self._forget_deleted()

    def _forget_deleted(self) -> None:
        self.look()
        if self.index.entries:
            self._save()
