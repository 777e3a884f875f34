"""Turns HTTP requests into calls on a table, within the limits."""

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
from game.net.hosting import owner, requests
from game.net.hosting.files import file_at
from game.net.hosting.limits import Allowance, Connections
from game.net.hosting.saved import Device
from game.net.hosting.states import Broadcast
from game.net.hosting.streams import EventStream
from game.net.hosting.table import HostedTable
from game.net.protocol import (
    PROTOCOL,
    REQUESTS,
    AskQr,
    Back,
    Deal,
    Done,
    Finish,
    Join,
    Joined,
    Look,
    MakeMove,
    Me,
    Preview,
    Refusal,
    RefusalError,
    Request,
    Speak,
    refused,
)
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
    "moved": 401,
    "owner": 403,
    "code": 403,
    "locked": 403,
    "no_seat": 403,
    "no_hints": 403,
    "not_found": 404,
    "full": 409,
    "stale": 409,
    "paused": 409,
    "closed": 410,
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
    def __init__(
        self,
        table: HostedTable,
        broadcast: Broadcast,
        do: Callable[[Callable[[], object]], None],
        connections: Connections,
        behind_proxy: bool,
    ) -> None:
        """`do` has a job run in the task that may touch the table."""
        self._table, self._broadcast, self._do, self._connections = table, broadcast, do, connections
        self._behind_proxy = behind_proxy
        # Ten phones may load the page at once from one address.
        self._strangers = Allowance(burst=1000, per_second=100)
        self._devices = Allowance(burst=100, per_second=20)
        # Each change is written to the disk, and the table waits for that, as it does for a QR code.
        self._changes = Allowance(burst=10, per_second=0.5)
        # Each match is a file that stays.
        self._matches = Allowance(burst=60, per_second=1 / 60)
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
        device = self._table.people.with_token(token.strip()) if scheme.lower() == "bearer" else None
        accepted = request.headers.get(hdrs.ACCEPT_LANGUAGE, "")
        language = device.language if device else load_language(language_for(accepted))
        # Those who are at the table have allowances of their own, so no stranger can lock them out.
        if not (self._devices.take(device.token) if device else self._strangers.take(self._address(request))):
            raise refused(language, "too_many")
        if device and device.status == "active" and request.transport:
            self._connections.credit(request.transport, device.token)
        if method == "POST" and path in ("/api/join", "/api/look"):
            return await self._come_with_code(request, language)
        kind = REQUESTS.get(path.removeprefix("/api/")) if method == "POST" else None
        if kind or (method in ("GET", "POST") and path == "/api/stream"):
            if device is None:
                raise refused(language, "token")
            if kind is not Back:
                requests.person_at(self._table, device)
            body = await _read(request, language) or b"{}"
            if kind is None:
                return await self._stream(request, device)
            asked = _decode(body, kind, language)
            if not self._is_within_limits(asked, device, self._address(request)):
                raise refused(language, "too_many")
            done: Done = await self._ask(partial(requests.handle, self._table, device, asked))
            if kind is MakeMove:
                # The rules limit how many moves can be made.
                self._devices.give_back(device.token)
            return _json(done)
        if method in ("GET", "HEAD") and (response := _file(request)) is not None:
            return response
        raise refused(language, "not_found")

    def _is_within_limits(self, asked: Request, device: Device, address: str) -> bool:
        """Count a request that is costly against its allowance, and check that there was enough left."""
        speaks_anew = isinstance(asked, Speak) and language_for(asked.language) != device.language_code
        if speaks_anew or isinstance(asked, Me | AskQr):
            return self._changes.take(device.token)
        if isinstance(asked, Finish) or (isinstance(asked, Deal) and self._table.stage == "lobby"):
            # Behind one address, a guest who is refused anyway must not use up the owner's allowance.
            may_ask = owner.rights_of(self._table, requests.person_at(self._table, device))
            return asked.__struct_config__.tag not in may_ask or self._matches.take(address)
        return True

    def _address(self, request: web.BaseRequest) -> str:
        """Return the client's address. A proxy on this computer adds it to the end of `X-Forwarded-For`."""
        peer = request.remote or ""
        if self._behind_proxy and peer and ip_address(peer).is_loopback:
            return request.headers.getall(hdrs.X_FORWARDED_FOR, [peer])[-1].rpartition(",")[2].strip()
        return peer

    async def _ask(self, job: Callable[[Callable[[Result | RefusalError], None]], None]) -> Result:
        """Run a job on the table, and wait for the answer that it gives."""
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

        self._do(run)
        if isinstance(result := await future, RefusalError):
            raise result
        return result

    async def _come_with_code(self, request: web.BaseRequest, language: Language) -> web.Response:
        body, joins = await _read(request, language), request.path == "/api/join"
        if joins and (version := _decode(body, _Version, language).protocol) != PROTOCOL:
            raise refused(language, "protocol", ours=PROTOCOL, theirs=brief(version))
        asked = _decode(body, Join if joins else Look, language)
        answer: Joined | Preview = await self._ask(partial(self._admit, asked, self._address(request)))
        return _json(answer)

    def _admit(
        self, asked: Look, address: str, answer: Callable[[Joined | Preview | RefusalError], None]
    ) -> None:
        table = self._table
        result: Joined | Preview | RefusalError
        try:
            # While guessing is barred the right code is refused too, or the bar would stop no guess.
            barred = min(self._guesses.left(address), self._all_guesses.left(None)) < 1
            if barred or (isinstance(asked, Join) and not self._joins.take(address)):
                raise refused(load_language(language_for(asked.language)), "too_many")
            if isinstance(asked, Join):
                device = requests.join(table, asked)
                result = Joined(table.seat_of(requests.person_at(table, device)), device.token)
            else:
                result = requests.preview(table, asked)
        except RefusalError as refusal:
            result = refusal
            if refusal.reason == "code":
                self._guesses.take(address)
                self._all_guesses.take(None)
        table.outbox.append(partial(answer, result))

    async def _stream(self, request: web.BaseRequest, device: Device) -> web.StreamResponse:
        stream, transport = EventStream(), request.transport
        response = web.StreamResponse(
            headers=_UNCACHED | {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
        )
        response.force_close()

        def start() -> None:
            if device.status == "active":
                self._broadcast.start_stream(device, stream.send)
            else:
                stream.send(None)

        def end() -> None:
            if device.stream == stream.send:
                device.stream, device.silent_for = None, 0

        self._do(start)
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
            self._do(end)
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
    return _json(Refusal(error.reason, str(error), error.ended), _STATUS.get(error.reason, 400))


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
    if hdrs.RANGE in request.headers and (part := _part(request, file.body)):
        # Safari plays a video only from a server that gives parts of it.
        headers["Content-Range"] = f"bytes {part.start}-{part.stop - 1}/{len(file.body)}"
        return web.Response(status=206, body=file.body[part.start : part.stop], headers=headers)
    if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, "") and len(file.gzipped) < len(file.body):
        return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.body, headers=headers)


def _part(request: web.BaseRequest, body: bytes) -> range:
    """Return the bytes that a request asks for. If that is nothing or nonsense, it gets the whole file."""
    try:
        return range(len(body))[request.http_range]
    except ValueError:
        return range(0)
