"""Reading, replacing and locking one file."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.errors import RecordError
from game.records.record import MAX_BYTES, Record, loads, parse_json
from game.rules import Rules, parse_rules

#: Seconds to wait for another copy of the game, which holds the lock for one write.
_LOCK_PATIENCE = 2.0
#: Seconds between tries at a file that another program has open.
_BUSY_FILE_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)

if sys.platform == "win32":
    import msvcrt

    _open = os.open

    def _try_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _open(path: str, flags: int) -> int:
        """Without waiting for a pipe to get a writer."""
        descriptor = os.open(path, flags | os.O_NONBLOCK)
        os.set_blocking(descriptor, True)
        return descriptor

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class UnreadableError(RecordError):
    """The system will not hand the file over just now, which says nothing of what it holds."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(f"cannot be read: {cause.strerror}")


def read_file(path: Path, pipes: bool = False) -> bytes:
    """At most one byte past the limit, which is enough for the parser to refuse it."""
    with open(path, "rb", buffering=0, opener=_open) as file:
        mode = os.fstat(file.fileno()).st_mode
        if not (stat.S_ISREG(mode) or (pipes and stat.S_ISFIFO(mode))):
            raise OSError(errno.EINVAL, "Not a regular file")
        data = bytearray()
        while chunk := file.read(min(1 << 16, MAX_BYTES + 1 - len(data))):
            data += chunk
        return bytes(data)


def read_bytes(path: Path, pipes: bool = True) -> bytes:
    """A pipe is read until its writer closes it, so the window passes `pipes=False`."""
    try:
        return read_file(path, pipes)
    except OSError as error:
        raise UnreadableError(error) from None


def read_record(path: Path, pipes: bool = False) -> Record:
    return loads(read_bytes(path, pipes))


def read_rules(path: Path) -> Rules:
    """The file holds a record's `rules`, alone or still under that key."""
    document = parse_json(read_bytes(path))
    rules = document.get("rules")
    return parse_rules(rules if isinstance(rules, dict) else document)


def _patiently(change: Callable[[], object]) -> None:
    """Windows refuses to move or delete a file for the moment that a virus scanner or a backup reads it."""
    for pause in _BUSY_FILE_PAUSES:
        try:
            change()
        except PermissionError:
            time.sleep(pause)
        else:
            return
    change()


def move(source: Path, target: Path) -> Path:
    _patiently(lambda: source.replace(target))
    return target


def remove(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the program dies or the power fails, `path` holds all of the old bytes or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move(draft, path)
    finally:
        remove(draft)
    # Windows, and some file systems elsewhere, cannot sync a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out between a read and a write. The lock ends with its process."""
    folder.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + _LOCK_PATIENCE
    with (folder / ".lock").open("ab") as file:
        while True:
            try:
                _try_lock(file.fileno())
            except (BlockingIOError, PermissionError):
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.005)
                continue
            except OSError:
                # A file system without locks must still be able to save.
                pass
            break
        yield
