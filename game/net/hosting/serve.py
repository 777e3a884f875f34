"""`down-to-one serve`: a table with no window."""

import asyncio
import json
import signal
import socket
import sys
from contextlib import suppress

from game.host.timings import Timings
from game.net.addresses import addresses_of
from game.net.codes import Link, link_to
from game.net.hosting.plan import Plan
from game.net.hosting.room import Room
from game.net.hosting.server import Server
from game.net.loop_thread import new_loop
from game.net.qr import print_qr
from game.store import Store


def serve(store: Store, plan: Plan, listener: socket.socket, speed: float, public: Link | None) -> None:
    """Print the link, and serve until the process is told to end."""
    room = Room(store, plan, lambda: Timings(speed))
    server = Server(room, listener, behind_proxy=public is not None)
    host = addresses_of(listener.getsockname()[0])[0]
    link = Link(public.address, room.code) if public else link_to(host, room.port, room.code)
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_run(server, link, store))


async def _run(server: Server, link: Link, store: Store) -> None:
    # Windows has no such handlers. There Ctrl+C cancels this task.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, server.runner.stop)
    print(json.dumps({"url": str(link)}), flush=True)
    if sys.stderr and sys.stderr.isatty():
        print_qr(str(link), sys.stderr)
    watching = asyncio.create_task(_report_disk_trouble(store))
    try:
        await server.run()
    finally:
        watching.cancel()


async def _report_disk_trouble(store: Store) -> None:
    reported = False
    while True:
        trouble = store.writer.trouble()
        if trouble and not reported:
            print(f"The match cannot be saved, and play goes on: {trouble.strerror}", file=sys.stderr)
        reported = trouble is not None
        await asyncio.sleep(2)
