"""Serves a Room over HTTP."""

import asyncio
import logging
import socket
from functools import partial

from aiohttp import web

from game.errors import GameError, quote
from game.net.hosting.api import Api, refusal_response
from game.net.hosting.limits import Connections, Counted
from game.net.hosting.requests import Desk
from game.net.hosting.room import Room
from game.net.hosting.roster import refused
from game.net.hosting.runner import Runner
from game.wording.language import load_language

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
    """On the port that a table had before, or on any if that has been taken since."""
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
    def __init__(self, room: Room, listener: socket.socket, behind_proxy: bool = False) -> None:
        room.port = listener.getsockname()[1]
        self.desk = Desk(room)
        self.runner = Runner(self.desk)
        self._listener = listener
        self._behind_proxy = behind_proxy

    async def run(self) -> None:
        """Serve until `runner.stop` is called."""
        connections, logger = Connections(), logging.getLogger(__name__)
        logger.addFilter(_is_our_fault)
        loop, api = asyncio.get_running_loop(), Api(self.desk, self.runner, connections, self._behind_proxy)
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
            await self.runner.run()
        finally:
            server.close()
            handlers.pre_shutdown()
            await handlers.shutdown(_LAST_ANSWERS)
