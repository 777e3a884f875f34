"""The settings file, which a player may edit and a second copy of the game may change."""

from functools import partial
from itertools import count
from typing import Any, Generic, TypeVar

import msgspec

from game.errors import GameError, NewerFormatError, RecordError
from game.records.record import parse_json
from game.store.files import UnreadableError, locked, read_file
from game.store.folder import Store
from game.store.news import Refused, UnknownSettings

FORMAT = 1
Stored = TypeVar("Stored", bound=msgspec.Struct)
Document = dict[str, Any]


class SettingsFile(Generic[Stored]):
    """Saving writes what this game has changed into the file as it is now, and keeps the rest."""

    def __init__(self, store: Store, kind: type[Stored]) -> None:
        self._store, self._kind = store, kind
        #: This game's settings when it last read or wrote the file.
        self._base = kind()

    def read(self) -> Stored:
        """The defaults, if the file is of no use; the store's news then says why."""
        store = self._store
        store.writer.wait()
        try:
            document, self._base = self._load()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            store.news.append(Refused(store.settings, UnreadableError(error)))
        except GameError as error:
            store.refuse(store.settings, error)
        else:
            if unknown := _unknown_keys(document, msgspec.to_builtins(self._base)):
                store.news.append(UnknownSettings(unknown))
        return self._base

    def save(self, settings: Stored) -> None:
        self._store.writer.put(self, partial(self._write, settings))

    def _load(self) -> tuple[Document, Stored]:
        document = parse_json(read_file(self._store.settings))
        version = document.get("format")
        if type(version) is int and version > FORMAT:
            raise NewerFormatError(f"format {version} comes from a newer version")
        try:
            return document, msgspec.convert(document, self._kind)
        except msgspec.ValidationError as error:
            raise RecordError(str(error)) from None

    def _write(self, settings: Stored) -> None:
        store = self._store
        with locked(store.root):
            document: Document = {}
            merged = settings
            try:
                document, theirs = self._load()
                merged = _merge(self._base, settings, theirs)
            except FileNotFoundError:
                pass
            except NewerFormatError as error:
                store.refuse(store.settings, error)
                return
            except GameError as error:
                store.news.append(Refused(store.settings, error, store.set_aside(store.settings)))
            store.save_settings(document | msgspec.to_builtins(merged))
        self._base = settings


def _unknown_keys(written: Document, known: Document) -> list[str]:
    unknown = []
    for key, value in written.items():
        if key not in known:
            unknown.append(key)
        elif isinstance(value, dict):
            unknown += [f"{key}.{inner}" for inner in _unknown_keys(value, known[key])]
    return unknown


def _merge(base: Stored, ours: Stored, theirs: Stored) -> Stored:
    changes = {}
    for name, value in msgspec.structs.asdict(ours).items():
        before, other = getattr(base, name), getattr(theirs, name)
        if value == before:
            continue
        if isinstance(value, frozenset):
            value = (other - before) | (value - before) | (value & other)
        elif name == "house_rules":
            value = _merge_named(before, value, other)
        changes[name] = value
    return msgspec.structs.replace(theirs, **changes)


def _merge_named(base: Document, ours: Document, theirs: Document) -> Document:
    """Where both have saved different things under one name, the earlier gets a number."""
    merged = dict(theirs)
    for name in base | ours:
        if ours.get(name) == base.get(name):
            continue
        other = merged.pop(name, None)
        if name in ours:
            merged[name] = ours[name]
        if other not in (None, base.get(name), ours.get(name)):
            numbered = (f"{name} {number}" for number in count(2))
            merged[next(free for free in numbered if free not in merged and free not in ours)] = other
    return merged
