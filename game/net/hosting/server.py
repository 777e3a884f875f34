"""Serves a Room over HTTP."""

import asyncio
import logging
import socket

from aiohttp import web

from game.errors import GameError, quote
from game.net.hosting.api import Api
from game.net.hosting.limits import Connections, Counted
from game.net.hosting.requests import Desk
from game.net.hosting.room import Room
from game.net.hosting.runner import Runner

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
        handlers = web.Server(
            Api(self.desk, self.runner, connections, self._behind_proxy).handle,
            handler_cancellation=True,
            access_log=None,
            logger=logger,
            keepalive_timeout=_KEEP_ALIVE,
            lingering_time=1,
            auto_decompress=False,
        )
        loop = asyncio.get_running_loop()
        server = await loop.create_server(
            lambda: Counted(connections, handlers), sock=self._listener, backlog=256
        )
        try:
            await self.runner.run()
        finally:
            server.close()
            handlers.pre_shutdown()
            await handlers.shutdown(_LAST_ANSWERS)
