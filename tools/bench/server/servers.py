"""Starts servers on a core of their own."""

import asyncio
import json
import os
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil

from tools.bench.processes import running
from tools.bench.server.guests import LOOPBACK

_ROOT = Path(__file__).parents[3]
CORES = sorted(os.sched_getaffinity(0))
SERVER_CORE, LOAD_CORE = CORES[0], CORES[-1]


class Server(NamedTuple):
    process: psutil.Process
    port: int

    @property
    def mebibytes(self) -> float:
        return float(self.process.memory_info().rss / 2**20)


@contextmanager
def data_folder() -> Iterator[Path]:
    """It lies in `build`, because the system's temporary folder may be in memory, where commits are free."""
    (build := _ROOT / "build").mkdir(exist_ok=True)
    with TemporaryDirectory(dir=build) as folder:
        yield Path(folder)


@asynccontextmanager
async def started(*command: object, **variables: str) -> AsyncIterator[Server]:
    """Run a server that prints its `url` as JSON."""
    with running(["taskset", "-c", str(SERVER_CORE), *map(str, command)], os.environ | variables) as process:
        assert process.stdout
        if not (line := await asyncio.to_thread(process.stdout.readline)):
            raise SystemExit(f"This server did not start: {' '.join(map(str, command))}")
        port = urlsplit(json.loads(line)["url"]).port
        assert port
        yield Server(psutil.Process(process.pid), port)


def our_server(data: Path, port: int = 0) -> AbstractAsyncContextManager[Server]:
    options = ("--tables", 10_000, "--data", data, "--host", LOOPBACK, "--port", port)
    command = (sys.executable, _ROOT / "down_to_one.py", "serve", *options, "--trust-proxy", LOOPBACK)
    return started(*command, XDG_DATA_HOME=str(data), DOWN_TO_ONE_KEY="")


def already_running(port: int) -> Server:
    for each in psutil.net_connections("tcp4"):
        if each.status == psutil.CONN_LISTEN and each.laddr == (LOOPBACK, port) and each.pid:
            return Server(psutil.Process(each.pid), port)
    raise SystemExit(f"No server of yours listens on {LOOPBACK}, port {port}.")
