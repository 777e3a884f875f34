"""A table that a window hosts. It runs on a thread of its own, so no frame or dialog holds up a guest."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread

from game.host.timings import Timings
from game.net.hosting import owner
from game.net.hosting.plan import Plan
from game.net.hosting.room import Room
from game.net.hosting.server import Server, listen_again
from game.net.line import MOST_NEWS, News, Refused
from game.net.protocol import Done, RefusalError, Request, State
from game.store import Store
from game.wording.language import LanguageCode

#: Seconds.
_LONGEST_CLOSING = 3.0
#: A move passes through dozens of system calls, and after each its thread waits this many seconds for the
#: window's to let go of the interpreter. Python's own 0.005 would add up to a delay that guests notice.
_SWITCH_INTERVAL = 0.0002


class HostedTable:
    """It is also the window's own Line. Other threads may read `room`, but change it only through `do`."""

    def __init__(
        self, store: Store, plan: Plan, timings: Callable[[], Timings], host: str, language: LanguageCode
    ) -> None:
        listener = listen_again(host, plan.table.port)
        self.news: deque[News] = deque(maxlen=MOST_NEWS)
        self.room = room = Room(store, plan, timings)
        self._server = Server(room, listener)
        self.owner = owner.enter(room, language)
        room.start_stream(self.owner, self._hear)
        while room.outbox:
            room.outbox.pop(0)()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._run, name="host", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._server.run())
        except Exception as bug:
            self.news.append(bug)

    def _hear(self, state: State | None) -> None:
        if state:
            self.news.append(state)

    def _on_thread(self, call: Callable[[], object]) -> None:
        # The loop is closed once the table is.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(call)

    def do(self, change: Callable[[Room], object]) -> None:
        def job() -> None:
            try:
                change(self.room)
            except RefusalError as refusal:
                self.news.append(Refused(None, str(refusal)))

        self._on_thread(partial(self._server.runner.do, job))

    def send(self, request: Request) -> None:
        def answer(result: Done | RefusalError) -> None:
            if isinstance(result, RefusalError):
                self.news.append(Refused(request, str(result)))

        self.do(lambda room: self._server.desk.handle(self.owner, request, answer))

    def close(self) -> None:
        self._on_thread(self._server.runner.stop)
        self._thread.join(_LONGEST_CLOSING)
