"""A heading among the rows of a page."""

from dataclasses import dataclass

from pygame import FRect

from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.fields import Row
from scenes.ui.widgets import Look


@dataclass(kw_only=True)
class Heading(Row):
    """It names the rows that follow it, and its `detail` may explain them."""

    def natural_height(self, canvas: Canvas) -> float:
        return sum(self._heights(canvas)) + 30

    def draw(self, canvas: Canvas, look: Look) -> None:
        label, detail = self._heights(canvas)
        line = FRect(self.rect.x + 24, self.rect.y + 24, self._text_width(), label)
        canvas.text(self.label, line, theme.LABEL.inked(theme.GOLD), "start")
        if self.detail:
            canvas.text(self.detail, FRect(line.x, line.bottom, line.w, detail), theme.NOTE, "start")
        if look.focused:
            canvas.box(self.rect, None, 18, theme.CREAM, 4)
