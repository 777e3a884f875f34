"""A private X server."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def xvfb(size: tuple[int, int], *options: str | Path) -> Iterator[str]:
    """Gives the value for DISPLAY. The server takes a free number, and listens on no network."""
    usual = ["-displayfd", "1", "-screen", "0", f"{size[0]}x{size[1]}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(["Xvfb", *usual, *options], stdout=subprocess.PIPE, text=True) as server:
        try:
            if not (server.stdout and (number := server.stdout.readline().strip())):
                raise RuntimeError("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()
