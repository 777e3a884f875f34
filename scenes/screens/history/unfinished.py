"""The unfinished matches, any of which one press takes up."""

from game.errors import GameError
from game.host import starting
from scenes.screens import routes
from scenes.screens.history.matches import HistoryPage
from scenes.ui.translation import _


class UnfinishedPage(HistoryPage):
    offers_deletion = False

    @property
    def title(self) -> str:
        return _("Unfinished matches")

    @property
    def names(self) -> list[str]:
        return self.archive.index.unfinished

    def choose(self, name: str) -> None:
        try:
            self.open(routes.HostMatch(starting.resume(self.context.store, name)))
        except GameError as error:
            self.context.notices.tell(_("That match cannot be opened: {cause}").format(cause=error))
