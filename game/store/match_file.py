"""The file of a match that is being played."""

import errno
from collections.abc import Callable
from pathlib import Path

from game.errors import GameError, RecordError
from game.records.record import Record, dumps, loads
from game.store.files import read_file, write_atomically
from game.store.lock import locked
from game.store.writer import Writer


class MatchFile:
    """It overwrites only contents that it has read or written itself.

    If something else has changed the file, the match goes on in a new one, whose path `fork` gives.
    """

    def __init__(
        self, path: Path, record: Record | None, writer: Writer, root: Path, fork: Callable[[], Path]
    ) -> None:
        self.path = path
        #: The newest state, which the disk may not have yet.
        self.record = record
        self.deleted = False
        self._writer, self._root, self._fork = writer, root, fork
        self._on_disk = record

    @property
    def unsaved(self) -> bool:
        return self.record is not self._on_disk and not self.deleted

    @property
    def writing(self) -> bool:
        return self._writer.busy

    def save(self, record: Record) -> None:
        self.record = record
        self._writer.put(self, self._write)

    def _write(self) -> None:
        record = self.record
        if record is None or not self.unsaved:
            return
        try:
            data = dumps(record)
        except RecordError as error:
            # The match has outgrown a record's limits. Treat it like a full disk, so that play goes on.
            raise OSError(errno.EFBIG, str(error)) from None
        with locked(self._root):
            if self._on_disk is not None and not self._still_holds(self._on_disk):
                self.path, self._on_disk = self._fork(), None
            write_atomically(self.path, data)
        self._on_disk = record

    def _still_holds(self, record: Record) -> bool:
        try:
            data = read_file(self.path)
            return data == dumps(record) or loads(data) == record
        except (FileNotFoundError, GameError):
            return False
