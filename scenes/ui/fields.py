"""Rows of a form: a name and an explanation on one side, and on the other the value to change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pygame import FRect, Vector2

from scenes.ui import scripts, theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.intents import Command, Intent, Typed
from scenes.ui.text import printable
from scenes.ui.tween import clamp
from scenes.ui.widgets import Look, Widget
from scenes.ui.words import _

_PAD = 24


@dataclass(kw_only=True)
class Row(Widget):
    """With no `control_width`, a row only tells."""

    detail: str = ""
    control_width: float = 0

    @property
    def control(self) -> FRect:
        width = min(self.control_width, self.rect.w)
        inset = min(_PAD / 2, (self.rect.w - width) / 2)
        return FRect(self.rect.right - inset - width, self.rect.centery - 28, width, 56)

    @property
    def value_text(self) -> str:
        return ""

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, (self.label, self.value_text, self.detail)))

    def _text_width(self) -> float:
        return self.rect.w - self.control_width - 2 * _PAD

    def _heights(self, canvas: Canvas) -> tuple[float, float]:
        width = self._text_width()
        detail = canvas.measure(self.detail, theme.NOTE, width).y if self.detail else 0
        return canvas.measure(self.label, theme.LABEL, width).y, detail

    def natural_height(self, canvas: Canvas) -> float:
        return max(76, sum(self._heights(canvas)) + 24)

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self._text_width() > 0:
            lit = look.focused or (look.hovered and self.control_width)
            canvas.box(self.rect, theme.ROW_LIT if lit else theme.ROW, 18)
            label, detail = self._heights(canvas)
            top = self.rect.centery - (label + detail) / 2
            line = FRect(self.rect.x + _PAD, top, self._text_width(), label)
            canvas.text(self.label, line, theme.LABEL, "start")
            if self.detail:
                canvas.text(self.detail, FRect(line.x, line.bottom, line.w, detail), theme.NOTE, "start")
        self.draw_control(canvas, look)
        if look.focused:
            canvas.box(self.rect, None, 18, theme.CREAM, 4)

    def draw_control(self, canvas: Canvas, look: Look) -> None:
        pass


@dataclass(kw_only=True)
class Choice(Row):
    """One of several values, stepped through with an arrow on either side."""

    values: Sequence[Any]
    value: Any
    change: Callable[[Any], object]
    show: Callable[[Any], str] = str
    control_width: float = 340

    @property
    def value_text(self) -> str:
        return self.show(self.value)

    def _neighbor(self, step: int) -> Any:
        """Numbers stop at their ends, and may lie between two steps; anything else goes round."""
        if type(self.value) in (int, float):
            beyond = [value for value in self.values if (value - self.value) * step > 0]
            return min(beyond, key=lambda value: value * step, default=self.value)
        index = self.values.index(self.value) if self.value in self.values else min(0, -step)
        return self.values[(index + step) % len(self.values)]

    def activate(self) -> None:
        self.change(self._neighbor(1))

    def click(self, at: Vector2) -> None:
        if at.x >= self.control.left:
            self.change(self._neighbor(-1 if at.x < self.control.left + self.control.w * 0.35 else 1))

    def take(self, intent: Intent) -> bool:
        if intent is not Command.LEFT and intent is not Command.RIGHT:
            return False
        self.change(self._neighbor(-1 if intent is Command.LEFT else 1))
        return True

    def draw_control(self, canvas: Canvas, look: Look) -> None:
        box = self.control
        canvas.box(box, theme.DARK, 16)
        for step, icon, x in ((-1, "left", box.left + 26), (1, "right", box.right - 26)):
            ink = theme.GOLD if self._neighbor(step) != self.value else theme.BUTTON
            canvas.art(f"icons/{icon}", (x, box.centery), 28, ink)
        canvas.text(self.value_text, box.inflate(-88, 0), theme.Style(28))


@dataclass(kw_only=True)
class Slider(Choice):
    """A choice among rising numbers, which the pointer can also slide."""

    @property
    def _track(self) -> FRect:
        return FRect(self.control.x + 16, self.control.centery - 6, self.control.w - 136, 12)

    def click(self, at: Vector2) -> None:
        self.drag(at)

    def drag(self, at: Vector2) -> None:
        if at.x > self.control.left - 40:
            share = clamp((at.x - self._track.x) / self._track.w)
            self.change(self.values[round(share * (len(self.values) - 1))])

    def draw_control(self, canvas: Canvas, look: Look) -> None:
        track, box = self._track, self.control
        filled = track.w * self.value / self.values[-1]
        canvas.box(track, theme.DARK)
        canvas.box(FRect(track.x, track.y, filled, track.h), theme.GOLD)
        canvas.box(centered((track.x + filled, track.centery), 34, 34), theme.CREAM)
        canvas.text(self.value_text, FRect(box.right - 100, box.y, 92, box.h), theme.Style(28), "end")


@dataclass(kw_only=True)
class Switch(Row):
    value: bool
    change: Callable[[bool], object]
    control_width: float = 220

    @property
    def value_text(self) -> str:
        return _("On") if self.value else _("Off")

    def activate(self) -> None:
        self.change(not self.value)

    def draw_control(self, canvas: Canvas, look: Look) -> None:
        box = self.control
        track = FRect(box.right - 100, box.centery - 24, 92, 48)
        canvas.box(track, theme.GOLD if self.value else theme.DARK)
        knob = centered((track.centerx + (22 if self.value else -22), track.centery), 36, 36)
        canvas.box(knob, theme.DARK if self.value else theme.MUTED)
        canvas.text(self.value_text, FRect(box.x, box.y, box.w - 116, box.h), theme.Style(28), "end")


@dataclass(kw_only=True)
class TextField(Row):
    value: str
    change: Callable[[str], object]
    placeholder: str = ""
    longest: int = 20
    control_width: float = 340

    @property
    def value_text(self) -> str:
        return self.value or self.placeholder

    def take(self, intent: Intent) -> bool:
        if isinstance(intent, Typed):
            self.change((self.value + scripts.plain(printable(intent.text))).lstrip()[: self.longest])
        elif intent is Command.ERASE:
            self.change(self.value[:-1])
        else:
            return False
        return True

    def draw_control(self, canvas: Canvas, look: Look) -> None:
        canvas.box(self.control, theme.DARK, 16, theme.GOLD if look.editing else theme.EDGE)
        inside = self.control.inflate(-36, 0)
        style = theme.Style(28, color=theme.CREAM if self.value else theme.MUTED)
        name = scripts.isolated(self.value)
        canvas.name(name or self.placeholder, inside, style)
        if look.editing:
            # A name that runs against the form grows at the edge where it is anchored.
            along = scripts.is_arabic(self.value) == canvas.mirrored
            typed = min(canvas.measure(name, style, 9999).x, inside.w) if along else -3
            canvas.box(centered((inside.x + typed, inside.centery), 3, 34), theme.GOLD)
