"""A page that reads the stored matches a few at a time, so that it opens at once."""

from time import perf_counter

from game.stats.archive import Archive
from scenes.ui.context import Context
from scenes.ui.page import Page

#: The seconds of each frame that may be spent on reading.
_BUDGET = 0.012
#: Digests between two saves of the cache, so that closing the window loses little.
_BATCH = 200


class ReadingPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.archive = Archive(context.store)
        #: The files still to be read, the next one last.
        self.unread: list[str] = []

    def want(self, names: list[str]) -> None:
        self.unread = [name for name in reversed(names) if name not in self.archive.digests]

    @property
    def busy(self) -> bool:
        return super().busy or bool(self.unread)

    def update(self, dt: float) -> None:
        super().update(dt)
        deadline = perf_counter() + _BUDGET
        while self.unread:
            self.archive.read(self.unread.pop())
            if not len(self.unread) % _BATCH:
                self.archive.save()
            if perf_counter() > deadline:
                break

    def back(self) -> None:
        self.archive.save()
        super().back()
