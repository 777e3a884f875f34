"""The question before matches are deleted, and the wait until their honors are safe."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from scenes.screens.history import wording
from scenes.screens.history.charts import Bar
from scenes.ui.confirm import Confirm, Question
from scenes.ui.context import Context
from scenes.ui.page import Page
from scenes.ui.translation import _
from scenes.ui.widgets import Button, Widget

#: So many matches are counted on the spot, as that is over before a dialog could be read.
_FEW = 12


def confirm_deletion(context: Context, title: str, subject: str, delete: Callable[[], None]) -> Confirm:
    warning = _(
        "This cannot be undone, and the statistics change with it. Stars, achievements and days stay."
    )
    return Confirm(context, Question(title, subject, warning, _("Delete")), partial(_try, context, delete))


def _try(context: Context, delete: Callable[[], None]) -> None:
    try:
        delete()
    except OSError as error:
        context.notices.tell(_("It could not be deleted: {cause}").format(cause=error.strerror))


def once_counted(context: Context, delete: Callable[[], None]) -> None:
    """Call `delete` when every match has been counted for honors."""
    context.awards.look()
    if context.awards.waiting > _FEW:
        context.navigation.push(WaitForHonors(context, delete))
        return
    while context.awards.waiting:
        context.awards.catch_up()
    delete()


class WaitForHonors(Page):
    def __init__(self, context: Context, delete: Callable[[], None]) -> None:
        super().__init__(context)
        self._delete, self._total = delete, context.awards.waiting

    @property
    def title(self) -> str:
        return _("Keeping what you have earned")

    @property
    def busy(self) -> bool:
        return True

    def rows(self) -> list[Widget]:
        share = 1 - self.context.awards.waiting / self._total
        return [
            Bar(
                "reading", FRect(), _("Reading…"), figure=wording.percent(share), share=share, focusable=False
            )
        ]

    def buttons(self) -> list[Button]:
        return [Button("cancel", FRect(), _("Cancel"), self.back, primary=True)]

    def update(self, dt: float) -> None:
        super().update(dt)
        self.context.awards.catch_up()
        if not self.context.awards.waiting:
            self.close()
            _try(self.context, self._delete)
