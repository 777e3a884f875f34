"""The player's data folder."""

import os
import time
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakSet
from zlib import crc32

import msgspec
from platformdirs import user_data_path

from game.errors import GameError, NewerFormatError, RecordError
from game.records.record import Record, loads, parse_json, replay
from game.records.salvage import salvage
from game.records.sharing import shareable
from game.store.exports import export_folder, export_record
from game.store.files import UnreadableError, move, read_bytes, remove, write_atomically
from game.store.household import Household
from game.store.index import NOT_ON_DISK, Entry, MatchIndex, Stamp, original_name
from game.store.indexer import IndexCache, scan
from game.store.match_file import MatchFile
from game.store.news import DroppedValues, Forked, News, Refused
from game.store.used_seeds import UsedSeeds
from game.store.writer import Writer

Stored = TypeVar("Stored", bound=msgspec.Struct)
#: In seconds. A draft is a half-written file, and a younger one may belong to another copy of the game.
_STALE_DRAFT_AGE = 600
TABLE_SUFFIX = ".table"


class _Checked(msgspec.Struct):
    """A cache with its checksum. A changed value could otherwise pass for what a record says."""

    checksum: int
    contents: msgspec.Raw


def table_path(match: Path) -> Path:
    """Beside a match that is played over the network, this file holds its guests' tokens."""
    return match.with_suffix(TABLE_SUFFIX)


