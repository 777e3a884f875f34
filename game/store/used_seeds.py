"""The seeds of deleted matches. Deleting a match does not make its cards unknown again."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from game.errors import GameError
from game.records.record import parse_json
from game.records.salvage import salvage
from game.store.files import read_bytes, write_atomically
from game.store.lock import locked
from game.store.writer import Writer


class _Contents(msgspec.Struct):
    format: int = 2
    seeds: frozenset[int] = frozenset()


class UsedSeeds:
    def __init__(self, root: Path, writer: Writer) -> None:
        self._path = root / "used-seeds.json"
        self._writer = writer
        #: Those added by this game, which the disk may not have yet.
        self._added: frozenset[int] = frozenset()

    def read(self) -> frozenset[int]:
        with suppress(GameError):
            return self._added | salvage(parse_json(read_bytes(self._path, pipes=False)), _Contents, []).seeds
        return self._added

    def add(self, seeds: Iterable[int]) -> None:
        self._added |= frozenset(seeds)
        self._writer.put(self._path, self._write)

    def _write(self) -> None:
        with locked(self._path.parent):
            write_atomically(self._path, msgspec.json.encode(_Contents(seeds=self.read()), order="sorted"))
