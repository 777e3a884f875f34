"""One guest's stream of server-sent events."""

import asyncio
import socket
from contextlib import suppress

import msgspec

from game.net.protocol import HEARTBEAT, State

#: A client is dropped once this many bytes wait for it, or when some have waited for this many seconds.
_MOST_WAITING, _LONGEST_WRITE = 2_000_000, 5.0
#: Bytes. The system would hold megabytes, and hide for an hour that a client has stopped reading.
_SYSTEM_BUFFER = 65_536
#: Seconds from a state to an empty comment. Safari can hold a chunk back until the next one comes.
_NUDGE_DELAY = 0.05


class EventStream:
    """Writes straight to the connection and never waits, so a client that stops reading holds nobody up."""

    def __init__(self, transport: asyncio.Transport, chunked: bool) -> None:
        """The head of the response has been sent, and says whether its body is `chunked`."""
        self._transport, self._chunked = transport, chunked
        self._loop = asyncio.get_running_loop()
        self._ended = asyncio.Event()
        self._nudge: asyncio.TimerHandle | None = None
        self._beat = self._loop.call_later(HEARTBEAT, self._send_heartbeat)
        self._behind_since: float | None = None
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_BUFFER)

    def send(self, state: State | None) -> None:
        """None ends the stream."""
        if state is None:
            self._ended.set()
            return
        self._write(b"data: %b\n\n" % msgspec.json.encode(state))
        if self._nudge:
            self._nudge.cancel()
        self._nudge = self._loop.call_later(_NUDGE_DELAY, self._write, b":\n\n")

    async def until_ended(self) -> None:
        try:
            await self._ended.wait()
        finally:
            self._ended.set()
            self._beat.cancel()

    def _send_heartbeat(self) -> None:
        self._write(b": heartbeat\n\n")
        self._beat = self._loop.call_later(HEARTBEAT, self._send_heartbeat)

    def _write(self, data: bytes) -> None:
        if self._ended.is_set() or self._transport.is_closing():
            return
        if waiting := self._transport.get_write_buffer_size():
            self._behind_since = self._behind_since or self._loop.time()
            if waiting > _MOST_WAITING or self._loop.time() - self._behind_since > _LONGEST_WRITE:
                self._transport.abort()
                return
        else:
            self._behind_since = None
        self._transport.write(b"%x\r\n%b\r\n" % (len(data), data) if self._chunked else data)
