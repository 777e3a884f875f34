"""A guest that behaves as the page does. It speaks HTTP by hand, so that thousands of them cost little."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import uniform
from time import perf_counter
from typing import Any

import msgspec

from game.net.protocol import LONGEST_SILENCE, PULSE_GAP

LOOPBACK = "127.0.0.1"
#: Seconds that the page waits before it opens a broken stream again. The wait doubles with each failure,
#: and chance takes up to a quarter off it.
_FIRST_RETRY, _LAST_RETRY = 0.25, 1.0
#: The server has to read all that a browser sends.
_BROWSER_HEADERS = (
    "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/130.0.0.0 Mobile Safari/537.36\r\n"
    "Accept: */*\r\nAccept-Encoding: gzip, deflate\r\nAccept-Language: en-US,en;q=0.9\r\n"
    "Connection: keep-alive\r\nCache-Control: no-cache\r\nPragma: no-cache\r\n"
)


class RefusedError(Exception):
    def __init__(self, name: str, status: int, body: bytes) -> None:
        super().__init__(f"The server answered {name} with {status}: {body.decode()}")
        self.status = status


class Seen(msgspec.Struct):
    """The few fields of a state that it takes to play."""

    step: int = -1
    stage: str = "lobby"
    me: int = 0
    seat: int | None = None
    turn: int | None = None
    hand: str = ""
    legal: tuple[str, ...] = ()


_decode_state = msgspec.json.Decoder(Seen).decode


class _Stream(asyncio.Protocol):
    """Hands on each line. No event is split between chunks, so the chunks' sizes are just more lines."""

    def __init__(self, on_line: Callable[[bytes], None]) -> None:
        self._on_line, self._unfinished = on_line, b""
        self.has_state, self.ended = asyncio.Event(), asyncio.Event()

    def data_received(self, data: bytes) -> None:
        *lines, self._unfinished = (self._unfinished + data).split(b"\n")
        for line in lines:
            if line.startswith(b"data:"):
                self.has_state.set()
            self._on_line(line)

    def connection_lost(self, exc: Exception | None) -> None:
        self.has_state.set()
        self.ended.set()


class Guest:
    """It has a stream, and one connection that it keeps open for its requests."""

    def __init__(self, port: int, address: str, on_state: Callable[[], None]) -> None:
        """`address` is the one that a proxy would forward."""
        self._port, self._on_state = port, on_state
        self._headers = f"Host: {LOOPBACK}:{port}\r\nX-Forwarded-For: {address}\r\n{_BROWSER_HEADERS}"
        self._connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._one_at_a_time = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._asked_at, self._failures, self._has_pulsed = 0.0, 0, False
        self.state, self.state_json = Seen(), b""
        #: When the state's step first came, and when the latest state did.
        self.step_at = self.state_at = 0.0
        #: Whether a state has ever had a lower step than the one before.
        self.lost_a_step = False
        #: `streams` counts those that have brought a state.
        self.streams = self.requests = self.states = self.state_bytes = 0

    def sit_down(self, token: str) -> None:
        self._headers += f"Authorization: Bearer {token}\r\n"
        self._tasks.add(asyncio.create_task(self._keep_listening()))

    def hang_up(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._disconnect()

    async def post(self, name: str, /, **fields: object) -> Any:
        body = msgspec.json.encode(fields)
        head = f"POST /api/{name} HTTP/1.1\r\n{self._headers}Content-Type: application/json\r\n"
        request = f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body
        self._asked_at = perf_counter()
        self.requests += 1
        async with self._one_at_a_time:
            try:
                status, answer = await self._exchange(request)
            except (ConnectionError, asyncio.IncompleteReadError):
                # A browser, too, tries once more when a connection that it has kept turns out to be closed.
                status, answer = await self._exchange(request)
        if status != 200:
            raise RefusedError(name, status, answer)
        return msgspec.json.decode(answer)

    async def _exchange(self, request: bytes) -> tuple[int, bytes]:
        self._connection = self._connection or await asyncio.open_connection(LOOPBACK, self._port)
        reader, writer = self._connection
        try:
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            length = head.lower().partition(b"content-length:")[2].partition(b"\r")[0]
            return int(head.split(b" ", 2)[1]), await reader.readexactly(int(length))
        except BaseException:
            self._disconnect()
            raise

    def _disconnect(self) -> None:
        if self._connection:
            self._connection[1].close()
            self._connection = None

    async def _keep_listening(self) -> None:
        while True:
            with suppress(ConnectionError, TimeoutError):
                await self._listen()
            self._failures += 1
            wait = min(_FIRST_RETRY * 2 ** (self._failures - 1), _LAST_RETRY)
            await asyncio.sleep(wait * uniform(0.75, 1))

    async def _listen(self) -> None:
        self._has_pulsed = False
        async with asyncio.timeout(LONGEST_SILENCE) as patience:
            transport, stream = await asyncio.get_running_loop().create_connection(
                lambda: _Stream(self._read), LOOPBACK, self._port
            )
            try:
                transport.write(f"GET /api/stream HTTP/1.1\r\n{self._headers}\r\n".encode())
                await stream.has_state.wait()
                patience.reschedule(None)
                if not stream.ended.is_set():
                    self.streams += 1
                    self._on_state()
                await stream.ended.wait()
            finally:
                transport.close()

    def _read(self, line: bytes) -> None:
        if line.startswith(b"data:"):
            self.state_at, self.state_json = perf_counter(), line[5:]
            self.states += 1
            self.state_bytes += len(line)
            before, self.state = self.state, _decode_state(self.state_json)
            if self.state.step != before.step:
                self.step_at = self.state_at
                self.lost_a_step |= self.state.step < before.step
            self._on_state()
        elif line == b": heartbeat":
            self._failures = 0
            if not self._has_pulsed or perf_counter() - self._asked_at >= PULSE_GAP:
                self._has_pulsed = True
                task = asyncio.create_task(self._pulse())
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)

    async def _pulse(self) -> None:
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            await self.post("pulse")
