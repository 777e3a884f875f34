"""The bar that shows how far the round has come, and moves through it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from pygame import FRect, Vector2

from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.commands import Command
from scenes.ui.intents import Intent
from scenes.ui.tween import clamp
from scenes.ui.widgets import Look, Widget, draw_focus

#: A press within this distance of a mark goes to the mark.
_SNAP_DISTANCE = 9


@dataclass(kw_only=True)
class Scrubber(Widget):
    step: int
    last: int
    marks: Collection[int]
    seek: Callable[[int], object]
    eager: bool = True

    @property
    def stands_out(self) -> bool:
        return True

    @property
    def _track(self) -> FRect:
        return centered(self.rect.center, self.rect.w - 36, 10)

    def place(self, step: int) -> Vector2:
        return Vector2(self._track.x + self._track.w * step / max(1, self.last), self.rect.centery)

    def click(self, at: Vector2) -> None:
        self.drag(at)

    def drag(self, at: Vector2) -> None:
        step = round(clamp((at.x - self._track.x) / self._track.w) * self.last)
        mark = min(self.marks, key=lambda mark: abs(mark - step), default=step)
        self.seek(mark if abs(self.place(mark).x - at.x) < _SNAP_DISTANCE else step)

    def take(self, intent: Intent) -> bool:
        if intent is not Command.LEFT and intent is not Command.RIGHT:
            return False
        self.seek(self.step + (1 if intent is Command.RIGHT else -1))
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        track, knob = self._track, self.place(self.step)
        canvas.box(track, theme.BUTTON)
        with canvas.group(clip=FRect(self.rect.topleft, (knob.x - self.rect.x, self.rect.h))):
            canvas.box(track, theme.MUTED)
        for mark in self.marks:
            canvas.box(centered(self.place(mark), 14, 32), theme.GOLD, edge=theme.DARK)
        ink = theme.GOLD if self.step in self.marks else theme.CREAM
        canvas.box(centered(knob, 32, 32), ink, edge=theme.DARK, thickness=3)
        if look.focused:
            draw_focus(canvas, self.rect.inflate(0, -10))
