"""Covers the table while the computer passes from one person to the next."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.records.record import Player
from game.wording.names import player_names
from scenes.table.paint.seats import draw_portrait
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.context import Context
from scenes.ui.intents import Command, Intent, Pointer, Touch
from scenes.ui.scene import Scene
from scenes.ui.translation import _, language
from scenes.ui.widgets import Button, Label, Widget

#: The button works only after this many seconds with no press, so that no leftover press shows a hand.
_QUIET = 0.7


class HandOver(Scene):
    def __init__(
        self,
        context: Context,
        players: Sequence[Player],
        seat: int,
        pick_up: Callable[[int], None],
        pause: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self.seat = seat
        self._players = players
        self._pick_up, self._pause = pick_up, pause
        self._ready_at = _QUIET

    @property
    def title(self) -> str:
        return _("Pass to {name}").format(name=player_names(language(), self._players)[self.seat])

    @property
    def busy(self) -> bool:
        return self.age < self._ready_at

    def _box(self, down: float, width: float, height: float) -> FRect:
        return centered(Vector2(self.area.center) + Vector2(0, down), width, height)

    def build(self) -> list[Widget]:
        return [
            Button("show", self._box(310, 640, 110), _("Show my cards"), self._show, primary=not self.busy),
            Label("note", self._box(175, 1300, 90), _("Everybody else, look away."), align="center"),
        ]

    def handle(self, intent: Intent) -> None:
        pressed = intent is Command.CONFIRM or (isinstance(intent, Pointer) and intent.touch is Touch.DOWN)
        if pressed and self.busy:
            self._ready_at = self.age + _QUIET
        else:
            super().handle(intent)

    def back(self) -> None:
        self._pause()

    def _show(self) -> None:
        self._pick_up(self.seat)
        self.close()

    def paint(self, canvas: Canvas) -> None:
        face = self._box(-230, 300, 300)
        canvas.box(face.inflate(24, 24), theme.GOLD, edge=theme.CREAM, thickness=4)
        draw_portrait(canvas, self.seat, face)
        canvas.text(self.title, self._box(40, 1700, 180), theme.Style(76, "display", theme.GOLD))
