"""The floor: a bare aiohttp server with our traffic, and no game or database.

`python -m tools.bench.server.floor FILE` serves the state in that file. A token is the name of a table.
"""

import asyncio
import json
import socket
import sys
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from aiohttp import hdrs, web

from game.net.protocol import HEARTBEAT
from tools.bench.server.guests import LOOPBACK

_NUDGE_DELAY = 0.05


class Floor:
    def __init__(self, state: bytes) -> None:
        self._event = b"data: " + state + b"\n\n"
        self._streams: defaultdict[str, list[web.StreamResponse]] = defaultdict(list)
        self._nudges: set[asyncio.Task[None]] = set()

    async def stream(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        streams = self._streams[request.headers[hdrs.AUTHORIZATION]]
        streams.append(response)
        with suppress(ConnectionError):
            await response.write(self._event)
            while True:
                await asyncio.sleep(HEARTBEAT)
                await response.write(b": heartbeat\n\n")
        streams.remove(response)
        return response

    async def answer(self, request: web.Request) -> web.Response:
        await request.read()
        if request.match_info["name"] != "pulse":
            streams = self._streams[request.headers[hdrs.AUTHORIZATION]]
            await _write(streams, self._event)
            nudge = asyncio.create_task(_nudge(streams))
            self._nudges.add(nudge)
            nudge.add_done_callback(self._nudges.discard)
        return web.Response(body=b"{}", content_type="application/json")


async def _write(streams: list[web.StreamResponse], data: bytes) -> None:
    with suppress(ConnectionError):
        for stream in streams:
            await stream.write(data)


async def _nudge(streams: list[web.StreamResponse]) -> None:
    await asyncio.sleep(_NUDGE_DELAY)
    await _write(streams, b":\n\n")


def main() -> None:
    floor, app = Floor(Path(sys.argv[1]).read_bytes()), web.Application()
    app.add_routes([web.get("/api/stream", floor.stream), web.post("/api/{name}", floor.answer)])
    listener = socket.create_server((LOOPBACK, 0))
    print(json.dumps({"url": f"http://{LOOPBACK}:{listener.getsockname()[1]}/"}), flush=True)
    web.run_app(app, sock=listener, access_log=None, print=None, handler_cancellation=True)


if __name__ == "__main__":
    main()
