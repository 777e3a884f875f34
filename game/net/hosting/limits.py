"""Keeps any one address or guest from using up the table."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable
from time import monotonic

#: macOS lets a program have 256 files open, and the event loop on Windows holds 512 sockets.
MOST_CONNECTIONS = 160
_MOST_KEYS = 2048


class Allowance:
    """For each key, a stock of `burst` requests, which fills up again at `per_second`."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        #: What was left, and when. The key that was used last comes last.
        self._stocks: dict[Hashable, tuple[float, float]] = {}

    def left(self, key: Hashable) -> float:
        stock, when = self._stocks.get(key, (self._burst, 0))
        return min(self._burst, stock + (monotonic() - when) * self._per_second)

    def take(self, key: Hashable) -> bool:
        """Use up one request, if there is one."""
        if self.left(key) < 1:
            return False
        self._change(key, -1)
        return True

    def give_back(self, key: Hashable) -> None:
        self._change(key, 1)

    def _change(self, key: Hashable, by: int) -> None:
        stock = self.left(key) + by
        self._stocks.pop(key, None)
        self._stocks[key] = stock, monotonic()
        if len(self._stocks) > _MOST_KEYS:
            del self._stocks[next(iter(self._stocks))]


def _is_open(transport: asyncio.Transport) -> bool:
    """One that is closing keeps its socket until the client has read what is left."""
    return not transport.is_closing() or transport.get_write_buffer_size() > 0


class Connections:
    """When there are too many, the address that has the most loses its oldest, so nobody is kept out."""

    def __init__(self) -> None:
        #: The address of each, or the token that it has shown, oldest first. Streams are not among them.
        self._addresses: dict[asyncio.Transport, str] = {}

    def admit(self, transport: asyncio.Transport) -> None:
        addresses = {other: address for other, address in self._addresses.items() if _is_open(other)}
        addresses[transport] = (transport.get_extra_info("peername") or [""])[0]
        if len(addresses) > MOST_CONNECTIONS:
            greediest = Counter(addresses.values()).most_common(1)[0][0]
            next(other for other, address in addresses.items() if address == greediest).abort()
        self._addresses = addresses

    def credit(self, transport: asyncio.Transport, token: str) -> None:
        """Count it as a guest's own, so that strangers at the same address cannot crowd it out."""
        if transport in self._addresses:
            self._addresses[transport] = token

    def spare(self, transport: asyncio.Transport) -> None:
        self._addresses.pop(transport, None)


class Counted(asyncio.Protocol):
    """Counts a new connection, and hands it on to the web server."""

    def __init__(self, connections: Connections, make_handler: Callable[[], asyncio.Protocol]) -> None:
        self._connections, self._make_handler = connections, make_handler

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        handler = self._make_handler()
        transport.set_protocol(handler)
        handler.connection_made(transport)
        self._connections.admit(transport)
