"""Reading, replacing, exporting and removing a file, and the lock that two running games share."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from itertools import count
from pathlib import Path

from platformdirs import user_documents_path, user_downloads_path

from game.errors import GameError, RecordError, RulesError
from game.records.record import MAX_BYTES, Record, loads, parse_json
from game.rules import PRESETS, Rules, parse_rules

#: Seconds to wait for another copy of the game, which holds the lock for one write.
LOCK_TIMEOUT = 2.0
#: Seconds between tries at a file that another program has open.
_BUSY_FILE_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)

if sys.platform == "win32":
    _open = os.open
else:

    def _open(path: str, flags: int) -> int:
        """Open a file. If it is a pipe, do not wait until something writes to it."""
        descriptor = os.open(path, flags | os.O_NONBLOCK)
        os.set_blocking(descriptor, True)
        return descriptor


class UnreadableError(RecordError):
    """The system refused to read the file. Its contents may still be sound."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(f"cannot be read: {cause.strerror}")


def read_file(path: Path, pipes: bool = False) -> bytes:
    """Read up to one byte more than `MAX_BYTES`, which lets the parser see that a file is too large."""
    with open(path, "rb", buffering=0, opener=_open) as file:
        mode = os.fstat(file.fileno()).st_mode
        if not (stat.S_ISREG(mode) or (pipes and stat.S_ISFIFO(mode))):
            raise OSError(errno.EINVAL, "Not a regular file")
        data = bytearray()
        while chunk := file.read(min(1 << 16, MAX_BYTES + 1 - len(data))):
            data += chunk
        return bytes(data)


def read_bytes(path: Path, pipes: bool = False) -> bytes:
    """Read a file, or raise `UnreadableError`. A pipe may block, so only the command line sets `pipes`."""
    try:
        return read_file(path, pipes)
    except OSError as error:
        raise UnreadableError(error) from None


def read_record(path: Path, pipes: bool = False) -> Record:
    return loads(read_bytes(path, pipes))


def read_rules(path: Path) -> Rules:
    """Read a file that holds a record's `rules`, either alone or under the key `rules`."""
    document = parse_json(read_bytes(path, pipes=True))
    rules = document.get("rules")
    return parse_rules(rules if isinstance(rules, dict) else document)


def rules_named(name: str) -> Rules:
    """Return the rules that `--rules` asks for: a preset, or a file."""
    if preset := PRESETS.get(name.strip().lower()):
        return preset
    path = Path(name)
    try:
        with naming(path):
            return read_rules(path)
    except GameError as error:
        if path.suffix:
            raise
        raise RulesError(f"--rules takes {', '.join(PRESETS)} or a JSON file, and {error}") from None


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the path in front of the message of any error."""
    try:
        yield
    except GameError as error:
        raise GameError(f"{path}: {error}") from None


def unique_stem() -> str:
    """Return a file name that sorts by age. Its random part keeps those of two running games apart."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{os.urandom(2).hex()}"


def _retry_while_busy(change: Callable[[], object]) -> None:
    """Try a change until it works. Windows refuses one while a virus scanner or a backup reads the file."""
    for pause in _BUSY_FILE_PAUSES:
        try:
            change()
        except PermissionError:
            time.sleep(pause)
        else:
            return
    change()


def move(source: Path, target: Path) -> Path:
    _retry_while_busy(lambda: source.replace(target))
    return target


def remove(path: Path) -> None:
    _retry_while_busy(lambda: path.unlink(missing_ok=True))


def write_atomically(path: Path, data: bytes, private: bool = False) -> None:
    """Replace a file so that a crash or a power cut leaves all of the old bytes or all of the new.

    Only its owner can read a `private` file.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with open(draft, "wb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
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


def export_folders() -> list[Path]:
    """Return the user's Documents and Downloads. Exports go to the first, and imports come from either."""
    return sorted((user_documents_path(), user_downloads_path()), key=lambda folder: not folder.is_dir())


def export(data: bytes, folder: Path, stem: str, suffix: str) -> Path:
    """Write a file under a name that no file has yet. A failure leaves nothing behind."""
    folder.mkdir(parents=True, exist_ok=True)
    numbers = count(2)
    path = folder / f"{stem}{suffix}"
    while True:
        try:
            path.touch(exist_ok=False)
            break
        except FileExistsError:
            path = folder / f"{stem}-{next(numbers)}{suffix}"
    try:
        write_atomically(path, data)
    except OSError:
        remove(path)
        raise
    return path


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out between a read and a write. The lock ends with its process.

    Raises `BlockingIOError` if another copy holds the lock for longer than `LOCK_TIMEOUT`.
    """
    # The import takes over 100 ms, so it is left to the first save, which runs on the writer's thread.
    from filelock import FileLock, Timeout

    folder.mkdir(parents=True, exist_ok=True)
    # Every version of the game locks this same file, so it is never deleted. A soft lock is refused
    # because it would outlive a killed game.
    lock = FileLock(
        folder / ".lock", LOCK_TIMEOUT, poll_interval=0.005, fallback_to_soft=False, preserve_lock_file=True
    )
    with ExitStack() as held:
        try:
            held.enter_context(lock)
        except Timeout:
            raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN)) from None
        except OSError:
            # A file system without locks must still be able to save.
            pass
        yield
