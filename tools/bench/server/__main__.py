"""What a server with many tables costs. Needs Linux and two cores, and keeps to loopback."""

import asyncio
import gc
import os
import resource
from argparse import ArgumentParser
from time import perf_counter

from tools.bench.server import parts
from tools.bench.server.load import PACE
from tools.bench.server.servers import LOAD_CORE, already_running

_PARTS = {
    part.__name__: part
    for part in (parts.moves, parts.memory, parts.kill, parts.start, parts.most, parts.neighbors)
}


def main() -> None:
    parser = ArgumentParser("python -m tools.bench.server", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(_PARTS)}; by default all")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=20, help="the length of each measurement")
    parser.add_argument(
        "--port", type=int, help="only load a server that runs there with --trust-proxy 127.0.0.1"
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(_PARTS):
        parser.error(f"there is no part named {min(unknown)}")
    if options.tables < 2 or options.seconds < 2 * PACE:
        parser.error(f"it takes at least 2 tables and {2 * PACE:.0f} seconds")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    os.sched_setaffinity(0, {LOAD_CORE})
    # The load's own pauses would count as the server's.
    gc.disable()
    if options.port:
        asyncio.run(parts.load(already_running(options.port), options.tables, options.seconds))
        return
    for name in options.parts or _PARTS:
        print(f"{name}: {_PARTS[name].__doc__}")
        began = perf_counter()
        asyncio.run(_PARTS[name](options.tables, options.seconds))
        print(f"That took {perf_counter() - began:.0f} s.\n")
        gc.collect()


if __name__ == "__main__":
    main()
