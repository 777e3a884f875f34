"""The part of a screen that scrolls."""

from collections.abc import Iterable

from pygame import FRect

from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.fields import Row
from scenes.ui.tween import clamp
from scenes.ui.widgets import Widget

_GAP = 10


class Scroll:
    def __init__(self) -> None:
        self.viewport = FRect()
        self.offset = 0.0
        self._height = 0.0

    def stack(self, canvas: Canvas, viewport: FRect, rows: Iterable[Widget]) -> list[Widget]:
        """Put `rows` one under another in `viewport`. A `Row` gets the height that its text needs."""
        self.viewport = viewport
        placed = list(rows)
        y = viewport.y
        for row in placed:
            row.scrolls = True
            row.rect = FRect(viewport.x, y, viewport.w, row.rect.h)
            if isinstance(row, Row):
                row.rect.h = row.natural_height(canvas)
            y += row.rect.h + _GAP
        self._height = y - _GAP - viewport.y
        self.move(0)
        return placed

    @property
    def spare(self) -> float:
        return max(0, self._height - self.viewport.h)

    @property
    def track(self) -> FRect:
        """Where the pointer can grab the bar: wider than the bar looks."""
        return FRect(self.viewport.right, self.viewport.y, 32, self.viewport.h) if self.spare else FRect()

    def move(self, distance: float) -> None:
        self.offset = clamp(self.offset + distance, 0, self.spare)

    def reveal(self, rect: FRect) -> None:
        self.move(max(0, rect.bottom + 40 - self.offset - self.viewport.bottom))
        self.move(min(0, rect.top - 40 - self.offset - self.viewport.top))

    def _thumb(self) -> float:
        return max(60, self.viewport.h**2 / self._height)

    def grab(self, y: float) -> None:
        thumb = self._thumb()
        self.offset = self.spare * clamp((y - self.viewport.y - thumb / 2) / (self.viewport.h - thumb))

    def draw(self, canvas: Canvas) -> None:
        if self.spare:
            bar = FRect(self.viewport.right + 11, self.viewport.y, 10, self.viewport.h)
            canvas.box(bar, theme.ROW)
            top = bar.y + (bar.h - self._thumb()) * self.offset / self.spare
            canvas.box(FRect(bar.x, top, bar.w, self._thumb()), theme.MUTED)
