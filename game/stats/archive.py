"""The stored matches with their digests, which are made on demand and kept in a disposable cache."""

from datetime import UTC, datetime

from msgspec import Struct

from game import __version__
from game.errors import GameError
from game.stats.digest import Digest, digest
from game.store import Stamp, Store, original_name, read_record

#: Raise the number when a digest changes its meaning.
_VERSION = f"{__version__}/1"


class _Cache(Struct):
    version: str
    entries: dict[str, tuple[Stamp, Digest]]


class Archive:
    def __init__(self, store: Store) -> None:
        self.store = store
        #: By file name. None stands for a file that cannot be replayed.
        self.digests: dict[str, Digest | None] = {}
        self._stamps = store.match_stamps()
        cache = store.read_cache(_Cache)
        entries = cache.entries if cache and cache.version == _VERSION else {}
        for name, (stamp, known) in entries.items():
            if self._stamps.get(name) == stamp:
                self.digests[name] = known
        self._unsaved = len(entries) != len(self.digests)

    @property
    def names(self) -> list[str]:
        """The matches' file names, the last played first."""
        return list(self._stamps)

    @property
    def names_as_begun(self) -> list[str]:
        return sorted(self._stamps, key=original_name)

    def read(self, name: str) -> None:
        try:
            self.digests[name] = digest(read_record(self.store.matches / name))
            self._unsaved = True
        except GameError:
            self.digests[name] = None

    def played_at(self, name: str) -> datetime:
        """When the match was begun or last resumed, in local time.

        It is read from the file's name if possible, because copying a folder changes its files' times.
        """
        try:
            return datetime.strptime(name[:15], "%Y%m%d-%H%M%S").replace(tzinfo=UTC).astimezone()
        except (ValueError, OverflowError, OSError):
            return datetime.fromtimestamp(self._stamps[name][1] / 1e9, UTC).astimezone()

    def save(self) -> None:
        if self._unsaved:
            entries = {name: (self._stamps[name], known) for name, known in self.digests.items() if known}
            self.store.save_cache(_Cache(_VERSION, entries))
            self._unsaved = False

    def delete(self, name: str) -> None:
        self.store.delete_match(name)
        del self._stamps[name]
        self.digests.pop(name, None)
        self._unsaved = bool(self.digests)
        self.save()

    def delete_all(self) -> None:
        self.digests.clear()
        self._unsaved = False
        try:
            self.store.delete_matches()
        finally:
            self._stamps = self.store.match_stamps()
