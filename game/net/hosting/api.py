"""Turns HTTP requests into calls on a Desk, within the limits."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from ipaddress import ip_address
from typing import TypeVar

import msgspec
from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError

from game.errors import brief
from game.net.hosting.files import file_at
from game.net.hosting.limits import Allowance, Connections
from game.net.hosting.requests import Desk
from game.net.hosting.roster import Guest, refused
from game.net.hosting.runner import Runner
from game.net.hosting.streams import EventStream
from game.net.protocol import PROTOCOL, REQUESTS, Done, Join, Joined, MakeMove, Refusal, RefusalError, Speak
from game.wording.language import Language, language_for, load_language

Body = TypeVar("Body")
Result = TypeVar("Result")

MAX_BODY = 4096
#: Seconds.
_LONGEST_BODY_WAIT = 5.0
#: Bytes. The system would hold megabytes, and hide for an hour that a client has stopped reading.
_STREAM_BUFFER = 65_536
_STATUS = {
    "token": 401,
    "code": 403,
    "locked": 403,
    "no_seat": 403,
    "no_hints": 403,
    "not_found": 404,
    "full": 409,
    "stale": 409,
    "too_large": 413,
    "illegal": 422,
    "too_many": 429,
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Server": "Down to One",
}
_UNCACHED = _HEADERS | {"Cache-Control": "no-store"}


class _Version(msgspec.Struct):
    """A join of another protocol may have other fields, so its version is read first."""

    protocol: int


class Api:
    def __init__(self, desk: Desk, runner: Runner, connections: Connections, behind_proxy: bool) -> None:
        self._desk, self._runner, self._connections = desk, runner, connections
        self._behind_proxy = behind_proxy
        # Ten phones may load the page at once from one address.
        self._strangers = Allowance(burst=1000, per_second=100)
        self._guests = Allowance(burst=100, per_second=20)
        # Each change is written to the disk, and the table waits for that.
        self._language_changes = Allowance(burst=10, per_second=0.5)
        self._joins = Allowance(burst=60, per_second=1)
        self._guesses = Allowance(burst=10, per_second=0.1)
        self._all_guesses = Allowance(burst=60, per_second=1)

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            return await self._route(request)
        except RefusalError as error:
            response = refusal_response(error)
            if request.can_read_body:
                response.force_close()
            return response

    async def _route(self, request: web.BaseRequest) -> web.StreamResponse:
        method, path = request.method, request.path
        scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
        guest = self._desk.room.roster.with_token(token.strip()) if scheme.lower() == "bearer" else None
        language = (
            guest.language
            if guest
            else load_language(language_for(request.headers.get(hdrs.ACCEPT_LANGUAGE, "")))
        )
        # Those who are seated have allowances of their own, so no stranger can lock them out.
        if not (
            self._guests.take(guest.saved.token) if guest else self._strangers.take(self._address(request))
        ):
            raise refused(language, "too_many")
        if guest and request.transport:
            self._connections.credit(request.transport, guest.saved.token)
        if method == "POST" and path == "/api/join":
            return await self._join(request, language)
        kind = REQUESTS.get(path.removeprefix("/api/")) if method == "POST" else None
        if kind or (method, path) == ("GET", "/api/stream"):
            if guest is None:
                raise refused(language, "token")
            if kind is None:
                return await self._stream(request, guest)
            asked = _decode(await _read(request, language) or b"{}", kind, language)
            changes_language = isinstance(asked, Speak) and language_for(asked.language) != language.code
            if changes_language and not self._language_changes.take(guest.saved.token):
                raise refused(language, "too_many")
            done: Done = await self._ask(lambda answer: self._desk.handle(guest, asked, answer))
            if kind is MakeMove:
                # The rules limit how many moves can be made.
                self._guests.give_back(guest.saved.token)
            return _json(done)
        if method in ("GET", "HEAD") and (response := _file(request)) is not None:
            return response
        raise refused(language, "not_found")

    def _address(self, request: web.BaseRequest) -> str:
        """A proxy on this computer adds the client's address to the end of `X-Forwarded-For`."""
        peer = request.remote or ""
        if self._behind_proxy and peer and ip_address(peer).is_loopback:
            return request.headers.getall(hdrs.X_FORWARDED_FOR, [peer])[-1].rpartition(",")[2].strip()
        return peer

    async def _ask(self, job: Callable[[Callable[[Result | RefusalError], None]], None]) -> Result:
        """Run a job on the room, and wait for the answer that it gives."""
        future: asyncio.Future[Result | RefusalError] = asyncio.get_running_loop().create_future()

        def answer(result: Result | RefusalError) -> None:
            if not future.done():
                future.set_result(result)

        def run() -> None:
            try:
                job(answer)
            except Exception as error:
                # The web server logs it and answers 500, so the client is not left waiting.
                if future.done():
                    raise
                future.set_exception(error)

        self._runner.do(run)
        if isinstance(result := await future, RefusalError):
            raise result
        return result

    async def _join(self, request: web.BaseRequest, language: Language) -> web.Response:
        body = await _read(request, language)
        if (version := _decode(body, _Version, language).protocol) != PROTOCOL:
            raise refused(language, "protocol", ours=PROTOCOL, theirs=brief(version))
        asked = _decode(body, Join, language)
        joined: Joined = await self._ask(partial(self._admit, asked, self._address(request)))
        return _json(joined)

    def _admit(self, asked: Join, address: str, answer: Callable[[Joined | RefusalError], None]) -> None:
        result: Joined | RefusalError
        try:
            # While guessing is barred the right code is refused too, or the bar would stop no guess.
            barred = min(self._guesses.left(address), self._all_guesses.left(None)) < 1
            if barred or not self._joins.take(address):
                raise refused(load_language(language_for(asked.language)), "too_many")
            guest = self._desk.join(asked)
            result = Joined(guest.seat, guest.saved.token)
        except RefusalError as refusal:
            result = refusal
            if refusal.reason == "code":
                self._guesses.take(address)
                self._all_guesses.take(None)
        self._desk.room.outbox.append(partial(answer, result))

    async def _stream(self, request: web.BaseRequest, guest: Guest) -> web.StreamResponse:
        room, stream, transport = self._desk.room, EventStream(), request.transport
        response = web.StreamResponse(
            headers=_UNCACHED | {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
        )
        response.force_close()

        def start() -> None:
            if guest in room.roster.guests:
                room.start_stream(guest, stream.send)
            else:
                stream.send(None)

        def end() -> None:
            if guest.stream == stream.send:
                guest.stream, guest.silent_for = None, 0

        self._runner.do(start)
        try:
            if transport:
                self._connections.spare(transport)
                with suppress(OSError):
                    transport.get_extra_info("socket").setsockopt(
                        socket.SOL_SOCKET, socket.SO_SNDBUF, _STREAM_BUFFER
                    )
            with suppress(ConnectionError):
                await response.prepare(request)
                await stream.write_to(response)
        except TimeoutError:
            if transport:
                transport.abort()
        finally:
            self._runner.do(end)
            if transport and not transport.is_closing():
                self._connections.admit(transport)
        return response


async def _read(request: web.BaseRequest, language: Language) -> bytes:
    if (request.content_length or 0) > MAX_BODY:
        raise refused(language, "too_large")
    body = b""
    try:
        async with asyncio.timeout(_LONGEST_BODY_WAIT):
            while len(body) <= MAX_BODY and (more := await request.content.read(MAX_BODY + 1)):
                body += more
    except (TimeoutError, ConnectionError, HttpProcessingError, web.RequestPayloadError):
        raise refused(language, "malformed", cause="the body did not arrive whole") from None
    if len(body) > MAX_BODY:
        raise refused(language, "too_large")
    return body


def _decode(body: bytes, kind: type[Body], language: Language) -> Body:
    try:
        return msgspec.json.decode(body, type=kind)
    except (ValueError, RecursionError) as error:
        raise refused(language, "malformed", cause=brief(error)) from None


def refusal_response(error: RefusalError) -> web.Response:
    return _json(Refusal(error.reason, str(error)), _STATUS.get(error.reason, 400))


def _json(content: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(content), status=status, headers=_UNCACHED, content_type="application/json"
    )


def _file(request: web.BaseRequest) -> web.Response | None:
    file = file_at(request.path)
    if file is None:
        return None
    headers = _HEADERS | {"ETag": file.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if request.headers.get(hdrs.IF_NONE_MATCH) == file.tag:
        return web.Response(status=304, headers=headers)
    headers["Content-Type"] = file.content_type
    if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, "") and len(file.gzipped) < len(file.body):
        return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.body, headers=headers)
