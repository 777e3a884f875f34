"""The UNO! and Catch! buttons."""

from dataclasses import dataclass

from pygame import FRect

from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.widgets import Look, Widget, draw_key


@dataclass(kw_only=True)
class UnoButton(Widget):
    lit: bool
    called: bool
    #: What is left of its rest after a press with nothing to call, from 1 down to 0.
    resting: float
    eager: bool = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.lit:
            canvas.glow(self.rect, (*theme.GOLD, 230), 44)
            top = draw_key(canvas, self.rect, look, theme.RED, theme.RED_LIP)
        else:
            top = draw_key(canvas, self.rect, look, (104, 38, 50), (56, 22, 34))
        canvas.box(top, None, edge=theme.CREAM if self.lit else (255, 255, 255, 60), thickness=7)
        ink = theme.CREAM if self.lit or self.called else (214, 184, 184)
        canvas.text(self.label, top.inflate(-30, -60), theme.Style(60, "display", ink))
        if self.resting and not self.lit:
            canvas.arc(top.center, top.h / 2, 7, self.resting, theme.MUTED)
        if self.called:
            mark = centered((top.right - 26, top.top + 26), 60, 60)
            canvas.box(mark, theme.GOOD, edge=theme.DARK, thickness=3)
            canvas.art("icons/check", mark.center, 34, theme.DARK)


@dataclass(kw_only=True)
class CatchButton(Widget):
    resting: bool
    eager: bool = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        color, lip = (theme.MUTED, theme.BUTTON) if self.resting else (theme.GOLD, theme.GOLD_LIP)
        canvas.art("shapes/R", (self.rect.x + 62, self.rect.y - 2), 34, color)
        top = draw_key(canvas, self.rect, look, color, lip, 26)
        canvas.text(self.label, FRect(top).inflate(-16, 0), theme.Style(36, "display", theme.DARK))
