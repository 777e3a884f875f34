"""Copying a server's tables to a file, and bringing them back."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import BinaryIO

from filelock import FileLock, Timeout

from game.errors import GameError
from game.net.hosting.database import FILE_NAME, LOCK_NAME, SCHEMA_VERSION
from game.store.files import move

_HEADER = b"SQLite format 3\0"


def back_up(folder: Path, target: Path) -> None:
    """Copy the tables as they are at one moment. A failure leaves `target` as it was."""
    database = folder / FILE_NAME
    with _failing_with("no backup was made"):
        if not database.is_file():
            raise GameError(f"no server keeps its tables in {folder}; name its folder with --data")
        target = target.resolve()
        if not target.parent.is_dir():
            raise GameError(f"there is no folder {target.parent}")
        if target.parent == folder.resolve() and target.name.startswith((FILE_NAME, LOCK_NAME)):
            raise GameError(f"the server itself needs the name {target}")
        if target.exists() and not _is_replaceable(target):
            raise GameError(f"{target} exists, and is not an earlier backup")
        with TemporaryDirectory(prefix=".backup-", dir=target.parent) as work:
            move(_copy(database, Path(work)), target)


def restore(folder: Path, backup: Path | BinaryIO) -> Path | None:
    """Put a backup in place of a stopped server's tables. Return the folder that keeps those, if any."""
    with _failing_with("nothing was restored"):
        if not folder.is_dir():
            raise GameError(f"there is no folder {folder}; check --data, or start the server once")
        with _stopped(folder), TemporaryDirectory(prefix=".restore-", dir=folder) as work:
            if not isinstance(backup, Path):
                with Path(work, "input").open("wb") as file:
                    shutil.copyfileobj(backup, file)
                backup = Path(file.name)
            if not backup.is_file():
                raise GameError(f"there is no file {backup}")
            copy = _copy(backup, Path(work))
            _hand_over(copy, folder)
            replaced = _set_aside(folder)
            move(copy, folder / FILE_NAME)
            return replaced


@contextmanager
def _failing_with(outcome: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        raise GameError(f"{outcome}: {place}{error.strerror}") from None
    except (GameError, sqlite3.Error) as error:
        raise GameError(f"{outcome}: {error}") from None


def _companions(database: Path) -> list[Path]:
    """SQLite applies these to whichever database it finds beside them, which ruins any but their own."""
    paths = (Path(f"{database}{ending}") for ending in ("-wal", "-shm", "-journal"))
    return [path for path in paths if path.exists()]


def _is_replaceable(path: Path) -> bool:
    if not path.is_file() or _companions(path):
        return False
    with path.open("rb") as file:
        return file.read(len(_HEADER)) in (_HEADER, b"")


def _copy(source: Path, work: Path) -> Path:
    """Write a private copy of the tables that is whole, and a single file."""
    copy = work / FILE_NAME
    copy.touch(0o600)
    # Only a connection that may write removes the -wal and -shm that it makes. Until then, SQLite gives them
    # to the database's owner. This mode creates no database.
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=rw", uri=True)) as database:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise GameError(f"{source.name} comes from a newer version")
        if not (version and database.execute("PRAGMA table_info(tables)").fetchall()):
            raise GameError(f"{source.name} does not hold a server's tables")
        database.execute("VACUUM INTO ?", [str(copy)])
    with closing(sqlite3.connect(copy)) as database:
        if database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise GameError(f"{source.name} is damaged")
    with copy.open("r+b") as file:
        os.fsync(file.fileno())
    return copy


@contextmanager
def _stopped(folder: Path) -> Iterator[None]:
    """Keep the server from starting."""
    try:
        with FileLock(folder / LOCK_NAME, timeout=0):
            _hand_over(folder / LOCK_NAME, folder)
            yield
    except Timeout:
        raise GameError(f"a server is using {folder}; stop it first") from None


def _hand_over(path: Path, folder: Path) -> None:
    """What root makes in the server's folder must belong to the server."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = folder.stat()
        os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _set_aside(folder: Path) -> Path | None:
    """Move the tables away unread, as they may be damaged."""
    database = folder / FILE_NAME
    if not (files := [path for path in (database, *_companions(database)) if path.exists()]):
        return None
    aside = Path(mkdtemp(prefix=f"replaced-{date.today()}-", dir=folder))
    _hand_over(aside, folder)
    for file in files:
        move(file, aside / file.name)
    return aside
