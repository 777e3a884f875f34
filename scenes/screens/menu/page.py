"""The first screen."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect, Vector2

from game import __version__
from game.errors import GameError
from game.host.session import Session
from game.records.lineup import Lineup
from game.seeds import seed_of_the_day
from game.wording.options import describe_preset, preset_of
from game.wording.text import isolated
from scenes.screens import routes
from scenes.screens.menu.little_game import LittleGame
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.context import Context, Route
from scenes.ui.scene import Scene
from scenes.ui.translation import _, language, ngettext
from scenes.ui.widgets import Button, Label, Widget, row_of


class Menu(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.saved = self._latest_match()
        #: Whether another screen has been open, in which the saved match may have been deleted.
        self._outdated = False
        self.little_game = LittleGame()
        self._welcoming = not context.settings.welcomed
        if self._welcoming:
            context.change_settings(welcomed=True)

    @property
    def busy(self) -> bool:
        return self.little_game.busy

    def update(self, dt: float) -> None:
        super().update(dt)
        self.little_game.update(dt)

    @property
    def title(self) -> str:
        return _("Down to One")

    def _latest_match(self) -> Session | None:
        """The newest saved match that can be opened."""
        store = self.context.store
        for name in store.match_names():
            try:
                return Session.from_record(store, store.read_match(name), store.matches / name)
            except GameError as error:
                store.refuse(store.matches / name, error)
        return None

    def back(self) -> None:
        """There is nothing behind the menu."""

    def _play(self, lineup: Lineup, seed: int | None = None) -> None:
        seed = self.context.new_seed() if seed is None else seed
        self.open(routes.HostMatch(Session.new(self.context.store, lineup, seed)))

    def _daily(self) -> None:
        """It uses the default seats and rules, so that everybody gets the same cards."""
        usual, you = (
            Lineup(),
            next(player for player in self.context.settings.lineup.players if not player.bot),
        )
        lineup = Lineup((you, *usual.players[1:]), usual.rules)
        self._play(lineup, seed_of_the_day(date.today()))

    def _opener(self, route: Route) -> Callable[[], None]:
        return partial(self.open, route)

    def cover(self) -> None:
        super().cover()
        self._outdated = True

    def refresh(self) -> None:
        if self._outdated and self.on_top:
            self.saved, self._outdated = self._latest_match(), False
        super().refresh()

    def build(self) -> list[Widget]:
        context, lineup = self.context, self.context.settings.lineup
        self.column = FRect(self.area.centerx - 820, self.area.centery - 490, 740, 980)
        self.little_game.center = Vector2(self.area.centerx + 430, self.area.centery)
        count = len(lineup.players)
        players = ngettext("{count} player", "{count} players", count).format(count=count)
        own_name = context.settings.name_of(lineup.rules)
        preset = (
            isolated(language(), own_name)
            if own_name
            else describe_preset(language(), preset_of(lineup.rules)).title
        )
        play = Button("play", FRect(), _("Play"), partial(self._play, lineup), detail=f"{players} · {preset}")
        big = [play]
        if self.saved:
            round_ = _("Round {number}").format(number=self.saved.round_number)
            detail = _("The last result") if self.saved.finished else round_
            resume = Button(
                "continue", FRect(), _("Continue"), self._opener(routes.HostMatch(self.saved)), detail=detail
            )
            big = [play, resume] if self.saved.finished else [resume, play]
        big[0].primary = True
        rows = [
            big,
            [
                Button("setup", FRect(), _("Set up a match"), self._opener(routes.MatchSetup())),
                Button("daily", FRect(), _("Deal of the day"), self._daily),
            ],
            [
                Button("lessons", FRect(), _("Lessons"), self._opener(routes.LessonList())),
                Button("puzzles", FRect(), _("Puzzles"), self._opener(routes.PuzzleList())),
                Button("rules", FRect(), _("Rules"), self._opener(routes.ShowRules(lineup.rules))),
            ],
            [
                Button("history", FRect(), _("History"), self._opener(routes.MatchHistory())),
                Button("statistics", FRect(), _("Statistics"), self._opener(routes.Statistics())),
            ],
            [
                Button("settings", FRect(), _("Settings"), self._opener(routes.SettingsList())),
                Button("quit", FRect(), _("Quit"), context.navigation.quit),
            ],
        ]
        y = self.column.y + 390
        for row in rows:
            height = 120 if row is big else 80
            strip = FRect(self.column.x, y, self.column.w, height)
            for button, rect in zip(row, row_of(strip, len(row), strip.w, 14), strict=True):
                button.rect = rect
            y += height + 14
        pile = Widget(
            "pile", centered(self.little_game.center, 300, 380), "", self.little_game.toss, focusable=False
        )
        offer = _("New here? Each lesson takes under a minute.")
        welcome = Label(
            "welcome",
            FRect(self.column.x, y, self.column.w, 56),
            offer,
            self._opener(routes.LessonList()),
            align="center",
            style=theme.BODY.inked(theme.GOLD),
            focusable=False,
        )
        return [*(button for row in rows for button in row), pile, *[welcome] * self._welcoming]

    def paint(self, canvas: Canvas) -> None:
        canvas.art("title", (self.column.centerx, self.column.y + 190), 740)
        self.little_game.draw(canvas)
        canvas.text(__version__, centered((self.area.right - 80, self.area.bottom - 40), 120, 44), theme.NOTE)
