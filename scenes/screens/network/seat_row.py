"""One seat in the list of who is at a table."""

from dataclasses import dataclass

from pygame import FRect

from game.net.protocol import SeatState
from game.records.cast import Portrait
from scenes.table.paint.seats import draw_portrait
from scenes.table.paint.teams import Team, draw_team
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.widgets import Look, Widget, draw_row_focus


@dataclass(kw_only=True)
class SeatRow(Widget):
    """With an `action`, it leads to what the host may do about that seat."""

    portrait: Portrait
    seat: SeatState
    note: str

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, (self.label, self.note, self.seat.team)))

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, person = self.rect, self.seat.holder == "person"
        lit = person or look.focused
        canvas.box(
            rect, theme.BUTTON if look.hovered and self.action else theme.ROW_LIT if lit else theme.ROW, 18
        )
        face = centered((rect.x + 14 + rect.h / 2, rect.centery), rect.h - 10, rect.h - 10)
        draw_portrait(canvas, self.portrait, face)
        if not person or self.seat.away:
            canvas.box(face, (*theme.ROW, 130))
        if self.seat.team:
            draw_team(canvas, Team(self.seat.team), (face.right + 2, face.bottom - 16), 36)
        name = FRect(face.right + 28, rect.y, rect.w * 0.42, rect.h)
        canvas.name(self.label, name, theme.Style(34, color=theme.CREAM if person else theme.MUTED))
        note = FRect(name.right + 12, rect.y, rect.right - name.right - (76 if self.action else 36), rect.h)
        ink = theme.BAD if self.seat.away else theme.GOOD if person else theme.MUTED
        canvas.name(self.note, note, theme.BODY.inked(ink), "end")
        if self.action:
            canvas.art("icons/right", (rect.right - 34, rect.centery), 28, theme.GOLD)
        if look.focused:
            draw_row_focus(canvas, rect)
