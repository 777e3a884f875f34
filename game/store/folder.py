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

import msgspec
from platformdirs import user_data_path

from game.errors import GameError, NewerFormatError
from game.records.record import Record, parse_json
from game.store.exports import export_folder, export_record
from game.store.files import UnreadableError, move, read_bytes, read_record, remove, write_atomically
from game.store.match_file import MatchFile
from game.store.news import Forked, News, Refused
from game.store.writer import Writer

Stored = TypeVar("Stored", bound=msgspec.Struct)
#: A file's size and the time of its last change, in nanoseconds.
Stamp = tuple[int, int]
#: In seconds. A draft is a half-written file, and a younger one may belong to another copy of the game.
_STALE_DRAFT_AGE = 600


def original_name(name: str) -> str:
    """The name that a match's file had before `make_latest`. These names sort by when the match began."""
    return name.rpartition("_")[2]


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


class Store:
    def __init__(self, root: Path | None = None) -> None:
        self.root = root or user_data_path("down-to-one", appauthor=False)
        self.matches = self.root / "matches"
        self.settings = self.root / "settings.json"
        self.cache = self.root / "summaries.cache"
        self.placement = self.root / "window.json"
        self.damaged = self.root / "damaged"
        self.logs = self.root / "logs"
        #: Where exports go. None stands for the user's Documents or Downloads.
        self.exports: Path | None = None
        self.writer = Writer()
        #: Messages for the player, oldest first. The window removes those that it has shown.
        self.news: deque[News] = deque()
        self._files: WeakSet[MatchFile] = WeakSet()

    def close(self) -> bool:
        """Finish the writes, and say whether everything is saved."""
        saved = self.writer.close()
        self._files.clear()
        return saved

    def new_match_path(self) -> Path:
        return self.matches / f"{_unique_stem()}.json"

    def match_file(self, path: Path, record: Record | None) -> MatchFile:
        """`record` is what `read_match` gave for `path`, or None for a new match."""
        file = next((file for file in self._files if file.path == path and file.record is record), None)
        file = file or MatchFile(path, record, self.writer, self.root, self._fork)
        self._files.add(file)
        return file

    def _fork(self) -> Path:
        path = self.new_match_path()
        self.news.append(Forked(path))
        return path

    def _unsaved(self) -> dict[str, Record]:
        return {file.path.name: file.record for file in self._files if file.unsaved and file.record}

    def match_names(self) -> list[str]:
        """The matches' file names, the last played first. Matches that are not written yet are included."""
        return sorted({*self._unsaved(), *self._names_on_disk()}, reverse=True)

    def read_match(self, name: str) -> Record:
        return self._unsaved().get(name) or read_record(self.matches / name)

    def latest_match_path(self) -> Path | None:
        self.writer.wait()
        name = max(self._names_on_disk(), default=None)
        return self.matches / name if name else None

    def _names_on_disk(self) -> list[str]:
        try:
            # Making a Path of each would slow the launch down.
            return [name for name in os.listdir(self.matches) if name.endswith(".json")]  # noqa: PTH208
        except OSError:
            return []

    def match_stamps(self) -> dict[str, Stamp]:
        """Each match's stamp by its file name, the last played first."""
        self.writer.wait()
        stamps = {}
        for name in sorted(self._names_on_disk(), reverse=True):
            with suppress(OSError):
                status = os.stat(f"{self.matches}/{name}")  # noqa: PTH116
                stamps[name] = status.st_size, status.st_mtime_ns
        return stamps

    def make_latest(self, name: str) -> None:
        """Rename a match so that it sorts as the newest. The new name ends with the original one."""
        with self.writer.job_lock:
            path = move(self.matches / name, self.matches / f"{_unique_stem()}_{original_name(name)}")
            for file in self._files:
                if file.path.name == name:
                    file.path = path

    def export_match(self, name: str) -> Path:
        stem = f"down-to-one-{Path(original_name(name)).stem[:15]}"
        return export_record(self.read_match(name), self.exports or export_folder(), stem)

    def delete_match(self, name: str) -> None:
        """The cache is deleted first, so that a crash cannot leave the match's summary behind."""
        self.writer.wait()
        with self.writer.job_lock:
            _delete(self.cache)
            _delete(self.matches / name)
            for file in self._files:
                file.deleted |= file.path.name == name

    def delete_matches(self) -> None:
        self.writer.wait()
        with self.writer.job_lock:
            _delete(self.cache)
            for path in (*self.matches.glob("*.json"), *self.matches.glob(".*.tmp")):
                remove(path)
            for file in self._files:
                file.deleted = True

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

    def read_cache(self, kind: type[Stored]) -> Stored | None:
        """The cache grows with the history, so it is read without the size limit that records have."""
        self.writer.wait()
        try:
            return msgspec.json.decode(self.cache.read_bytes(), type=kind) if self.cache.is_file() else None
        except (OSError, GameError, ValueError, RecursionError):
            return None

    def save_cache(self, cache: msgspec.Struct) -> None:
        self.writer.put(self.cache, partial(_write_if_possible, self.cache, cache))

    def read_placement(self, kind: type[Stored]) -> Stored | None:
        """Where the window was last, if that is known."""
        try:
            return msgspec.convert(parse_json(read_bytes(self.placement, pipes=False)), kind)
        except (GameError, msgspec.ValidationError):
            return None

    def save_placement(self, placement: msgspec.Struct) -> None:
        self.writer.put(self.placement, partial(_write_if_possible, self.placement, placement))

    def save_crash_log(self, report: str) -> Path:
        path = self.logs / f"crash-{datetime.now(UTC):%Y%m%d-%H%M%S}.log"
        write_atomically(path, report.encode(errors="backslashreplace"))
        return path
