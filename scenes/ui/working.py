"""A dialog with a bar, for a job that is too long for one frame."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import Generic, TypeVar

from pygame import FRect

from game.errors import GameError
from scenes.ui.charts import reading_bar
from scenes.ui.context import Context
from scenes.ui.page import Page
from scenes.ui.translation import _
from scenes.ui.widgets import Button, Widget

Result = TypeVar("Result")
#: The seconds of each frame that the job gets.
_BUDGET = 0.01


class Working(Page, Generic[Result]):
    """`job` yields the share that is done. The dialog closes before `done` or `failed` is called."""

    def __init__(
        self,
        context: Context,
        title: str,
        job: Generator[float, None, Result],
        done: Callable[[Result], object],
        failed: Callable[[GameError | OSError], object],
    ) -> None:
        super().__init__(context)
        self._title, self._job, self._done, self._failed = title, job, done, failed
        self._share = 0.0
        self.focus = "cancel"

    @property
    def title(self) -> str:
        return self._title

    @property
    def busy(self) -> bool:
        return True

    def rows(self) -> list[Widget]:
        bar = reading_bar(self._share)
        bar.focusable = False
        return [bar]

    def buttons(self) -> list[Button]:
        return [Button("cancel", FRect(), _("Cancel"), self.back, primary=True)]

    def update(self, dt: float) -> None:
        super().update(dt)
        deadline = perf_counter() + _BUDGET
        try:
            while perf_counter() < deadline:
                self._share = next(self._job)
        except StopIteration as end:
            self.close()
            self._done(end.value)
        except (GameError, OSError) as error:
            self.close()
            self._failed(error)
