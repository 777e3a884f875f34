"""The first screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game import __version__
from game.errors import GameError
from game.store import read_record
from scenes import setup
from scenes.app import App
from scenes.menu_table import MenuTable
from scenes.rules_page import RulesPage
from scenes.scene import Scene
from scenes.settings_page import SettingsPage
from scenes.sitting import Sitting
from scenes.table import scene as table
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.widgets import Button, Widget, row_of
from scenes.ui.words import _, ngettext
from scenes.wording.options import describe_preset, preset_of


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saved = self._latest_match()
        self.cast = MenuTable()

    @property
    def busy(self) -> bool:
        return self.cast.busy

    def update(self, dt: float) -> None:
        super().update(dt)
        self.cast.update(dt)

    @property
    def title(self) -> str:
        return _("Down to One")

    def _latest_match(self) -> Sitting | None:
        path = self.app.store.latest_match_path()
        if path is None:
            return None
        try:
            return Sitting.from_record(self.app, read_record(path), path)
        except GameError as error:
            words = _("The saved match {file} cannot be opened: {cause}")
            self.app.notices.tell(words.format(file=path.name, cause=error))
            return None

    def back(self) -> None:
        """There is nothing behind the menu."""

    def _open(self, make: Callable[[], Scene]) -> Callable[[], None]:
        return lambda: self.app.scenes.push(make())

    def _sit(self, sitting: Sitting | None) -> None:
        self.app.scenes.go(table.Table(sitting or Sitting.new(self.app, self.app.settings.lineup)))

    def build(self) -> list[Widget]:
        app, lineup = self.app, self.app.settings.lineup
        self.column = FRect(self.area.centerx - 780, self.area.centery - 410, 660, 820)
        self.cast.center = Vector2(self.area.centerx + 430, self.area.centery)
        count = len(lineup.players)
        players = ngettext("{count} player", "{count} players", count).format(count=count)
        preset = describe_preset(preset_of(lineup.rules)).title
        play = Button("play", FRect(), _("Play"), partial(self._sit, None), detail=f"{players} · {preset}")
        big = [play]
        if self.saved:
            match = self.saved.match
            round_ = _("Round {number}").format(number=len(match.rounds))
            detail = _("The last result") if match.winners else round_
            resume = Button("continue", FRect(), _("Continue"), partial(self._sit, self.saved), detail=detail)
            big = [play, resume] if match.winners else [resume, play]
        big[0].primary = True
        rows = [
            big,
            [Button("setup", FRect(), _("Set up a match"), self._open(lambda: setup.Setup(app)))],
            [
                Button("rules", FRect(), _("Rules"), self._open(lambda: RulesPage(app, lineup.rules))),
                Button("settings", FRect(), _("Settings"), self._open(lambda: SettingsPage(app))),
                Button("quit", FRect(), _("Quit"), app.quit),
            ],
        ]
        y = self.column.y + 440
        for row in rows:
            height = 124 if row is big else 84
            strip = FRect(self.column.x, y, self.column.w, height)
            for button, rect in zip(row, row_of(strip, len(row), strip.w, 18), strict=True):
                button.rect = rect
            y += height + 18
        pile = Widget("pile", centered(self.cast.center, 300, 380), "", self.cast.toss, focusable=False)
        return [*(button for row in rows for button in row), pile]

    def paint(self, canvas: Canvas) -> None:
        canvas.art("title", (self.column.centerx, self.column.y + 220), 740)
        self.cast.draw(canvas)
        canvas.text(__version__, centered((self.area.right - 80, self.area.bottom - 40), 120, 44), theme.NOTE)
