"""Work that is too long for a frame, done on threads while the loop goes on."""

from collections.abc import Callable, Iterator
from threading import Thread


class Background:
    """Its tasks only fill caches. If one is late or fails, the loop makes the same thing for itself."""

    def __init__(self) -> None:
        self._threads: list[Thread] = []

    def run(self, *tasks: Callable[[], object]) -> Iterator[object]:
        """Start each task on a thread of its own, and yield until all have ended."""
        for task in tasks:
            self._threads.append(Thread(target=task, name="background"))
            self._threads[-1].start()
        while self._threads:
            yield self._threads
            # A caller that asks again at once must leave the tasks some time to run in.
            self._threads[-1].join(0.001)
            self._threads = [thread for thread in self._threads if thread.is_alive()]

    def finish(self) -> None:
        """Wait for the tasks under way, which must not outlast pygame."""
        for thread in self._threads:
            thread.join()
