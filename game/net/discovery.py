"""Announces a table on the local network, and finds other people's, with DNS-SD.

Everything slow, loading zeroconf included, happens on a thread, so no call here holds up a frame.
"""

import atexit
import logging
import threading
from collections.abc import Callable
from typing import NamedTuple

#: Seconds for which a program that is ending waits for a table's goodbye to go out.
_GOODBYE = 1.0


class Found(NamedTuple):
    name: str
    address: str


class Announcement:
    """Tells the network a table's name and port until it is closed. It never knows the code."""

    def __init__(self, name: str, port: int) -> None:
        def announce(closed: threading.Event) -> None:
            from game.net import multicast

            multicast.announce(name, port, closed)

        self._work = _Work(announce)

    def close(self) -> None:
        self._work.close()


class Browser:
    """Keeps a list of the announced tables until it is closed. Without a network, the list is empty."""

    def __init__(self) -> None:
        self._tables: list[Found] = []

        def show(tables: list[tuple[str, str]]) -> None:
            self._tables = [Found(*table) for table in tables]

        def browse(closed: threading.Event) -> None:
            from game.net import multicast

            multicast.browse(show, closed)

        self._work = _Work(browse)

    @property
    def tables(self) -> list[Found]:
        """In the order in which they were found, so that a new one moves no other."""
        return [] if self._work.closed.is_set() else list(self._tables)

    def close(self) -> None:
        self._work.close()


class _Work:
    def __init__(self, work: Callable[[threading.Event], None]) -> None:
        self.closed = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(work,), name="discovery", daemon=True)
        atexit.register(self._finish)
        self._thread.start()

    def close(self) -> None:
        self.closed.set()

    def _run(self, work: Callable[[threading.Event], None]) -> None:
        # zeroconf warns of every broken packet and every adapter that cannot send.
        logging.getLogger("zeroconf").setLevel(logging.CRITICAL)
        try:
            work(self.closed)
        finally:
            atexit.unregister(self._finish)

    def _finish(self) -> None:
        self.close()
        self._thread.join(_GOODBYE)
