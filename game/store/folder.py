"""The player's data folder."""

import os
import time
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakSet
from zlib import crc32

import msgspec
from platformdirs import user_data_path

from game.errors import GameError, RecordError
from game.records.record import Record, dumps, loads, parse_json, replay
from game.records.salvage import salvage
from game.records.sharing import shareable
from game.store.files import export, export_folders, read_bytes, remove, unique_stem, write_atomically
from game.store.index import NOT_ON_DISK, Entry, Indexer, MatchIndex, Stamp, original_name
from game.store.match_file import MatchFile
from game.store.news import DroppedValues, Forked, News, refuse
from game.store.stored_file import StoredFile
from game.store.writer import Writer

Stored = TypeVar("Stored", bound=msgspec.Struct)
#: In seconds. A draft is a half-written file, and a younger one may belong to another copy of the game.
_STALE_DRAFT_AGE = 600
TABLE_SUFFIX = ".table"
#: Version 0.2.0 left these behind. They name the people of matches that may have been deleted since.
_OLD_CACHES = ("digests.cache", "honors.cache")


class _IndexCache(msgspec.Struct):
    entries: dict[str, Entry]


class _UsedSeeds(msgspec.Struct, frozen=True):
    """The seeds of deleted matches. Deleting a match does not make its cards unknown again."""

    seeds: frozenset[int] = frozenset()


class _Checked(msgspec.Struct):
    """A cache with its checksum. A changed value could otherwise pass for what a record says."""

    checksum: int
    contents: msgspec.Raw


def table_path(match: Path) -> Path:
    """Return the file beside a hosted match that holds its guests' tokens."""
    return match.with_suffix(TABLE_SUFFIX)


def _delete(path: Path) -> None:
    """Delete a file, and any draft of it that a crash left behind."""
    remove(path)
    for draft in path.parent.glob(".*.tmp"):
        if draft.name.startswith(f".{path.name}."):
            remove(draft)


def _write_if_possible(path: Path, content: msgspec.Struct) -> None:
    """Write a file that the game can do without, and ignore a failure."""
    with suppress(OSError):
        write_atomically(path, msgspec.json.encode(content))


def _write_cache(path: Path, cache: msgspec.Struct) -> None:
    contents = msgspec.json.encode(cache)
    _write_if_possible(path, _Checked(crc32(contents), msgspec.Raw(contents)))


