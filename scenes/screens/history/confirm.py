"""The question before a deletion."""

from collections.abc import Callable

from pygame import FRect

from scenes.ui.context import Context
from scenes.ui.fields import Row
from scenes.ui.page import Page
from scenes.ui.translation import _
from scenes.ui.widgets import Button, Widget


class ConfirmDeletion(Page):
    width = 1000

    def __init__(self, context: Context, question: str, subject: str, delete: Callable[[], None]) -> None:
        super().__init__(context)
        self._question, self._subject, self._delete = question, subject, delete
        self.focus = "cancel"

    @property
    def title(self) -> str:
        return self._question

    @property
    def summary(self) -> list[str]:
        return [row.spoken for row in self.rows()]

    def rows(self) -> list[Widget]:
        warning = _("This cannot be undone, and the statistics change with it.")
        return [Row("subject", FRect(), self._subject, detail=warning, focusable=False)]

    def buttons(self) -> list[Button]:
        return [
            Button("cancel", FRect(), _("Cancel"), self.back, primary=True),
            Button("confirm", FRect(), _("Delete"), self._confirm),
        ]

    def _confirm(self) -> None:
        try:
            self._delete()
        except OSError as error:
            self.context.notices.tell(_("It could not be deleted: {cause}").format(cause=error.strerror))
        self.back()
