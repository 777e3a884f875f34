"""The dialogs of an exercise: its pause, its end, and the count of a round."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from scenes.screens.pause import Offer, Pause
from scenes.screens.results.round_result import RoundResult
from scenes.sitting import Sitting
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.scene import Dialog
from scenes.ui.translation import _
from scenes.ui.widgets import Button, Label, Widget, draw_panel, row_of

if TYPE_CHECKING:
    from scenes.screens.school.desk import Desk


def _ways_out(desk: "Desk") -> list[Offer]:
    return [("again", _("Try again"), desk.again), ("leave", _("Back to the list"), desk.leave)]


class Break(Pause):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk.sitting)
        self.desk = desk

    def ways_out(self) -> list[Offer]:
        return _ways_out(self.desk)


class Outcome(Dialog):
    darkness = 0.3

    def __init__(self, desk: "Desk", words: str, won: bool) -> None:
        super().__init__(desk.app)
        self.desk = desk
        self.words = words
        self.won = won

    @property
    def title(self) -> str:
        return _("Well done!") if self.won else _("Not this time")

    def back(self) -> None:
        self.desk.leave()

    def build(self) -> list[Widget]:
        self.panel = panel = centered(self.area.center, 1180, 440)
        offers = _ways_out(self.desk)
        if self.won and not self.desk.last:
            offers.insert(0, ("next", _("Next one"), self.desk.onward))
        elif self.won:
            offers.reverse()
        rects = row_of(FRect(panel.x + 30, panel.bottom - 114, panel.w - 60, 84), len(offers), 380)
        words = FRect(panel.x + 50, panel.y + 116, panel.w - 100, 196)
        return [
            *(
                Button(key, rect, label, action, primary=rect is rects[0])
                for (key, label, action), rect in zip(offers, rects, strict=True)
            ),
            Label("words", words, self.words, align="center", focusable=False),
        ]

    def paint(self, canvas: Canvas) -> None:
        draw_panel(canvas, self.panel)
        canvas.text(self.title, FRect(self.panel.x, self.panel.y + 24, self.panel.w, 90), theme.TITLE)


class Count(RoundResult):
    """The real count of the points, which leads on to `then` and to no other round."""

    def __init__(self, sitting: Sitting, then: Callable[[], None]) -> None:
        super().__init__(sitting)
        self._then = then

    def build(self) -> list[Widget]:
        rect = super().build()[0].rect.move_to(centerx=self.panel.centerx)
        return [Button("continue", rect, _("Continue"), self.back, primary=True)]

    def back(self) -> None:
        self.app.scenes.pop()
        self._then()
