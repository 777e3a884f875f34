"""An event loop on a thread of its own, so that the network holds up no frame, and no frame the network."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Thread

Work = Callable[[], Coroutine[object, object, None]]


def new_loop() -> asyncio.AbstractEventLoop:
    """Return an event loop that is safe to listen with.

    The default loop on Windows closes its listening socket for good if a client resets the connection
    while it is being accepted (CPython issue 93821). This one does not. It holds at most 512 sockets there.
    """
    return asyncio.SelectorEventLoop()


class LoopThread:
    def __init__(self, name: str, work: Work, on_bug: Callable[[Exception], None]) -> None:
        """It begins `work` at once, and ends when that does."""
        self._loop = new_loop()
        self._thread = Thread(target=self._run, args=(work, on_bug), name=name, daemon=True)
        self._thread.start()

    def _run(self, work: Work, on_bug: Callable[[Exception], None]) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(work())
        except Exception as bug:
            on_bug(bug)

    def call(self, function: Callable[[], object]) -> None:
        """Have the thread call it soon. Once the work has ended, nothing happens."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(function)

    def finish(self, stop: Callable[[], object], seconds: float) -> None:
        """Have the thread call `stop`, and wait at most that long for the work to end."""
        self.call(stop)
        self._thread.join(seconds)
