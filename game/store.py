"""The only module of `game` that touches files."""

import os
import secrets
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

import msgspec
from platformdirs import user_data_path

from game.errors import RecordError
from game.record import Record, dumps, loads, parse_json
from game.rules import Rules, parse_rules

Stored = TypeVar("Stored", bound=msgspec.Struct)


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


class Store:
    """The player's data folder."""

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or user_data_path("down-to-one", appauthor=False)
        self.matches = self.root / "matches"
        self.settings = self.root / "settings.json"

    def new_match_path(self) -> Path:
        """Names sort by age, and the random part keeps two running games apart."""
        return self.matches / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}.json"

    def latest_match_path(self) -> Path | None:
        return max(self.matches.glob("*.json"), default=None)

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
