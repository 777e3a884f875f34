"""Serves a table over HTTP, and gives it its time."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import monotonic

from aiohttp import web
from wakepy import keep

from game.errors import GameError, quote
from game.net.hosting.api import Api, refusal_response
from game.net.hosting.limits import Connections, Counted
from game.net.hosting.states import Broadcast
from game.net.hosting.table import HostedTable
from game.net.protocol import refused
from game.wording.language import load_language

#: Seconds between two looks at the clock: with a bot's move or a ring under way, and otherwise.
_BUSY_TICK, _IDLE_TICK = 0.02, 0.5
_DISK_TICK = 0.001
#: Guests hear of a move only once it is saved, unless the disk takes longer than this many seconds.
_LONGEST_WAIT_FOR_DISK = 0.25
#: A longer gap means that the computer was asleep, which must not run out a ring or the turn timer.
_LONGEST_STEP = 1.0
#: Seconds for which an idle connection stays open, and for which the last answers may take at the end.
_KEEP_ALIVE, _LAST_ANSWERS = 30.0, 0.2


class ListenError(GameError):
    """The system refused the address or the port."""


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=256
        )
    except (OSError, TypeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise ListenError(
            f"cannot listen on {quote(host)}, port {port}: {cause.partition(' (while')[0]}"
        ) from None


def listen_again(host: str, port: int) -> socket.socket:
    """Listen on the port that a table had before, or on any if that has been taken since."""
    try:
        return listen(host, port)
    except ListenError:
        return listen(host, 0)


def _is_our_fault(entry: logging.LogRecord) -> bool:
    """Anybody can send broken HTTP, which must not fill the terminal."""
    error = entry.exc_info and entry.exc_info[1]
    return not type(error).__module__.startswith("aiohttp")


class _Handler(web.RequestHandler):
    """Refuses broken HTTP in the same form as any other request."""

    def handle_error(
        self,
        request: web.BaseRequest,
        status: int = 500,
        exc: BaseException | None = None,
        message: str | None = None,
    ) -> web.StreamResponse:
        if status != 400:
            return super().handle_error(request, status, exc, message)
        response = refusal_response(refused(load_language("en"), "malformed", cause="it is not valid HTTP"))
        response.force_close()
        return response


class Server:
    """All that touches the table runs in one task, in the order in which it was asked for."""

    def __init__(self, table: HostedTable, listener: socket.socket, behind_proxy: bool = False) -> None:
        table.saved.port = listener.getsockname()[1]
        self.table, self.broadcast = table, Broadcast(table)
        self._listener, self._behind_proxy = listener, behind_proxy
        self._jobs: list[Callable[[], object]] = []
        self._woken = asyncio.Event()
        self._stopping = False
        self._last_fault = ""

    async def run(self) -> None:
        """Serve until `stop` is called or the task is cancelled."""
        connections, logger = Connections(), logging.getLogger(__name__)
        logger.addFilter(_is_our_fault)
        loop = asyncio.get_running_loop()
        api = Api(self.table, self.broadcast, self.do, connections, self._behind_proxy)
        handlers = web.Server(api.handle, handler_cancellation=True)
        make_handler = partial(
            _Handler,
            handlers,
            loop=loop,
            access_log=None,  # type: ignore[arg-type]
            logger=logger,
            keepalive_timeout=_KEEP_ALIVE,
            lingering_time=1,
            auto_decompress=False,
        )
        server = await loop.create_server(
            lambda: Counted(connections, make_handler), sock=self._listener, backlog=256
        )
        try:
            # A laptop that went to sleep would stop everybody's game.
            with keep.running(on_fail="pass"):
                await self._run_table()
        finally:
            server.close()
            handlers.pre_shutdown()
            await handlers.shutdown(_LAST_ANSWERS)

    def do(self, job: Callable[[], object]) -> None:
        self._jobs.append(job)
        self._woken.set()

    def stop(self) -> None:
        self._stopping = True
        self._woken.set()

    async def _run_table(self) -> None:
        try:
            await self._keep_time()
        finally:
            self._attempt(self.table.stop)
            self._send_outbox()

    async def _keep_time(self) -> None:
        table, before = self.table, monotonic()
        while True:
            self._woken.clear()
            now = monotonic()
            self._attempt(partial(table.advance, min(now - before, _LONGEST_STEP)))
            stopping, jobs, self._jobs = self._stopping, self._jobs, []
            for job in jobs:
                self._attempt(job)
            # Nobody has seen a new ring while its move is being saved, so that time does not count.
            before = now + await self._wait_for_disk()
            self._send_outbox()
            if stopping:
                return
            tick = max(_DISK_TICK, _BUSY_TICK / max(1, table.timings().speed)) if table.busy else _IDLE_TICK
            with suppress(TimeoutError):
                async with asyncio.timeout(tick):
                    await self._woken.wait()

    def _attempt(self, job: Callable[[], object]) -> None:
        """Run a job. A bug costs that job and not the table, and is logged once if it keeps coming back."""
        try:
            job()
        except Exception as error:
            if repr(error) != self._last_fault:
                self._last_fault = repr(error)
                logging.getLogger(__name__).exception("The table met an error, and plays on.")

    async def _wait_for_disk(self) -> float:
        """Wait until what the outbox tells of is saved, and return the seconds that it took."""
        table, began = self.table, monotonic()
        while table.outbox and table.storage.saving and monotonic() - began < _LONGEST_WAIT_FOR_DISK:
            await asyncio.sleep(_DISK_TICK)
        return monotonic() - began

    def _send_outbox(self) -> None:
        table = self.table
        outbox, table.outbox = table.outbox, []
        for send in outbox:
            self._attempt(send)
