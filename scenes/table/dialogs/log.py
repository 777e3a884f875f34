"""The round so far, as one seat witnessed it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game import events as ev
from game.cards import Card
from game.events import Event
from game.wording.narration import Narrator
from scenes.table.paint.seats import draw_portrait
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.card_art import Pose
from scenes.ui.context import Context
from scenes.ui.intents import Command
from scenes.ui.page import Page
from scenes.ui.translation import _
from scenes.ui.widgets import Look, Widget

#: Each entry is a widget, and a record from somebody else may hold a round of any length.
_LATEST = 2_000


@dataclass(kw_only=True)
class _Entry(Widget):
    seat: int | None
    card: Card | None

    def draw(self, canvas: Canvas, look: Look) -> None:
        row = self.rect
        canvas.box(row, theme.ROW, 18, theme.CREAM if look.focused else None, 4)
        if self.seat is not None:
            draw_portrait(canvas, self.seat, centered((row.x + 46, row.centery), 52, 52))
        canvas.text(self.label, FRect(row.x + 92, row.y, row.w - 180, row.h), theme.BODY, "start")
        if self.card:
            canvas.card(self.card, Pose(row.right - 44, row.centery, 0, 40))


def log_entries(canvas: Canvas, events: Sequence[Event], narrator: Narrator) -> list[Widget]:
    return [
        _Entry(
            f"entry {index}",
            FRect(0, 0, 0, 70 * canvas.text_scale),
            narrator.tell(event),
            seat=narrator.actor(event),
            card=event.card if isinstance(event, ev.Played | ev.Turned) else None,
        )
        for index, event in enumerate(events)
    ]


class Log(Page):
    """The latest event comes first."""

    width = 1100

    def __init__(self, context: Context, events: Sequence[Event], narrator: Narrator) -> None:
        super().__init__(context)
        self._events = [event for event in reversed(events[-_LATEST:]) if not isinstance(event, ev.Exposed)]
        self._narrator = narrator

    @property
    def title(self) -> str:
        return _("This round")

    def command(self, command: Command) -> None:
        super().command(Command.BACK if command is Command.LOG else command)

    def rows(self) -> list[Widget]:
        return log_entries(self.context.canvas, self._events, self._narrator)
