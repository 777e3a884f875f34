"""The map of the Tour."""

from scenes.ui.page import Page
from scenes.ui.translation import _
from scenes.ui.widgets import Widget


class TourMap(Page):
    @property
    def title(self) -> str:
        return _("The Tour")

    def rows(self) -> list[Widget]:
        return []
