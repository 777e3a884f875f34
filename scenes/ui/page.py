"""A dialog with a title, a list that scrolls, and a row of buttons."""

from pygame import FRect

from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.scene import Dialog
from scenes.ui.translation import _
from scenes.ui.widgets import Button, Widget, draw_panel, row_of


class Page(Dialog):
    width = 1280
    darkness = 0.62
    #: Whether it is always as tall as it can be, so that nothing moves when rows come by themselves.
    keeps_its_height = False
    #: Where its top edge stays, if a choice in its first row changes the rows below. None centers it.
    top: float | None = None

    @property
    def head_height(self) -> float:
        """The height of what stays above the list."""
        return 124

    @property
    def is_outdated(self) -> bool:
        """Whether what it is about has gone, as it can at a networked table. Then it closes itself."""
        return False

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.is_outdated:
            self.close()

    def rows(self) -> list[Widget]:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        return [Button("close", FRect(), _("Close"), self.back, primary=True)]

    def build(self) -> list[Widget]:
        """Lay out the rows and buttons, in a panel as tall as they need and the window allows."""
        rows, buttons = self.rows(), self.buttons()
        tallest = min(self.area.h - 22 - (self.top or 22), 1200)
        self._place(tallest, rows)
        needed = rows[-1].rect.bottom - self.panel.y + 136 if rows else 260
        if needed < tallest and not self.keeps_its_height:
            self._place(needed + 1, rows)
        strip = FRect(self.panel.x + 40, self.panel.bottom - 110, self.width - 80, 84)
        for button, rect in zip(buttons, row_of(strip, len(buttons), 360), strict=True):
            button.rect = rect
        return [*rows, *buttons]

    def _place(self, height: float, rows: list[Widget]) -> None:
        self.panel = centered(self.area.center, self.width, height)
        self.panel.y = self.top or self.panel.y
        head = self.head_height
        viewport = FRect(self.panel.x + 40, self.panel.y + head, self.width - 80, height - head - 136)
        self.scroll.stack(self.context.canvas, viewport, rows)

    def paint(self, canvas: Canvas) -> None:
        draw_panel(canvas, self.panel)
        canvas.text(self.title, FRect(self.panel.x + 40, self.panel.y + 20, self.width - 80, 88), theme.TITLE)
