"""Runs programs on a private X server, and reads their CPU time. Needs Linux and Xvfb."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.support.xvfb import xvfb

Environment = dict[str, str]

#: On a desktop of this size the game opens at 1920 by 1080.
_SCREEN = (2304, 1296)


@contextmanager
def running(command: list[str], environment: Environment | None = None) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(home: Path) -> Iterator[Environment]:
    with xvfb(_SCREEN) as display:
        kept = {
            name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "WAYLAND_"))
        }
        yield kept | {"DISPLAY": display, "XDG_DATA_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}


def cpu_seconds(pid: int) -> float:
    """The CPU time of all the process's threads, including the sound mixer's."""
    return (
        sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
    )