class Store:
    def __init__(self, root: Path | None = None) -> None:
        self.root = root or user_data_path("down-to-one", appauthor=False)
        self.matches = self.root / "matches"
        self.settings = self.root / "settings.json"
        self.profiles = self.root / "profiles.json"
        self.index_cache = self.root / "index.cache"
        self.summaries_cache = self.root / "summaries.cache"
        self.placement = self.root / "window.json"
        self.network = self.root / "network.json"
        self.damaged = self.root / "damaged"
        self.logs = self.root / "logs"
        self.writer = Writer()
        #: Messages for the player, oldest first. The window removes those that it has shown.
        self.news: deque[News] = deque()
        #: The file names of the matches that have been begun or taken up since the launch.
        self.opened: set[str] = set()
        self._files: WeakSet[MatchFile] = WeakSet()
        self._reported: set[tuple[Path, tuple[str, ...]]] = set()
        self._seeds_file = StoredFile(self.root / "used-seeds.json", _UsedSeeds, self.writer, self.news)
        self._deleted_seeds: frozenset[int] = frozenset()
        self._indexer: Indexer | None = None
        self._cached_entries: dict[str, Entry] = {}

    def close(self) -> bool:
        """Finish the writes, and say whether everything is saved."""
        saved = self.writer.close()
        self._files.clear()
        self._indexer = None
        return saved

    @cached_property
    def export_folders(self) -> list[Path]:
        return export_folders()

    def new_match_path(self) -> Path:
        return self.matches / f"{unique_stem()}.json"

    def match_file(self, path: Path, record: Record | None) -> MatchFile:
        """Return the file to save a match in. `record` is what `read_match` gave, or None for a new match."""
        file = next((file for file in self._files if file.path == path and file.record is record), None)
        file = file or MatchFile(path, record, self.writer, self.root, self._fork)
        self._files.add(file)
        self.opened.add(path.name)
        return file

    def _fork(self) -> Path:
        path = self.new_match_path()
        self.news.append(Forked(path))
        return path

    def _unsaved(self) -> dict[str, Record]:
        return {file.path.name: file.record for file in self._files if file.unsaved and file.record}

    def unsaved_cause(self) -> OSError | None:
        """Return why the disk has refused the latest moves of a match, if it has."""
        return self.writer.trouble() if self._unsaved() else None

    def read_match(self, name: str) -> Record:
        if record := self._unsaved().get(name):
            return record
        dropped: list[str] = []
        record = loads(read_bytes(self.matches / name), dropped)
        self._report_dropped(self.matches / name, dropped)
        return record

    def _report_dropped(self, path: Path, dropped: list[str]) -> None:
        """Tell the player of a file's bad values once, however often it is read."""
        if dropped and (path, tuple(dropped)) not in self._reported:
            self._reported.add((path, tuple(dropped)))
            self.news.append(DroppedValues(path, dropped))

    def latest_match_path(self) -> Path | None:
        """Return the file of the match that was played last."""
        self.writer.wait()
        return next(
            (
                self.matches / name
                for name in self.index().last_played_first
                if (self.matches / name).exists()
            ),
            None,
        )

    @property
    def indexer(self) -> Indexer:
        if self._indexer is None:
            cache = self.read_cache(_IndexCache, self.index_cache)
            self._cached_entries = cache.entries if cache else {}
            self._indexer = Indexer(self._cached_entries, self.read_match)
            self._deleted_seeds |= self._seeds_file.read().seeds
        return self._indexer

    def index(self, most_reads: int | None = None) -> MatchIndex:
        """Return the matches as they are now, with the moves that the disk has not taken yet.

        With `most_reads`, no more than that many changed files are read, and the index names the others.
        """
        indexer, unsaved = self.indexer, self._unsaved()
        stamps = {name: stamp for name, stamp in self.stamps().items() if name not in unsaved}
        unread = indexer.scan(stamps, most_reads)
        self.save_index()
        entries = indexer.entries | {name: Entry.of(record, NOT_ON_DISK) for name, record in unsaved.items()}
        return MatchIndex(entries, indexer.faults, unread, self._deleted_seeds)

    def save_index(self) -> None:
        if self.indexer.entries != self._cached_entries:
            self._cached_entries = dict(self.indexer.entries)
            self.save_cache(_IndexCache(self._cached_entries), self.index_cache)

    def refuse_lost_matches(self) -> None:
        """Report the unreadable files that Continue might have offered. Older ones stay in the history."""
        indexer = self.indexer
        newest = max((*indexer.entries, *self._unsaved()), default="")
        for name, (_stamp, cause) in list(indexer.faults.items()):
            if name > newest or name in indexer.lost:
                del indexer.faults[name]
                self.refuse(self.matches / name, cause)

    def stamps(self) -> dict[str, Stamp]:
        """Return the stamp of each match's file, by its name."""
        stamps = {}
        with suppress(OSError), os.scandir(self.matches) as files:
            for file in files:
                with suppress(OSError):
                    if file.name.endswith(".json"):
                        status = file.stat()
                        stamps[file.name] = status.st_size, status.st_mtime_ns
        return stamps

    def export_match(self, name: str) -> Path:
        stem = f"down-to-one-{Path(original_name(name)).stem[:15]}"
        record = self.read_match(name)
        shared = shareable(record, replay(record))
        if shared is None:
            raise RecordError("no round of it is finished yet")
        return export(msgspec.json.format(dumps(shared)) + b"\n", self.export_folders[0], stem, ".json")

    def delete_match(self, name: str) -> None:
        """Delete a match. The caches go first, so that a crash cannot leave its summary behind."""
        index = self.index()
        if name in index.entries and index.is_first_use(name):
            self._use_up([index.entries[name].seed])
        self.writer.wait()
        with self.writer.job_lock:
            self._delete_caches()
            _delete(self.matches / name)
            _delete(table_path(self.matches / name))
            for file in self._files:
                file.deleted |= file.path.name == name

    def delete_matches(self) -> None:
        self._use_up([entry.seed for entry in self.index().entries.values()])
        self.writer.wait()
        with self.writer.job_lock:
            self._delete_caches()
            for pattern in ("*.json", f"*{TABLE_SUFFIX}", ".*.tmp"):
                for path in list(self.matches.glob(pattern)):
                    remove(path)
            for file in self._files:
                file.deleted = True

    def _use_up(self, seeds: list[int]) -> None:
        self._deleted_seeds |= frozenset(seeds)
        self._seeds_file.save(_UsedSeeds(self._deleted_seeds))

    def _delete_caches(self) -> None:
        for path in (self.summaries_cache, self.index_cache):
            _delete(path)

    def refuse(self, path: Path, cause: GameError) -> None:
        """Report a file that cannot be used, and set it aside if it is damaged."""
        self.news.append(refuse(path, cause, self.root))

    def sweep(self) -> None:
        """Remove what killed games left half written, and the caches that no longer serve."""
        for name in _OLD_CACHES:
            with suppress(OSError):
                _delete(self.root / name)
        for folder in (self.root, self.root / "last-good", self.matches, self.logs):
            with suppress(OSError):
                for draft in folder.glob(".*.tmp"):
                    if time.time() - draft.stat().st_mtime > _STALE_DRAFT_AGE:
                        draft.unlink()

    def read_cache(self, kind: type[Stored], path: Path) -> Stored | None:
        """Return a cache, or None if it is missing or spoiled. It may have any size."""
        with suppress(OSError, GameError, ValueError, RecursionError):
            if path.is_file():
                cache = msgspec.json.decode(path.read_bytes(), type=_Checked)
                if crc32(bytes(cache.contents)) == cache.checksum:
                    return msgspec.json.decode(cache.contents, type=kind)
        return None

    def save_cache(self, cache: msgspec.Struct, path: Path) -> None:
        self.writer.put(path, partial(_write_cache, path, cache))

    def read_placement(self, kind: type[Stored]) -> Stored | None:
        """Return where the window was last, if that is known."""
        try:
            return salvage(parse_json(read_bytes(self.placement)), kind, dropped=[])
        except GameError:
            return None

    def save_placement(self, placement: msgspec.Struct) -> None:
        self.writer.put(self.placement, partial(_write_if_possible, self.placement, placement))

    def read_private(self, kind: type[Stored], path: Path) -> Stored | None:
        """Read a file that holds tokens, and report what cannot be used. Return None if there is none."""
        if not path.exists():
            return None
        dropped: list[str] = []
        try:
            content = salvage(parse_json(read_bytes(path)), kind, dropped)
        except GameError as error:
            self.refuse(path, error)
            return None
        self._report_dropped(path, dropped)
        return content

    def save_private(self, content: msgspec.Struct, path: Path) -> None:
        """Save a file that holds tokens."""
        self.writer.put(path, partial(write_atomically, path, msgspec.json.encode(content), private=True))

    def save_crash_log(self, report: str) -> Path:
        path = self.logs / f"crash-{datetime.now(UTC):%Y%m%d-%H%M%S}.log"
        write_atomically(path, report.encode(errors="backslashreplace"))
        return path
