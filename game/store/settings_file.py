"""A file of settings or of profiles, which a player may edit and a second copy of the game may change."""

import json
from collections import Counter
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.errors import GameError, NewerFormatError, RecordError
from game.records.record import MAX_BYTES, parse_json
from game.records.salvage import salvage
from game.store.files import UnreadableError, read_file, write_atomically
from game.store.folder import Store
from game.store.lock import locked
from game.store.merging import Merger
from game.store.news import BadSettings, Refused, UnknownSettings
from game.store.versioned import Versioned

FORMAT = 2
_MOST_DIGITS = 100
Document = dict[str, Any]


Stored = TypeVar("Stored", bound=Versioned)


class SettingsFile(Generic[Stored]):
    """Saving writes what this game has changed into the file as it is now, and keeps the rest."""

    def __init__(self, store: Store, path: Path, kind: type[Stored], mergers: Mapping[str, Merger]) -> None:
        """`mergers` says how to combine two games' changes to a field. In other fields the last save wins."""
        self._store, self._path, self._kind, self._mergers = store, path, kind, mergers
        #: This game's settings when it last read or wrote the file.
        self._base = kind()

    def read(self) -> Stored:
        """Return the defaults for whatever cannot be used. The store's news then says what that is."""
        store = self._store
        store.writer.wait()
        try:
            document, self._base, dropped = self._load()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            store.news.append(Refused(self._path, UnreadableError(error)))
        except GameError as error:
            store.refuse(self._path, error)
        else:
            missing = _unknown_keys(document, self._base)
            if unknown := [key for key in missing if key not in dropped]:
                store.news.append(UnknownSettings(self._path, unknown))
        return self._base

    def save(self, settings: Stored) -> None:
        self._store.writer.put(self, partial(self._write, settings))

    def _load(self) -> tuple[Document, Stored, list[str]]:
        """Return the file's JSON, its settings, and the paths of its bad values, which are reported here."""
        dropped: list[str] = []
        document = _parse(read_file(self._path), dropped)
        version = document.get("format")
        if type(version) is int and version > FORMAT:
            raise NewerFormatError(f"format {version} comes from a newer version")
        settings = salvage(document, self._kind, dropped)
        if dropped:
            self._store.news.append(BadSettings(self._path, dropped))
        return document, settings, dropped

    def _write(self, settings: Stored) -> None:
        store = self._store
        with locked(store.root):
            document: Document = {}
            merged = settings
            try:
                document, theirs, _dropped = self._load()
                merged = self._merge(settings, theirs)
            except FileNotFoundError:
                pass
            except NewerFormatError as error:
                store.refuse(self._path, error)
                return
            except GameError as error:
                store.news.append(Refused(self._path, error, store.set_aside(self._path)))
            data = msgspec.json.encode(
                document | msgspec.to_builtins(merged) | {"format": merged.format_needed}
            )
            write_atomically(self._path, msgspec.json.format(data))
        self._base = settings

    def _merge(self, ours: Stored, theirs: Stored) -> Stored:
        changes = {}
        for name, value in msgspec.structs.asdict(ours).items():
            before = getattr(self._base, name)
            if value != before:
                merge = self._mergers.get(name)
                changes[name] = merge(before, value, getattr(theirs, name)) if merge else value
        return msgspec.structs.replace(theirs, **changes)


def _parse(data: bytes, dropped: list[str]) -> Document:
    """Like `parse_json`, but a repeated key, a huge number or a lone surrogate spoils only its own value."""

    def last_of_each(pairs: list[tuple[str, Any]]) -> Document:
        dropped.extend(key for key, count in Counter(key for key, _value in pairs).items() if count > 1)
        return dict(pairs)

    def number(digits: str) -> float:
        return int(digits) if len(digits) <= _MOST_DIGITS else float("inf")

    try:
        return parse_json(data)
    except RecordError as refusal:
        if len(data) > MAX_BYTES:
            raise
        try:
            document = json.loads(data, object_pairs_hook=last_of_each, parse_int=number)
            return parse_json(json.dumps(document, ensure_ascii=False).encode(errors="replace"))
        except (ValueError, RecursionError):
            raise refusal from None


def _unknown_keys(written: Document, known: msgspec.Struct) -> list[str]:
    unknown = []
    for key, value in written.items():
        if key not in known.__struct_fields__:
            unknown.append(key)
        elif isinstance(value, dict) and isinstance(inner := getattr(known, key), msgspec.Struct):
            unknown += [f"{key}.{name}" for name in _unknown_keys(value, inner)]
    return unknown
