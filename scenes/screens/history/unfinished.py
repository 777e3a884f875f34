"""The unfinished matches, any of which one press takes up."""

from game.host import starting
from scenes.screens.history.matches import HistoryPage
from scenes.screens.stored_match import open_match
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
        open_match(self.context, lambda: starting.resume(self.context.store, name))
