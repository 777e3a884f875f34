"""The faulty network between the guests and their host."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from random import Random

from game.net.access import LOOPBACK

#: The odds that data is delayed for long, that its connection is cut, and that a request is repeated.
_LATE, _CUT, _REPEATED = 0.02, 0.03, 0.15


class Proxy:
    """It delays data, cuts connections in the middle of it, and sends some requests twice."""

    def __init__(self, rng: Random, counts: Counter[str]) -> None:
        #: None while the host is dead, as its port may then be anybody's.
        self.host_port: int | None = None
        self._rng, self._counts = rng, counts
        #: The event loop does not keep a task alive.
        self._tasks: list[object] = []

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._tasks.append(asyncio.current_task())
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            try:
                request = await reader.readuntil(b"\r\n\r\n")
                length = re.search(rb"Content-Length: (\d+)", request)
                request += await reader.readexactly(int(length[1]) if length else 0)
                copies = [self._forward(request, writer)]
                if length and self._rng.random() < _REPEATED:
                    self._counts["repeats"] += 1
                    copies.append(self._forward(request, None))
                await asyncio.gather(*copies)
            finally:
                writer.close()

    async def _forward(self, request: bytes, client: asyncio.StreamWriter | None) -> None:
        sent = await self._spoil(request)
        if self.host_port is None:
            return
        with suppress(OSError):
            reader, writer = await asyncio.open_connection(LOOPBACK, self.host_port)
            try:
                writer.write(sent)
                whole = sent == request
                while whole and (data := await reader.read(65_536)) and client and not client.is_closing():
                    client.write(sent := await self._spoil(data))
                    whole = sent == data
            finally:
                writer.close()

    async def _spoil(self, data: bytes) -> bytes:
        """What arrives of the data. If that is not all of it, the connection has to be cut."""
        rng = self._rng
        await asyncio.sleep(rng.uniform(0, 0.6 if rng.random() < _LATE else 0.02))
        if rng.random() >= _CUT:
            return data
        self._counts["cuts"] += 1
        return data[: rng.randrange(len(data))]
