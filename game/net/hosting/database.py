"""A server's SQLite database, whose changes are committed in groups on a thread of their own."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import Collection, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from shutil import disk_usage
from typing import Any

from filelock import FileLock, Timeout

from game.errors import GameError, NewerFormatError
from game.store import Store

FILE_NAME, LOCK_NAME = "tables.sqlite", "tables.lock"
SCHEMA_VERSION = 1
_SCHEMA = f"""
BEGIN;
-- `seen` is when somebody was last there, in seconds since 1970. `saved` is a SavedTable as JSON.
CREATE TABLE tables (
    id TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE, seen INTEGER NOT NULL, match INTEGER, saved BLOB NOT NULL
);
CREATE INDEX tables_by_age ON tables (seen);
-- A `record` leaves out its moves, so that a move adds one short row however long the match is.
CREATE TABLE matches (id INTEGER NOT NULL UNIQUE, at_table TEXT NOT NULL, record BLOB NOT NULL);
CREATE INDEX matches_by_table ON matches (at_table);
CREATE TABLE moves (
    match INTEGER, round INTEGER, number INTEGER, move TEXT NOT NULL, PRIMARY KEY (match, round, number)
) WITHOUT ROWID;
CREATE TRIGGER table_deleted AFTER DELETE ON tables BEGIN DELETE FROM matches WHERE at_table = old.id; END;
CREATE TRIGGER match_deleted AFTER DELETE ON matches BEGIN DELETE FROM moves WHERE match = old.id; END;
-- One row. Guests find the server again after a restart only if it takes the same port.
CREATE TABLE server (port INTEGER NOT NULL);
INSERT INTO server VALUES (0);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
#: Seconds until a commit that has failed is tried again, and between two parts of a deletion.
_RETRY_GAP, _DELETION_GAP = 1.0, 0.02
#: Seconds for which a commit waits for another program's lock, and for which the tables wait for the disk.
_LONGEST_LOCK_WAIT, _LONGEST_COMMIT = 0.7, 4.0
_DELETED_AT_ONCE = 10
#: A file of so many bytes is given up when the disk is full, so that the old tables can still be saved.
_RESERVE = 256_000

Statement = tuple[str, tuple[object, ...]]
_log = logging.getLogger(__name__)


def usual_folder() -> Path:
    return Store().root / "server"


class Group:
    """Changes that are committed together."""

    def __init__(self) -> None:
        #: Each is under a key of what it writes, so that a later change replaces an earlier one.
        self.statements: dict[Hashable, Statement] = {}
        #: It is set once the commit has been tried.
        self.tried = asyncio.Event()


