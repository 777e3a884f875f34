"""A JSON file that a player may edit, and that a second copy of the game may change: settings or profiles."""

import errno
import json
import os
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct, structs

from game.errors import GameError, NewerFormatError, RecordError
from game.records.record import FORMAT, MAX_BYTES, parse_json, take_format
from game.records.salvage import salvage
from game.store.files import UnreadableError, locked, read_file, write_atomically
from game.store.news import DroppedValues, News, Refused, UnknownKeys, refuse, set_aside
from game.store.writer import Writer

_MOST_DIGITS = 100
Document = dict[str, Any]
Stored = TypeVar("Stored", bound=Struct)


def merge_changes(base: Any, ours: Any, theirs: Any) -> Any:
    """Return `theirs` with the changes that lead from `base` to `ours`. Where both changed, ours stands."""
    if ours == base:
        return theirs
    if not type(base) is type(ours) is type(theirs):
        return ours
    if isinstance(ours, frozenset):
        return (theirs - base) | (ours - base) | (ours & theirs)
    # A value that checks its fields against each other, as rules do, has to be taken whole.
    if isinstance(ours, Struct) and not hasattr(ours, "__post_init__"):
        return type(ours)(**merge_changes(*map(structs.asdict, (base, ours, theirs))))
    if not isinstance(ours, dict):
        return ours
    merged = {key: merge_changes(base.get(key), ours.get(key), theirs.get(key)) for key in theirs | ours}
    return {key: value for key, value in merged.items() if value is not None}


class StoredFile(Generic[Stored]):
    """Reads and saves one such file, and keeps a last good copy to go on from if an edit spoils it."""

    def __init__(
        self,
        path: Path,
        kind: type[Stored],
        writer: Writer,
        news: deque[News],
        merge: Callable[[Stored, Stored, Stored], Stored] = merge_changes,
        settle: Callable[[Stored, Stored], Stored] = lambda found, last_good: found,
    ) -> None:
        """`merge` is like `merge_changes`. `settle` may complete what the file holds from the good copy."""
        self._path, self._kind, self._writer, self._news = path, kind, writer, news
        self._merge, self._settle = merge, settle
        self._copy = path.parent / "last-good" / path.name
        #: This game's value when it last read or wrote the file.
        self.saved = kind()

    def read(self) -> Stored:
        """Return what the file holds. Whatever cannot be used is reported, and taken from the good copy."""
        last_good = found = self._last_good()
        damaged = False
        try:
            document, found = self._load(last_good)
            if unknown := _unknown_keys(document, found):
                self._news.append(UnknownKeys(self._path, unknown))
        except (FileNotFoundError, NotADirectoryError):
            found = self._kind()
        except OSError as error:
            self._news.append(Refused(self._path, UnreadableError(error)))
        except GameError as error:
            self._news.append(refusal := refuse(self._path, error, self._path.parent, self._copy.exists()))
            damaged = refusal.kept_as is not None
        self.saved = self._settle(found, last_good)
        if damaged or self.saved != found:
            self.save(self.saved)
        elif self.saved != last_good:
            self._writer.put(self._copy, partial(self._write_copy, self.saved))
        return self.saved

    def save(self, value: Stored) -> None:
        """Write what this game has changed into the file as it is by then, and keep the rest."""
        self._writer.put(self, partial(self._write_unless_newer, value))

    def save_now(self, value: Stored) -> None:
        """Save on this thread. Raises `OSError` or `NewerFormatError` if the file cannot take the value."""
        if not self._writer.wait():
            raise TimeoutError(errno.ETIMEDOUT, os.strerror(errno.ETIMEDOUT))
        with self._writer.job_lock:
            if value != self.saved:
                self._write(value)

    def _last_good(self) -> Stored:
        try:
            return msgspec.convert(parse_json(read_file(self._copy)), self._kind)
        except (OSError, GameError, msgspec.ValidationError):
            return self._kind()

    def _load(self, last_good: Stored) -> tuple[Document, Stored]:
        """Return the file's JSON and its value, and report the values that cannot be used."""
        dropped: list[str] = []
        document = _parse(read_file(self._path), dropped)
        take_format(document, dropped)
        value = salvage(document, self._kind, dropped, msgspec.json.decode(msgspec.json.encode(last_good)))
        if dropped:
            self._news.append(DroppedValues(self._path, dropped))
        return document, value

    def _write_unless_newer(self, value: Stored) -> None:
        try:
            self._write(value)
        except NewerFormatError as error:
            self._news.append(Refused(self._path, error))

    def _write(self, value: Stored) -> None:
        folder = self._path.parent
        with locked(folder):
            document: Document = {}
            last_good, theirs = self._last_good(), self.saved
            try:
                document, theirs = self._load(last_good)
            except FileNotFoundError:
                pass
            except NewerFormatError:
                raise
            except GameError as error:
                self._news.append(Refused(self._path, error, set_aside(self._path, folder), restored=True))
            merged = self._merge(self.saved, value, self._settle(theirs, last_good))
            write_atomically(self._path, _encoded(document, merged))
            self._write_copy(merged)
        self.saved = value

    def _write_copy(self, value: Stored) -> None:
        with suppress(OSError):
            write_atomically(self._copy, _encoded({}, value))


def _encoded(document: Document, value: Struct) -> bytes:
    """Return the file's new bytes. Keys of `document` that the game does not know are kept."""
    data = msgspec.json.encode({"format": FORMAT} | document | msgspec.to_builtins(value))
    return msgspec.json.format(data)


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


def _unknown_keys(written: Document, known: Struct) -> list[str]:
    """Return the keys that were passed over. Where unknown keys are forbidden, they count as bad values."""
    unknown = []
    for key, value in () if known.__struct_config__.forbid_unknown_fields else written.items():
        if key not in known.__struct_fields__:
            unknown.append(key)
        elif isinstance(value, dict) and isinstance(inner := getattr(known, key), Struct):
            unknown += [f"{key}.{name}" for name in _unknown_keys(value, inner)]
        elif isinstance(value, dict) and isinstance(inner, dict):
            for entry, part in inner.items():
                if isinstance(part, Struct) and isinstance(value.get(entry), dict):
                    unknown += [f"{key}.{entry}.{name}" for name in _unknown_keys(value[entry], part)]
    return unknown
