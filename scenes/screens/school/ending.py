"""The dialog at the end of a lesson or a puzzle."""

from collections.abc import Callable, Sequence

from pygame import FRect

from scenes.screens.routes import Offer
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.context import Context
from scenes.ui.scene import Dialog
from scenes.ui.translation import _
from scenes.ui.widgets import Button, Label, Widget, draw_panel, row_of


class Ending(Dialog):
    darkness = 0.3

    def __init__(
        self, context: Context, text: str, won: bool, offers: Sequence[Offer], leave: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self.text = text
        self.won = won
        self._offers, self._leave = offers, leave

    @property
    def title(self) -> str:
        return _("Well done!") if self.won else _("Not this time")

    def back(self) -> None:
        self._leave()

    def build(self) -> list[Widget]:
        self.panel = panel = centered(self.area.center, 1180, 440)
        offers = self._offers
        rects = row_of(FRect(panel.x + 30, panel.bottom - 114, panel.w - 60, 84), len(offers), 380)
        room = FRect(panel.x + 50, panel.y + 116, panel.w - 100, 196)
        return [
            *(
                Button(key, rect, label, action, primary=rect is rects[0])
                for (key, label, action), rect in zip(offers, rects, strict=True)
            ),
            Label("words", room, self.text, align="center", focusable=False),
        ]

    def paint(self, canvas: Canvas) -> None:
        draw_panel(canvas, self.panel)
        canvas.text(self.title, FRect(self.panel.x, self.panel.y + 24, self.panel.w, 90), theme.TITLE)
