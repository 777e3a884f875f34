"""A heading among the rows of a page."""

from dataclasses import dataclass

from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.fields import Row
from scenes.ui.widgets import Look, draw_row_focus


@dataclass(kw_only=True)
class Heading(Row):
    """A row that names the rows after it. Its `detail` may explain them."""

    @property
    def ink(self) -> theme.Rgb:
        return theme.GOLD

    def natural_height(self, canvas: Canvas) -> float:
        return sum(self._heights(canvas)) + 30

    def draw(self, canvas: Canvas, look: Look) -> None:
        self._draw_words(canvas, self.rect.move(24, 24).move_to(h=sum(self._heights(canvas))))
        if look.focused:
            draw_row_focus(canvas, self.rect)
