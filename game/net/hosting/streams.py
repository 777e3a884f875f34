"""One guest's stream of server-sent events."""

import asyncio
from contextlib import suppress
from math import inf

import msgspec
from aiohttp import web

from game.net.protocol import HEARTBEAT, State

#: A client is dropped once this many bytes wait for it, or when it takes none for this many seconds.
_MOST_WAITING, _LONGEST_WRITE = 8_000_000, 5.0
#: Seconds from a state to an empty comment. Safari can hold a chunk back until the next one comes.
_NUDGE_DELAY = 0.05


class EventStream:
    def __init__(self) -> None:
        self._waiting = bytearray()
        self._ended = False
        self._woken = asyncio.Event()

    def send(self, state: State | None) -> None:
        """It never waits, so a client that has stopped reading holds nobody up. None ends the stream."""
        if state is None or len(self._waiting) > _MOST_WAITING:
            self._ended = True
        elif not self._ended:
            self._waiting += b"data: " + msgspec.json.encode(state) + b"\n\n"
        self._woken.set()

    async def write_to(self, response: web.StreamResponse) -> None:
        """Raises `TimeoutError` or `ConnectionError` if the client takes no more."""
        loop = asyncio.get_running_loop()
        next_beat, next_nudge = loop.time() + HEARTBEAT, inf
        while self._waiting or not self._ended:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(min(next_beat, next_nudge)):
                    await self._woken.wait()
            if not self._ended:
                self._woken.clear()
            if self._waiting:
                next_nudge = loop.time() + _NUDGE_DELAY
            elif loop.time() >= next_nudge:
                self._waiting += b":\n\n"
                next_nudge = inf
            if loop.time() >= next_beat:
                self._waiting += b": heartbeat\n\n"
                next_beat = loop.time() + HEARTBEAT
            data, self._waiting = bytes(self._waiting), bytearray()
            async with asyncio.timeout(_LONGEST_WRITE):
                await response.write(data)
