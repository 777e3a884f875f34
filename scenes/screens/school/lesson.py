"""A lesson: the rivals follow a script, and the player is led from step to step."""

from collections import deque
from collections.abc import Callable, Collection, Sequence

from pygame import FRect

from game.events import Event
from game.moves import Action, Move, parse_move
from game.records.course import Step, lessons
from scenes.screens.school.desk import Desk
from scenes.screens.school.dialogs import Count
from scenes.screens.school.pages import LessonsPage
from scenes.shell.app import App
from scenes.sitting import Sitting
from scenes.table.catch_window import CatchWindow
from scenes.table.director import Director
from scenes.table.input.hint import Hint
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.translation import _


class _Teacher(Director):
    def __init__(self, sitting: Sitting, tell: Callable[[list[Event]], None], steps: Sequence[Step]) -> None:
        super().__init__(sitting, tell)
        self.steps = deque(steps)
        self._script = deque(parse_move(move) for step in steps for move in step.rivals)

    def submit(self, move: Move) -> None:
        if self.steps and self.steps[0].met_by(move):
            self.steps.popleft()
        super().submit(move)

    def run_turn(self, dt: float) -> None:
        if self.steps:
            super().run_turn(dt)

    def run_windows(self, dt: float, displayed: Collection[int]) -> None:
        """A ring waits halfway, so that there is time to read."""
        if all(window.share_left > 0.5 for window in self.windows.values()):
            super().run_windows(dt, displayed)

    def _open_window(self, seat: int, forgot: bool) -> None:
        self.windows[seat] = CatchWindow(self.sitting.app.settings.catch_window)

    def _bot_move(self) -> Move:
        return self._script.popleft()


class LessonTable(Desk):
    rivals = "easy"
    contents = LessonsPage

    def __init__(self, app: App, index: int) -> None:
        super().__init__(app, index, lessons())
        self.lesson = lessons()[index]
        self.director = self._teacher = _Teacher(self.sitting, self._witness, self.lesson.steps)

    @property
    def title(self) -> str:
        return _("Lesson {number}").format(number=self.index + 1)

    @property
    def wanted(self) -> list[Move]:
        """The moves that would meet the present step now."""
        steps = self._teacher.steps
        return [move for move in self.controls.view.legal if steps and steps[0].met_by(move)]

    @property
    def briefing(self) -> str:
        return _(self._teacher.steps[0].prompt) if self.playback.settled and self.wanted else ""

    @property
    def instruction(self) -> str:
        return self.briefing

    def open(self, index: int) -> None:
        self.app.scenes.go(LessonTable(self.app, index))

    def objection(self, move: Move) -> str:
        if move.action is Action.UNO or move in self.wanted:
            return ""
        return _("That is allowed, but this lesson asks for another move. Try again!")

    def advice(self) -> Hint:
        wanted = self.wanted
        return Hint(wanted[0], _("Try this one")) if wanted else Hint(None, _("Nothing to decide right now"))

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self._teacher.steps and not self.moving and self.app.scenes.top is self:
            self.app.sound.play("round")
            self._pass()

    @property
    def busy(self) -> bool:
        return super().busy or not self._teacher.steps

    def end_round(self) -> None:
        self.app.scenes.push(Count(self.sitting, self._pass))

    def _pass(self) -> None:
        self.complete(_(self.lesson.moral))

    def paint_task(self, canvas: Canvas, room: FRect) -> None:
        if self.briefing:
            canvas.text(self.briefing, room, theme.Style(32, "medium"))
