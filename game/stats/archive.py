"""The stored matches with their digests, which are made on demand and kept in a disposable cache."""

from contextlib import suppress
from datetime import UTC, datetime

from msgspec import Struct
from msgspec.structs import replace

from game import __version__
from game.errors import GameError
from game.records.identity import counts
from game.stats.digest import Digest, digest
from game.store import Store
from game.store.index import NOT_ON_DISK, Stamp

#: Raise the number when a digest changes its meaning.
_VERSION = f"{__version__}/3"


class _Cache(Struct):
    version: str
    entries: dict[str, tuple[Stamp, Digest]]


class Archive:
    def __init__(self, store: Store) -> None:
        self.store = store
        #: By file name. None stands for a file that cannot be replayed.
        self.digests: dict[str, Digest | None] = {}
        store.writer.wait()
        self.index = store.index()
        #: The matches' file names, the last played first.
        self.names = self.index.all_names
        cache = store.read_cache(_Cache, store.cache)
        entries = cache.entries if cache and cache.version == _VERSION else {}
        for name, (stamp, known) in entries.items():
            if name in self.index.entries and self.index.entries[name].stamp == stamp != NOT_ON_DISK:
                self.digests[name] = replace(known, identity=self.index.identity(name))
        self._unsaved = len(entries) != len(self.digests)

    def read(self, name: str) -> None:
        self.digests[name] = None
        if name in self.index.entries:
            with suppress(GameError):
                self.digests[name] = digest(self.store.read_match(name), self.index.identity(name))
                self._unsaved = True

    def shown(self, name: str) -> Digest | None:
        """The digest as the history shows it, with the names that its people have now."""
        match = self.digests.get(name)
        if not match or not counts(match.identity.kind):
            return match
        return replace(match, players=self.store.household.as_named_now(match.players))

    def played_at(self, name: str) -> datetime | None:
        """When the match was last taken up, in local time. Format 1 has that in the file's name alone."""
        entry = self.index.entries.get(name)
        with suppress(ValueError, OverflowError, OSError):
            if entry and entry.identity and entry.identity.date:
                return entry.identity.date.astimezone()
            return datetime.strptime(name[:15], "%Y%m%d-%H%M%S").replace(tzinfo=UTC).astimezone()
        return datetime.fromtimestamp(entry.stamp[1] / 1e9, UTC).astimezone() if entry else None

    def save(self) -> None:
        if self._unsaved:
            entries = {
                name: (self.index.entries[name].stamp, known) for name, known in self.digests.items() if known
            }
            self.store.save_cache(_Cache(_VERSION, entries), self.store.cache)
            self._unsaved = False

    def delete(self, name: str) -> None:
        self.store.delete_match(name)
        self.names.remove(name)
        self.digests.pop(name, None)
        self._unsaved = bool(self.digests)
        self.save()

    def delete_all(self) -> None:
        self.digests.clear()
        self._unsaved = False
        try:
            self.store.delete_matches()
        finally:
            self.index = self.store.index()
            self.names = self.index.all_names
