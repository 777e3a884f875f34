"""The lock that keeps two running copies of the game from writing to one data folder at once."""

import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

#: Seconds to wait for another copy of the game, which holds the lock for one write.
TIMEOUT = 2.0


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out between a read and a write. The lock ends with its process.

    Raises `BlockingIOError` if another copy holds the lock for longer than `TIMEOUT`.
    """
    # The import takes over 100 ms, so it is left to the first save, which runs on the writer's thread.
    from filelock import FileLock, Timeout

    folder.mkdir(parents=True, exist_ok=True)
    # Every version of the game locks this same file, so it is never deleted. A soft lock is refused
    # because it would outlive a killed game.
    lock = FileLock(
        folder / ".lock", TIMEOUT, poll_interval=0.005, fallback_to_soft=False, preserve_lock_file=True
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