class Database:
    def __init__(self, folder: Path) -> None:
        """Raises `GameError` if the folder cannot be used, or if another server is using it."""
        self.path, self._reserve = folder / FILE_NAME, folder / "reserve"
        #: Whether the last commit has failed. Its changes are kept, and tried again.
        self.failing = False
        self._group, self._due = Group(), asyncio.Event()
        self._committing: Group | None = None
        with ExitStack() as opened:
            try:
                folder.mkdir(0o700, parents=True, exist_ok=True)
                opened.enter_context(FileLock(folder / LOCK_NAME, timeout=0, thread_local=False))
                self._reserve.unlink(missing_ok=True)
                if not self.path.exists():
                    # It holds tokens. SQLite gives its other files the same mode.
                    self.path.touch(0o600)
                self._writer = opened.enter_context(closing(self._connect(_LONGEST_LOCK_WAIT)))
                self._prepare()
                self._reader = opened.enter_context(closing(self._connect(0.05)))
            except Timeout:
                raise GameError(f"another server is already using {folder}") from None
            except (OSError, sqlite3.Error) as error:
                raise GameError(f"{self.path} cannot be used: {getattr(error, 'strerror', error)}") from None
            self._thread = opened.enter_context(ThreadPoolExecutor(1, "database"))
            self._opened = opened.pop_all()
        self._keep_reserve()

    def _connect(self, timeout: float) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout, check_same_thread=False)

    def _prepare(self) -> None:
        (version,) = self._writer.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise NewerFormatError(f"{self.path} comes from a newer version")
        for setting in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"):
            self._writer.execute(f"PRAGMA {setting}")
        if not version:
            self._writer.executescript(_SCHEMA)

    @property
    def last_port(self) -> int:
        return int(self.read("SELECT port FROM server")[0][0])

    @last_port.setter
    def last_port(self, port: int) -> None:
        self.write("port", "UPDATE server SET port = ? WHERE port != ?", port, port)

    def has_room(self) -> bool:
        """Check for room for a new table. Beside the reserve, as much again has to be free."""
        return not self.failing and self._keep_reserve() and disk_usage(self.path.parent).free >= _RESERVE

    def _keep_reserve(self) -> bool:
        try:
            if not self._reserve.exists():
                # A file system could pack zeros into no room at all.
                self._reserve.write_bytes(os.urandom(_RESERVE))
        except OSError:
            with suppress(OSError):
                self._reserve.unlink()
            return False
        return True

    def read(self, query: str, *values: object) -> list[Any]:
        return self._reader.execute(query, values).fetchall()

    def write(self, key: Hashable, statement: str, *values: object) -> Group:
        """Have a change made with the next commit, and return the group that it is in."""
        self._group.statements[key] = statement, values
        self._due.set()
        return self._group

    def take_back(self, key: Hashable) -> None:
        """Drop a change that has not been saved."""
        self._group.statements.pop(key, None)

    async def keep_committing(self) -> None:
        while True:
            await self._due.wait()
            await self._commit_group()
            if self.failing:
                await asyncio.sleep(_RETRY_GAP)

    async def _commit_group(self) -> None:
        loop = asyncio.get_running_loop()
        group = self._committing = self._group
        self._group = Group()
        self._due.clear()
        too_slow = loop.call_later(_LONGEST_COMMIT, self._fail, "the disk does not answer", group)
        try:
            await loop.run_in_executor(self._thread, self._commit, group.statements.values())
        except sqlite3.Error as error:
            self._fail(str(error), group)
            group.statements |= self._group.statements
            self._group.statements = group.statements
            self._due.set()
        else:
            if self.failing:
                _log.warning("The tables are being saved again.")
            self.failing = False
            group.statements.clear()
            group.tried.set()
        finally:
            too_slow.cancel()
        self._committing = None

    def _fail(self, cause: str, group: Group) -> None:
        if not self.failing:
            _log.warning("The tables cannot be saved: %s. They play on, and no new one opens.", cause)
        self.failing = True
        group.tried.set()
        self._group.tried.set()
        self._group.tried = asyncio.Event()

    def _commit(self, statements: Collection[Statement]) -> None:
        try:
            self._execute(statements)
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
                raise
            with suppress(OSError):
                self._reserve.unlink()
            # After a checkpoint, the write-ahead log uses its room again.
            self._writer.execute("PRAGMA wal_checkpoint(RESTART)")
            self._execute(statements)

    def _execute(self, statements: Collection[Statement]) -> None:
        with self._writer:
            for statement in statements:
                self._writer.execute(*statement)

    async def delete_tables(self, seen_before: float) -> None:
        """Delete old tables, a few at a time so that no move waits for long, and leave no trace of them."""
        loop = asyncio.get_running_loop()
        # Whatever cannot be deleted now is deleted the next time.
        with suppress(sqlite3.Error):
            while await loop.run_in_executor(self._thread, self._delete_some, seen_before):
                await asyncio.sleep(_DELETION_GAP)

    def _delete_some(self, seen_before: float) -> bool:
        with self._writer:
            deleted = self._writer.execute(
                "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE seen < ? LIMIT ?)",
                (seen_before, _DELETED_AT_ONCE),
            ).rowcount
        if not deleted:
            self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return bool(deleted)

    def close(self) -> bool:
        """Commit what is left, once `keep_committing` has ended. Return whether everything is saved."""
        with self._opened:
            self._thread.shutdown()
            interrupted = self._committing.statements if self._committing else {}
            try:
                self._commit((interrupted | self._group.statements).values())
            except sqlite3.Error:
                return False
            # Closing frees the log's room. The reserve keeps some of it for the next start.
            self._reader.close()
            self._writer.close()
            self._keep_reserve()
            return True
