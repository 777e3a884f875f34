"""A page of figures that are added up from all the matches, and that fill in as those are read."""

from pygame import FRect

from game.stats.careers import careers
from scenes.screens.history import wording
from scenes.screens.history.charts import Bar
from scenes.screens.history.reading import ReadingPage
from scenes.ui.context import Context
from scenes.ui.translation import _
from scenes.ui.widgets import Widget

#: Seconds between two recounts while matches are still being read.
_RECOUNT = 1.0


class CountingPage(ReadingPage):
    width = 1480

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.awards.look()
        self._names = self.archive.index.as_begun
        self.want(self._names)
        self._count()

    @property
    def _still_to_read(self) -> int:
        """A match is read for its figures and for its honors, and the honors bring its people's profiles."""
        return max(len(self.unread), self.context.awards.waiting)

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._left)

    def _count(self) -> None:
        digests = filter(None, map(self.archive.digests.get, self._names))
        self.careers = careers(digests, self.context.household)
        self._counted_at, self._left = self.age, self._still_to_read

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.unread:
            self.context.awards.catch_up()
        if self._left and (not self._still_to_read or self.age - self._counted_at > _RECOUNT):
            self._count()

    def progress(self) -> list[Widget]:
        if not self._left:
            return []
        share = 1 - self._left / max(self._left, len(self._names))
        return [Bar("reading", FRect(), _("Reading…"), figure=wording.percent(share), share=share)]
