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
        self.window = FRect()
        self.offset = 0.0
        self._height = 0.0

    def stack(self, canvas: Canvas, window: FRect, rows: Iterable[Widget]) -> list[Widget]:
        """Put `rows` one under another in `window`. A `Row` gets the height that its text needs."""
        self.window = window
        placed = list(rows)
        y = window.y
        for row in placed:
            row.scrolls = True
            row.rect = FRect(window.x, y, window.w, row.rect.h)
            if isinstance(row, Row):
                row.rect.h = row.natural_height(canvas)
            y += row.rect.h + _GAP
        self._height = y - _GAP - window.y
        self.move(0)
        return placed

    @property
    def spare(self) -> float:
        return max(0, self._height - self.window.h)

    @property
    def track(self) -> FRect:
        """Where the pointer can grab the bar: wider than the bar looks."""
        return FRect(self.window.right, self.window.y, 32, self.window.h) if self.spare else FRect()

    def move(self, distance: float) -> None:
        self.offset = clamp(self.offset + distance, 0, self.spare)

    def reveal(self, rect: FRect) -> None:
        self.move(max(0, rect.bottom + 40 - self.offset - self.window.bottom))
        self.move(min(0, rect.top - 40 - self.offset - self.window.top))

    def _thumb(self) -> float:
        return max(60, self.window.h**2 / self._height)

    def grab(self, y: float) -> None:
        thumb = self._thumb()
        self.offset = self.spare * clamp((y - self.window.y - thumb / 2) / (self.window.h - thumb))

    def draw(self, canvas: Canvas) -> None:
        if self.spare:
            bar = FRect(self.window.right + 11, self.window.y, 10, self.window.h)
            canvas.box(bar, theme.ROW)
            top = bar.y + (bar.h - self._thumb()) * self.offset / self.spare
            canvas.box(FRect(bar.x, top, bar.w, self._thumb()), theme.MUTED)