def _unique_stem() -> str:
    """A file name that sorts by age. Its random part keeps two running games from choosing the same one."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{os.urandom(2).hex()}"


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
        self.cache = self.root / "digests.cache"
        #: The first release overwrites this file with its own kind of digests, so it is only ever deleted.
        self._old_cache = self.root / "summaries.cache"
        self.index_cache = self.root / "index.cache"
        self.honors_cache = self.root / "honors.cache"
        self.placement = self.root / "window.json"
        self.network = self.root / "network.json"
        self.damaged = self.root / "damaged"
        self.logs = self.root / "logs"
        #: Where exports go. None stands for the user's Documents or Downloads.
        self.exports: Path | None = None
        self.writer = Writer()
        #: The profiles as this game has them now. Whoever reads or changes their file sets it.
        self.household = Household()
        #: Messages for the player, oldest first. The window removes those that it has shown.
        self.news: deque[News] = deque()
        #: The file names of the matches that have been begun or taken up since the launch.
        self.opened: set[str] = set()
        self._files: WeakSet[MatchFile] = WeakSet()
        self._reported: set[tuple[Path, tuple[str, ...]]] = set()
        self._deleted_seeds = UsedSeeds(self.root, self.writer, self.refuse, self._report_dropped)
        self._lost: dict[str, GameError] = {}
        self._entries: dict[str, Entry] | None = None

    def close(self) -> bool:
        """Finish the writes, and say whether everything is saved."""
        saved = self.writer.close()
        self._files.clear()
        self._entries = None
        return saved

    def new_match_path(self) -> Path:
        return self.matches / f"{_unique_stem()}.json"

    def match_file(self, path: Path, record: Record | None) -> MatchFile:
        """`record` is what `read_match` gave for `path`, or None for a new match."""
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
        """Why the disk has refused the latest moves of a match, if it has."""
        return self.writer.trouble() if self._unsaved() else None

    def read_match(self, name: str) -> Record:
        if record := self._unsaved().get(name):
            return record
        dropped: list[str] = []
        record = loads(read_bytes(self.matches / name), dropped)
        self._report_dropped(self.matches / name, dropped)
        return record

    def _report_dropped(self, path: Path, dropped: list[str]) -> None:
        """A file is read many times, but the player is told of its bad values once."""
        if dropped and (path, tuple(dropped)) not in self._reported:
            self._reported.add((path, tuple(dropped)))
            self.news.append(DroppedValues(path, dropped))

    def latest_match_path(self) -> Path | None:
        """The file of the match that was played last."""
        self.writer.wait()
        return next(
            (
                self.matches / name
                for name in self.index().last_played_first
                if (self.matches / name).exists()
            ),
            None,
        )

    def index(self) -> MatchIndex:
        """The matches as they are now, with the moves that the disk has not taken yet."""
        if self._entries is None:
            cache = self.read_cache(IndexCache, self.index_cache)
            self._entries = cache.entries if cache else {}
        known, unsaved = self._entries, self._unsaved()
        stamps = {name: stamp for name, stamp in self._stamps().items() if name not in unsaved}
        self._entries, faults = scan(stamps, known, self.read_match)
        if self._entries != known:
            self.save_cache(IndexCache(self._entries), self.index_cache)
        entries = self._entries | {name: Entry.of(record, NOT_ON_DISK) for name, record in unsaved.items()}
        newest = max(entries, default="")
        self._lost = {
            name: cause
            for name, cause in faults.items()
            if name > newest or name in self._lost or (name in known and not known[name].over)
        }
        return MatchIndex(entries, list(faults), self._deleted_seeds.read())

    def refuse_lost_matches(self) -> None:
        """Report the unreadable files that Continue might have offered. Older ones stay in the history."""
        for name, cause in self._lost.items():
            self.refuse(self.matches / name, cause)
        self._lost = {}

    def _stamps(self) -> dict[str, Stamp]:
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
        return export_record(shared, self.exports or export_folder(), stem)

    def delete_match(self, name: str) -> None:
        """The caches are deleted first, so that a crash cannot leave the match's summary behind."""
        index = self.index()
        if name in index.entries and index.is_first_use(name):
            self._deleted_seeds.add([index.entries[name].seed])
        self.writer.wait()
        with self.writer.job_lock:
            self._delete_caches()
            _delete(self.matches / name)
            _delete(table_path(self.matches / name))
            for file in self._files:
                file.deleted |= file.path.name == name

    def delete_matches(self) -> None:
        self._deleted_seeds.add(entry.seed for entry in self.index().entries.values())
        self.writer.wait()
        with self.writer.job_lock:
            self._delete_caches()
            for pattern in ("*.json", f"*{TABLE_SUFFIX}", ".*.tmp"):
                for path in list(self.matches.glob(pattern)):
                    remove(path)
            for file in self._files:
                file.deleted = True

    def _delete_caches(self) -> None:
        for path in (self.cache, self._old_cache, self.index_cache, self.honors_cache):
            _delete(path)

    def set_aside(self, path: Path) -> Path:
        self.damaged.mkdir(exist_ok=True)
        return move(path, self.damaged / f"{path.stem}.{_unique_stem()}.json")

    def refuse(self, path: Path, cause: GameError) -> None:
        """Report a file that cannot be used, and set it aside if it is damaged."""
        kept_as = None
        if not isinstance(cause, NewerFormatError | UnreadableError):
            with suppress(OSError):
                kept_as = self.set_aside(path)
        self.news.append(Refused(path, cause, kept_as))

    def sweep_drafts(self) -> None:
        """Remove what killed games left half written."""
        for folder in (self.root, self.matches, self.logs):
            with suppress(OSError):
                for draft in folder.glob(".*.tmp"):
                    if time.time() - draft.stat().st_mtime > _STALE_DRAFT_AGE:
                        draft.unlink()

    def read_cache(self, kind: type[Stored], path: Path) -> Stored | None:
        """A cache grows with the history, so it is read without the size limit that records have."""
        with suppress(OSError, GameError, ValueError, RecursionError):
            if path.is_file():
                cache = msgspec.json.decode(path.read_bytes(), type=_Checked)
                if crc32(bytes(cache.contents)) == cache.checksum:
                    return msgspec.json.decode(cache.contents, type=kind)
        return None

    def save_cache(self, cache: msgspec.Struct, path: Path) -> None:
        self.writer.put(path, partial(_write_cache, path, cache))

    def read_placement(self, kind: type[Stored]) -> Stored | None:
        """Where the window was last, if that is known."""
        try:
            return salvage(parse_json(read_bytes(self.placement)), kind, dropped=[])
        except GameError:
            return None

    def save_placement(self, placement: msgspec.Struct) -> None:
        self.writer.put(self.placement, partial(_write_if_possible, self.placement, placement))

    def read_private(self, kind: type[Stored], path: Path) -> Stored | None:
        """None if the file is missing. One that cannot be used is reported, and so is each bad value."""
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
