"""The file of a match that is being played."""

import errno
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from game.errors import GameError, RecordError
from game.records.identity import Identity, fresh_id
from game.records.record import Record, dumps, loads
from game.store.files import locked, read_file, write_atomically
from game.store.writer import Writer


class MatchFile:
    """Saves a match, and never overwrites moves that it does not know.

    If another copy of the game has played on, this one goes on as a practice, at `new_path()`.
    """

    def __init__(
        self, path: Path, record: Record | None, writer: Writer, root: Path, new_path: Callable[[], Path]
    ) -> None:
        self.path = path
        #: The newest state, which the disk may not have yet.
        self.record = record
        self.deleted = False
        #: The identity that the match has had since it parted from another copy's.
        self.fork: Identity | None = None
        self._writer, self._root, self._new_path = writer, root, new_path
        self._on_disk = record
        #: The progress of the file when this game last read or wrote it.
        self._known = _progress(record) if record else None
        self._written: bytes | None = None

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
        with locked(self._root):
            if self._make_way(record):
                data = _encoded(replace(record, identity=self.fork) if self.fork else record)
                write_atomically(self.path, data)
                self._known, self._written = _progress(record), data
        self._on_disk = record

    def _make_way(self, record: Record) -> bool:
        """Move to a new file if this one holds something else. Returns whether there is anything to write."""
        if self._known is None:
            return True
        try:
            data = read_file(self.path)
            found = self._known if data == self._written else _progress(loads(data, dropped=[]))
        except FileNotFoundError:
            return True
        except GameError:
            self.path, self._known = self._new_path(), None
            return True
        if found == self._known:
            return True
        if _progress(record) == self._known:
            # Only the other copy has played, so there is nothing of ours to keep.
            return False
        self.fork = replace(record.identity or Identity(), id=fresh_id(), kind="practice")
        self.path, self._known = self._new_path(), None
        return True


def _progress(record: Record) -> object:
    """Return how far the match has come, leaving aside all that can change without a move."""
    return record.rounds, record.conceded_by, record.ended_early


def _encoded(record: Record) -> bytes:
    try:
        return dumps(record)
    except RecordError as error:
        # The match has outgrown a record's limits. Treat it like a full disk, so that play goes on.
        raise OSError(errno.EFBIG, str(error)) from None
