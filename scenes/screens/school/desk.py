"""What the tables of lessons and puzzles share: no saving, a board with the task, and the ways out."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from pygame import FRect

from game.records.course import Exercise
from game.records.record import Level, Player, replay
from scenes.screens.menu import Menu
from scenes.screens.school.dialogs import Break, Outcome
from scenes.shell.app import App
from scenes.sitting import Sitting
from scenes.table.scene import Table
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.scene import Scene
from scenes.ui.translation import _
from scenes.ui.widgets import Widget, draw_focus, draw_panel


class _Unsaved(Sitting):
    def _save(self) -> None:
        """An exercise is no match to go on with."""


class Desk(Table):
    rivals: ClassVar[Level]
    #: The page that lists this kind of exercise.
    contents: ClassVar[type[Scene]]

    def __init__(self, app: App, index: int, course: Sequence[Exercise]) -> None:
        self.index = index
        self.exercise = course[index]
        self.last = index == len(course) - 1
        match = replay(self.exercise.record)
        players = (Player(), *[Player(bot=self.rivals)] * (match.seats - 1))
        super().__init__(_Unsaved(app, match, players, Path(), practice=True))

    @property
    def aim(self) -> str:
        return ""

    @property
    def briefing(self) -> str:
        """All that the board says."""
        raise NotImplementedError

    @property
    def summary(self) -> list[str]:
        return [_(self.exercise.title)]

    @property
    def board(self) -> FRect:
        """It takes the place of a seat: a lone rival sits at the top, and two sit at the sides."""
        middle = self.stage.layout.center
        if len(self.names) == 2:
            return FRect(middle.x - 924, middle.y - 330, 380, 600)
        return centered((middle.x, middle.y - 314), 1180, 244)

    def open(self, index: int) -> None:
        raise NotImplementedError

    def again(self) -> None:
        self.open(self.index)

    def onward(self) -> None:
        self.open(self.index + 1)

    def leave(self) -> None:
        self.app.scenes.go(Menu(self.app))
        self.app.scenes.push(self.contents(self.app))

    def pause(self) -> None:
        self.app.scenes.push(Break(self))

    def complete(self, words: str) -> None:
        self.app.change_settings(completed=self.app.settings.completed | {self.exercise.id})
        self.app.scenes.push(Outcome(self, words, won=True))

    def build(self) -> list[Widget]:
        return [*super().build(), Widget("board", self.board, self.briefing)]

    def paint(self, canvas: Canvas) -> None:
        board = self.board
        draw_panel(canvas, board)
        heading = FRect(board.x + 20, board.y + 8, board.w - 40, 64 if board.w > board.h else 120)
        canvas.text(_(self.exercise.title), heading, theme.LABEL.inked(theme.GOLD))
        self.paint_task(canvas, FRect(heading.x, heading.bottom, heading.w, board.h - heading.h - 20))
        if self.focus == "board" and not self.app.devices.pointing:
            draw_focus(canvas, board, 32)

    def paint_task(self, canvas: Canvas, room: FRect) -> None:
        raise NotImplementedError
