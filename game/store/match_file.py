"""The file of a match that is being played."""

import errno
from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import GameError, RecordError
from game.records.record import Record, dumps, loads
from game.store.files import locked, read_file, write_atomically
from game.store.news import Forked

if TYPE_CHECKING:
    from game.store.folder import Store


class MatchFile:
    """It replaces only what it has itself read or written. Otherwise it moves on to a new file."""

    def __init__(self, store: "Store", path: Path, record: Record | None) -> None:
        self.path = path
        #: The newest state, which the disk may not have yet.
        self.record = record
        self.deleted = False
        self._store = store
        self._on_disk = record

    @property
    def unsaved(self) -> bool:
        return self.record is not self._on_disk and not self.deleted

    @property
    def writing(self) -> bool:
        return self._store.writer.busy

    def save(self, record: Record) -> None:
        self.record = record
        self._store.writer.put(self, self._write)

    def _write(self) -> None:
        record = self.record
        if record is None or not self.unsaved:
            return
        try:
            data = dumps(record)
        except RecordError as error:
            # The match has outgrown a record's limits. It goes on, as it does on a full disk.
            raise OSError(errno.EFBIG, str(error)) from None
        with locked(self._store.root):
            if self._on_disk is not None and not self._still_holds(self._on_disk):
                self.path, self._on_disk = self._store.new_match_path(), None
                self._store.news.append(Forked(self.path))
            write_atomically(self.path, data)
        self._on_disk = record

    def _still_holds(self, record: Record) -> bool:
        try:
            data = read_file(self.path)
            return data == dumps(record) or loads(data) == record
        except (FileNotFoundError, GameError):
            return False
