"""The table stands still under this."""

from collections.abc import Callable

from pygame import FRect

from scenes.screens import menu
from scenes.screens.rules_page import RulesPage
from scenes.screens.settings.page import SettingsPage
from scenes.sitting import Sitting
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.scene import Dialog
from scenes.ui.translation import _
from scenes.ui.widgets import Button, Widget, draw_panel

#: A button's key, label and action.
Offer = tuple[str, str, Callable[[], object]]


class Pause(Dialog):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app)
        self.sitting = sitting

    @property
    def title(self) -> str:
        return _("Paused")

    def ways_out(self) -> list[Offer]:
        return [("menu", _("Save and leave"), lambda: self.app.scenes.go(menu.Menu(self.app)))]

    def build(self) -> list[Widget]:
        app = self.app
        offers: list[Offer] = [
            ("resume", _("Resume"), self.back),
            ("rules", _("Rules"), lambda: app.scenes.push(RulesPage(app, self.sitting.match.rules))),
            ("settings", _("Settings"), lambda: app.scenes.push(SettingsPage(app))),
            *self.ways_out(),
        ]
        self.panel = panel = centered(self.area.center, 620, 164 + 102 * len(offers))
        return [
            Button(
                key,
                FRect(panel.x + 50, panel.y + 132 + 102 * index, 520, 84),
                label,
                action,
                primary=not index,
            )
            for index, (key, label, action) in enumerate(offers)
        ]

    def paint(self, canvas: Canvas) -> None:
        draw_panel(canvas, self.panel)
        canvas.text(self.title, FRect(self.panel.x, self.panel.y + 24, self.panel.w, 90), theme.TITLE)
