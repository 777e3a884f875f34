"""A page of figures that are added up from all the matches, and that fill in as the catch-up reads those."""

from scenes.ui.charts import reading_bar
from scenes.ui.context import Context
from scenes.ui.page import Page
from scenes.ui.widgets import Widget

#: Seconds between two recounts while matches are still being read.
_RECOUNT = 1.0


class CountingPage(Page):
    width = 1480

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.history.look()
        self._count()

    @property
    def busy(self) -> bool:
        return super().busy or self._is_due

    @property
    def _is_due(self) -> bool:
        """Whether to count again. Until then the page stands still, and leaves the time to the catch-up."""
        waiting = self.context.history.waiting
        return waiting != self._waiting and (not waiting or self.age - self._counted_at > _RECOUNT)

    def _count(self) -> None:
        self.statistics = self.context.history.statistics()
        self._counted_at, self._waiting = self.age, self.context.history.waiting

    def update(self, dt: float) -> None:
        if self._is_due:
            self._count()
        super().update(dt)

    def progress(self) -> list[Widget]:
        index = self.context.history.index
        matches = max(self._waiting, len(index.entries) + len(index.unread))
        return [reading_bar(1 - self._waiting / matches)] if self._waiting else []
