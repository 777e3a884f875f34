"""Serves tables over HTTP."""

import asyncio
import logging
import socket
from functools import partial
from typing import Any

from aiohttp import web

from game.errors import GameError, quote
from game.net.hosting.api import Api
from game.net.hosting.limits import MOST_CONNECTIONS, Connections
from game.net.hosting.messages import refusal_response
from game.net.hosting.tables import Tables
from game.net.hosting.visitors import Proxies
from game.net.protocol import refused
from game.wording.language import load_language

#: Seconds for which a connection may bring no whole request, and for which the last answers may take.
_KEEP_ALIVE, _LAST_ANSWERS = 15.0, 0.2
_MOST_HEADERS = 48
_NO_PROXIES = Proxies()


class ListenError(GameError):
    """The system refused the address or the port."""


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=socket.SOMAXCONN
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
    """One connection. It is counted, and refuses broken HTTP in the same form as any other request."""

    def __init__(self, server: web.Server, connections: Connections, proxies: Proxies, **more: Any) -> None:
        super().__init__(server, **more)
        self._connections, self._proxies = connections, proxies

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        assert isinstance(transport, asyncio.Transport)
        self._counted = transport
        visitor = self._proxies.visitor((transport.get_extra_info("peername") or [""])[0])
        self._connections.count(transport, visitor.network)

    def connection_lost(self, exc: BaseException | None) -> None:
        self._connections.forget(self._counted)
        super().connection_lost(exc)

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


async def serve(
    tables: Tables,
    listener: socket.socket,
    proxies: Proxies = _NO_PROXIES,
    prefix: str = "",
    most_connections: int = MOST_CONNECTIONS,
) -> None:
    """Serve until the tables are stopped or the task is cancelled."""
    connections, logger = Connections(most_connections), logging.getLogger(__name__)
    logger.addFilter(_is_our_fault)
    loop = asyncio.get_running_loop()
    handlers = web.Server(Api(tables, connections, proxies, prefix).handle, handler_cancellation=True)
    make_handler = partial(
        _Handler,
        handlers,
        connections,
        proxies,
        loop=loop,
        access_log=None,
        logger=logger,
        keepalive_timeout=_KEEP_ALIVE,
        max_headers=_MOST_HEADERS,
        lingering_time=1,
        auto_decompress=False,
    )
    # After a restart, every guest connects at once.
    server = await loop.create_server(make_handler, sock=listener, backlog=max(256, most_connections))
    try:
        await tables.run()
    finally:
        server.close()
        handlers.pre_shutdown()
        await handlers.shutdown(_LAST_ANSWERS)
