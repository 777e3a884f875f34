"""The only module of `game` that touches files."""

import os
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import TypeVar

import msgspec
from platformdirs import user_data_path, user_documents_path, user_downloads_path

from game.errors import GameError, RecordError
from game.record import Record, dumps, loads, parse_json
from game.rules import Rules, parse_rules

Stored = TypeVar("Stored", bound=msgspec.Struct)
#: A file's size and the time of its last change, in nanoseconds.
Stamp = tuple[int, int]


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise RecordError(f"cannot be read: {error.strerror}") from None


def read_record(path: Path) -> Record:
    return loads(read_bytes(path))


def read_rules(path: Path) -> Rules:
    """The file holds a record's `rules`, alone or still under that key."""
    document = parse_json(read_bytes(path))
    rules = document.get("rules")
    return parse_rules(rules if isinstance(rules, dict) else document)


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the program dies, `path` holds either all of the old bytes or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def first_name(name: str) -> str:
    """What a match's file was called when it began. These sort by age too."""
    return name.rpartition("_")[2]


def export_folder() -> Path:
    folders = (user_documents_path(), user_downloads_path())
    return next((folder for folder in folders if folder.is_dir()), folders[0])


def export_record(record: Record, folder: Path, stem: str) -> Path:
    """Write an indented copy, under a name that no file has yet."""
    folder.mkdir(parents=True, exist_ok=True)
    numbers = count(2)
    path = folder / f"{stem}.json"
    while True:
        try:
            with path.open("xb") as file:
                file.write(msgspec.json.format(dumps(record)) + b"\n")
        except FileExistsError:
            path = folder / f"{stem}-{next(numbers)}.json"
        else:
            return path


def _delete(path: Path) -> None:
    """With any draft of it that a crash left behind."""
    path.unlink(missing_ok=True)
    for draft in path.parent.glob(".*.tmp"):
        if draft.name.startswith(f".{path.name}."):
            draft.unlink(missing_ok=True)


class Store:
    """The player's data folder."""

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or user_data_path("down-to-one", appauthor=False)
        self.matches = self.root / "matches"
        self.settings = self.root / "settings.json"
        self.cache = self.root / "summaries.cache"
        #: Where exports go, if not to the user's Documents or Downloads.
        self.exports: Path | None = None

    def new_match_path(self) -> Path:
        """Names sort by age, and the random part keeps two running games apart."""
        return self.matches / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}.json"

    def latest_match_path(self) -> Path | None:
        name = max(self._match_names(), default=None)
        return self.matches / name if name else None

    def _match_names(self) -> list[str]:
        try:
            # Making a Path of each would slow the launch down.
            return [name for name in os.listdir(self.matches) if name.endswith(".json")]  # noqa: PTH208
        except OSError:
            return []

    def match_stamps(self) -> dict[str, Stamp]:
        """By file name, the match played last first."""
        stamps = {}
        for name in sorted(self._match_names(), reverse=True):
            with suppress(OSError):
                status = os.stat(f"{self.matches}/{name}")  # noqa: PTH116
                stamps[name] = status.st_size, status.st_mtime_ns
        return stamps

    def make_latest(self, name: str) -> Path:
        """Rename a match so that it sorts as the newest. Its first name stays at the end of the new one."""
        path = self.matches / f"{self.new_match_path().stem}_{first_name(name)}"
        return (self.matches / name).rename(path)

    def export_match(self, name: str) -> Path:
        stem = f"down-to-one-{Path(first_name(name)).stem[:15]}"
        return export_record(read_record(self.matches / name), self.exports or export_folder(), stem)

    def delete_match(self, name: str) -> None:
        """The cache goes first, so that it never outlives a match that it tells of."""
        _delete(self.cache)
        _delete(self.matches / name)

    def delete_matches(self) -> None:
        _delete(self.cache)
        for path in (*self.matches.glob("*.json"), *self.matches.glob(".*.tmp")):
            path.unlink(missing_ok=True)

    def read_cache(self, kind: type[Stored]) -> Stored | None:
        try:
            return msgspec.json.decode(read_bytes(self.cache), type=kind)
        except (GameError, ValueError, RecursionError):
            return None

    def save_cache(self, cache: msgspec.Struct) -> None:
        """Nothing is lost if it cannot be written."""
        with suppress(OSError):
            write_atomically(self.cache, msgspec.json.encode(cache))

    def save_match(self, path: Path, record: Record) -> None:
        write_atomically(path, dumps(record))

    def save_crash_log(self, report: str) -> Path:
        path = self.root / "logs" / f"crash-{datetime.now(UTC):%Y%m%d-%H%M%S}.log"
        write_atomically(path, report.encode(errors="backslashreplace"))
        return path

    def read_settings(self, kind: type[Stored]) -> Stored:
        if not self.settings.exists():
            return kind()
        try:
            return msgspec.convert(parse_json(read_bytes(self.settings)), kind)
        except msgspec.ValidationError as error:
            raise RecordError(str(error)) from None

    def save_settings(self, settings: msgspec.Struct) -> None:
        write_atomically(self.settings, msgspec.json.format(msgspec.json.encode(settings)))
