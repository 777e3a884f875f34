"""A table that a window hosts. It runs on a thread of its own, so no frame or dialog holds up a guest."""

import sys
from collections import deque
from collections.abc import Callable
from functools import partial

from game.host.timings import Timings
from game.net.hosting import owner
from game.net.hosting.plan import Plan
from game.net.hosting.room import Room
from game.net.hosting.server import Server, listen_again
from game.net.line import MOST_NEWS, News, Refused
from game.net.loop_thread import LoopThread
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
        self._usual_switch_interval = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self._thread = LoopThread("host", self._server.run, self.news.append)

    def _hear(self, state: State | None) -> None:
        if state:
            self.news.append(state)

    def do(self, change: Callable[[Room], object]) -> None:
        def job() -> None:
            try:
                change(self.room)
            except RefusalError as refusal:
                self.news.append(Refused(None, str(refusal)))

        self._thread.call(partial(self._server.runner.do, job))

    def send(self, request: Request) -> None:
        def answer(result: Done | RefusalError) -> None:
            if isinstance(result, RefusalError):
                self.news.append(Refused(request, str(result)))

        self.do(lambda room: self._server.desk.handle(self.owner, request, answer))

    def close(self) -> None:
        self._thread.finish(self._server.runner.stop, _LONGEST_CLOSING)
        sys.setswitchinterval(self._usual_switch_interval)
