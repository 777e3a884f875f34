"""Choices of who sits in a seat, shown by their portraits."""

from dataclasses import dataclass

from pygame import FRect

from game.records.cast import Portrait
from scenes.table.paint.seats import draw_portrait
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.fields import Choice, Segments
from scenes.ui.widgets import Look


def _draw_ground(canvas: Canvas, row: FRect, look: Look) -> None:
    canvas.box(
        row, theme.ROW_LIT if look.focused else theme.ROW, 18, theme.CREAM if look.focused else None, 4
    )


@dataclass(kw_only=True)
class CharacterChoice(Segments):
    """Portraits in a row, and under them the chosen one's name and way of playing, if it has a `detail`."""

    @property
    def control(self) -> FRect:
        return FRect(self.rect.x + 16, self.rect.y + 24, self.rect.w - 32, 124)

    def natural_height(self, canvas: Canvas) -> float:
        return 284 if self.detail else 172

    def draw(self, canvas: Canvas, look: Look) -> None:
        _draw_ground(canvas, self.rect, look)
        for character in self.values:
            place = self.place_of(character)
            face = centered(place.center, size := min(96, place.w - 14), size)
            if character == self.value:
                face.inflate_ip(12, 12)
                canvas.box(face.inflate(16, 16), theme.GOLD)
            draw_portrait(canvas, character, face)
        if not self.detail:
            return
        name = FRect(self.rect.x + 24, self.control.bottom + 6, self.rect.w - 48, 56)
        canvas.name(self.value_text, name, theme.HEADING.inked(theme.GOLD), "center")
        canvas.text(self.detail, name.move(0, 54), theme.BODY)


@dataclass(kw_only=True)
class ProfileChoice(Choice):
    portrait: Portrait

    @property
    def control(self) -> FRect:
        return centered((self.rect.centerx, self.rect.bottom - 50), self.control_width, 64)

    def natural_height(self, canvas: Canvas) -> float:
        return 284

    def draw(self, canvas: Canvas, look: Look) -> None:
        _draw_ground(canvas, self.rect, look)
        face = centered((self.rect.centerx, self.rect.y + 104), 156, 156)
        canvas.box(face.inflate(16, 16), theme.GOLD)
        draw_portrait(canvas, self.portrait, face)
        self.draw_control(canvas, look)
