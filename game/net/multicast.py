"""The part of discovery that runs on its thread, and talks to zeroconf."""

import asyncio
import secrets
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic

import zeroconf
from zeroconf import IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from game.net.addresses import nearest, own_addresses
from game.net.codes import link_to
from game.wording.names import clean_name

SERVICE = "_down-to-one._tcp.local."
MOST_TABLES = 32
LONGEST_NAME = 40
#: What a TXT record has room for after the key.
_MOST_BYTES = 250
#: Seconds for which an address is believed. A table whose host was killed leaves the lists after that.
_LIFETIME = 10
#: Seconds between looks at whether to stop, at this computer's addresses, and at a table's records.
_TICK, _ADDRESS_CHECK, _TABLE_CHECK = 0.05, 2.0, 1.0
_ANSWER_MILLISECONDS = 3000

Show = Callable[[list[tuple[str, str]]], None]


def announce(name: str, port: int, closed: threading.Event) -> None:
    async def register(network: AsyncZeroconf, addresses: list[str]) -> None:
        # A random label cannot clash, so nothing has to be probed.
        label = f"table-{secrets.token_hex(6)}"
        table = AsyncServiceInfo(
            SERVICE,
            f"{label}.{SERVICE}",
            port=port,
            properties={"name": clean_name(name, LONGEST_NAME).encode()[:_MOST_BYTES]},
            server=f"{label}.local.",
            parsed_addresses=addresses,
            host_ttl=_LIFETIME,
        )
        await (await network.async_register_service(table, cooperating_responders=True))

    asyncio.run(_on_every_network(register, closed))


def browse(show: Show, closed: threading.Event) -> None:
    async def watch(network: AsyncZeroconf, _: list[str]) -> None:
        tables = _Tables(network.zeroconf, show)
        try:
            async with AsyncServiceBrowser(network.zeroconf, SERVICE, handlers=[tables.hear]):
                await asyncio.Event().wait()
        finally:
            tables.forget_all()

    asyncio.run(_on_every_network(watch, closed))


async def _on_every_network(
    work: Callable[[AsyncZeroconf, list[str]], Awaitable[None]], closed: threading.Event
) -> None:
    """Begin again whenever the addresses change, as when the Wi-Fi is switched on in the lobby."""
    while not closed.is_set():
        addresses, network = own_addresses(), None
        if addresses:
            with suppress(OSError, RuntimeError, zeroconf.Error):
                network = AsyncZeroconf(addresses, ip_version=IPVersion.V4Only)
        if network is None:
            await _rest(closed)
            continue
        working = asyncio.ensure_future(work(network, addresses))
        while not closed.is_set() and own_addresses() == addresses:
            await _rest(closed)
        working.cancel()
        with suppress(asyncio.CancelledError, OSError, zeroconf.Error):
            await working
        await network.async_close()


async def _rest(closed: threading.Event) -> None:
    end = monotonic() + _ADDRESS_CHECK
    while not closed.is_set() and monotonic() < end:
        await asyncio.sleep(_TICK)


class _Tables:
    def __init__(self, network: Zeroconf, show: Show) -> None:
        self._network, self._show = network, show
        self._followed: dict[str, asyncio.Task[None]] = {}
        self._found: dict[str, tuple[str, str]] = {}

    def hear(self, name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is ServiceStateChange.Removed:
            self._forget(name)
        elif name not in self._followed:
            if len(self._followed) >= MOST_TABLES:
                # Only a table that does not answer makes room, so a flood pushes out none that is shown.
                silent = next((other for other in self._followed if other not in self._found), None)
                if silent is None:
                    return
                self._forget(silent)
            self._followed[name] = asyncio.create_task(self._follow(name))

    def forget_all(self) -> None:
        for name in list(self._followed):
            self._forget(name)

    def _forget(self, name: str) -> None:
        if task := self._followed.pop(name, None):
            task.cancel()
        self._note(name, None)

    def _note(self, name: str, table: tuple[str, str] | None) -> None:
        if table:
            self._found[name] = table
        else:
            self._found.pop(name, None)
        # A host that was killed and has come back is announced twice for a moment.
        self._show(list(dict.fromkeys(self._found.values())))

    async def _follow(self, name: str) -> None:
        with suppress(zeroconf.Error):
            while True:
                # This asks the network only once the records at hand have run out.
                table = AsyncServiceInfo(SERVICE, name)
                answered = await table.async_request(self._network, _ANSWER_MILLISECONDS)
                self._note(name, _read(table) if answered else None)
                await asyncio.sleep(_TABLE_CHECK)


def _read(table: AsyncServiceInfo) -> tuple[str, str] | None:
    host = nearest(table.parsed_addresses(IPVersion.V4Only))
    if not host or not table.port:
        return None
    name = clean_name((table.properties.get(b"name") or b"").decode(errors="ignore"), LONGEST_NAME)
    return name or host, link_to(host, table.port).address
