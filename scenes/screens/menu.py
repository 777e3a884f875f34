"""The first screen."""

from datetime import date
from functools import partial

from pygame import FRect, Vector2

from game import __version__
from game.errors import GameError
from game.records.lineup import Lineup
from game.seeds import seed_of_the_day
from game.wording.options import describe_preset, preset_of
from game.wording.text import isolated
from scenes.screens.menu_table import MenuTable
from scenes.shell.app import App
from scenes.sitting import Sitting
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.scene import Scene
from scenes.ui.translation import _, language, ngettext
from scenes.ui.widgets import Button, Label, Widget, row_of


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saved = self._latest_match()
        #: Whether the saved match may have been deleted meanwhile.
        self._outdated = False
        self.cast = MenuTable()
        self._welcoming = not app.settings.welcomed
        if self._welcoming:
            app.change_settings(welcomed=True)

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
        """The newest that opens."""
        store = self.app.store
        for name in store.match_names():
            try:
                return Sitting.from_record(self.app, store.read_match(name), store.matches / name)
            except GameError as error:
                store.refuse(store.matches / name, error)
        return None

    def back(self) -> None:
        """There is nothing behind the menu."""

    # Each screen loads only when it is opened, which keeps the launch quick.
    def _sit(self, sitting: Sitting | None) -> None:
        from scenes.table.scene import Table

        self.app.scenes.go(Table(sitting or Sitting.new(self.app, self.app.settings.lineup)))

    def _daily(self) -> None:
        """The usual table, so that everybody gets the same cards."""
        usual, you = Lineup(), next(player for player in self.app.settings.lineup.players if not player.bot)
        lineup = Lineup((you, *usual.players[1:]), usual.rules)
        self._sit(Sitting.new(self.app, lineup, seed_of_the_day(date.today())))

    def _setup(self) -> None:
        from scenes.screens.setup.page import Setup

        self.app.scenes.push(Setup(self.app))

    def _rules(self) -> None:
        from scenes.screens.rules_page import RulesPage

        self.app.scenes.push(RulesPage(self.app, self.app.settings.lineup.rules))

    def _settings(self) -> None:
        from scenes.screens.settings.page import SettingsPage

        self.app.scenes.push(SettingsPage(self.app))

    def _lessons(self) -> None:
        from scenes.screens.school.pages import LessonsPage

        self.app.scenes.push(LessonsPage(self.app))

    def _puzzles(self) -> None:
        from scenes.screens.school.pages import PuzzlesPage

        self.app.scenes.push(PuzzlesPage(self.app))

    def _history(self) -> None:
        from scenes.screens.history.matches import HistoryPage

        self._outdated = True
        self.app.scenes.push(HistoryPage(self.app))

    def _statistics(self) -> None:
        from scenes.screens.history.statistics import StatisticsPage

        self._outdated = True
        self.app.scenes.push(StatisticsPage(self.app))

    def refresh(self) -> None:
        if self._outdated and self.app.scenes.top is self:
            self.saved, self._outdated = self._latest_match(), False
        super().refresh()

    def build(self) -> list[Widget]:
        app, lineup = self.app, self.app.settings.lineup
        self.column = FRect(self.area.centerx - 820, self.area.centery - 490, 740, 980)
        self.cast.center = Vector2(self.area.centerx + 430, self.area.centery)
        count = len(lineup.players)
        players = ngettext("{count} player", "{count} players", count).format(count=count)
        own_name = app.settings.name_of(lineup.rules)
        preset = (
            isolated(language(), own_name)
            if own_name
            else describe_preset(language(), preset_of(lineup.rules)).title
        )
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
            [
                Button("setup", FRect(), _("Set up a match"), self._setup),
                Button("daily", FRect(), _("Deal of the day"), self._daily),
            ],
            [
                Button("lessons", FRect(), _("Lessons"), self._lessons),
                Button("puzzles", FRect(), _("Puzzles"), self._puzzles),
                Button("rules", FRect(), _("Rules"), self._rules),
            ],
            [
                Button("history", FRect(), _("History"), self._history),
                Button("statistics", FRect(), _("Statistics"), self._statistics),
            ],
            [
                Button("settings", FRect(), _("Settings"), self._settings),
                Button("quit", FRect(), _("Quit"), app.quit),
            ],
        ]
        y = self.column.y + 390
        for row in rows:
            height = 120 if row is big else 80
            strip = FRect(self.column.x, y, self.column.w, height)
            for button, rect in zip(row, row_of(strip, len(row), strip.w, 14), strict=True):
                button.rect = rect
            y += height + 14
        pile = Widget("pile", centered(self.cast.center, 300, 380), "", self.cast.toss, focusable=False)
        offer = _("New here? Each lesson takes under a minute.")
        welcome = Label(
            "welcome",
            FRect(self.column.x, y, self.column.w, 56),
            offer,
            self._lessons,
            align="center",
            style=theme.BODY.inked(theme.GOLD),
            focusable=False,
        )
        return [*(button for row in rows for button in row), pile, *[welcome] * self._welcoming]

    def paint(self, canvas: Canvas) -> None:
        canvas.art("title", (self.column.centerx, self.column.y + 190), 740)
        self.cast.draw(canvas)
        canvas.text(__version__, centered((self.area.right - 80, self.area.bottom - 40), 120, 44), theme.NOTE)
