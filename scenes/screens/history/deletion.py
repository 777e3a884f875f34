"""The question before matches are deleted."""

from collections.abc import Callable

from scenes.ui.confirm import Confirm, Question
from scenes.ui.context import Context
from scenes.ui.translation import _


def confirm_deletion(context: Context, title: str, subject: str, delete: Callable[[], None]) -> Confirm:
    def go_ahead() -> None:
        try:
            delete()
        except OSError as error:
            context.notices.tell(_("It could not be deleted: {cause}").format(cause=error.strerror))

    warning = _("This cannot be undone, and the statistics change with it.")
    return Confirm(context, Question(title, subject, warning, _("Delete")), go_ahead)
