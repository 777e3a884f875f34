"""The seeds of deleted matches. Deleting a match does not make its cards unknown again."""

from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec

from game.errors import GameError, NewerFormatError
from game.records.record import parse_json
from game.records.salvage import salvage
from game.store.files import read_file, write_atomically
from game.store.lock import locked
from game.store.writer import Writer

_FORMAT = 2


class _Contents(msgspec.Struct):
    format: int = _FORMAT
    seeds: frozenset[int] = frozenset()


class UsedSeeds:
    def __init__(
        self,
        root: Path,
        writer: Writer,
        refuse: Callable[[Path, GameError], None],
        report_dropped: Callable[[Path, list[str]], None],
    ) -> None:
        self._path = root / "used-seeds.json"
        self._writer, self._refuse, self._report_dropped = writer, refuse, report_dropped
        #: Those added by this game, which the disk may not have yet.
        self._added: frozenset[int] = frozenset()
        self._refused = False

    def read(self) -> frozenset[int]:
        try:
            return self._added | self._load()
        except (OSError, NewerFormatError):
            return self._added

    def add(self, seeds: Iterable[int]) -> None:
        self._added |= frozenset(seeds)
        self._writer.put(self._path, self._write)

    def _load(self) -> frozenset[int]:
        """A damaged file is reported and set aside. One that may be sound but cannot be used raises."""
        dropped: list[str] = []
        try:
            contents = salvage(parse_json(read_file(self._path)), _Contents, dropped)
        except (FileNotFoundError, NotADirectoryError):
            return frozenset()
        except GameError as error:
            if not self._refused:
                self._refuse(self._path, error)
            # In a read-only folder it stays where it is, and is not reported again.
            self._refused = self._path.exists()
            return frozenset()
        if contents.format > _FORMAT:
            raise NewerFormatError(f"format {contents.format} comes from a newer version")
        self._report_dropped(self._path, dropped)
        return contents.seeds

    def _write(self) -> None:
        """A file that cannot be read just now is not overwritten. The writer tries again later."""
        with locked(self._path.parent):
            try:
                seeds = self._added | self._load()
            except NewerFormatError as error:
                self._refuse(self._path, error)
            else:
                write_atomically(self._path, msgspec.json.encode(_Contents(seeds=seeds), order="sorted"))
