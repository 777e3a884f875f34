"""The first screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game import __version__
from game.errors import GameError
from game.host import starting
from game.host.session import Session
from game.store import Store
from game.wording.matches import kind_title
from game.wording.names import player_names
from game.wording.options import rules_title
from scenes.screens import routes
from scenes.screens.menu.continuing import Offered, match_to_continue
from scenes.screens.menu.little_game import LittleGame
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.context import Context, Route
from scenes.ui.scene import Scene
from scenes.ui.translation import _, language, ngettext
from scenes.ui.widgets import Button, Label, Look, Widget, row_of


class Caption(Widget):
    """One line, which is cut short if there are many names."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.name(self.label, self.rect.inflate(-24, 0), theme.NOTE.inked(theme.CREAM))


class Menu(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.saved = match_to_continue(self.context.store)
        #: Whether another screen has been open, in which the saved match may have been deleted.
        self._outdated = False
        self.little_game = LittleGame()
        self._welcoming = not context.settings.welcomed

    @property
    def busy(self) -> bool:
        return self.little_game.busy

    def update(self, dt: float) -> None:
        super().update(dt)
        self.little_game.update(dt)
        # Saving would slow the launch, so it waits until the first frame has been shown.
        if self.age and not self.context.settings.welcomed:
            self.context.change_settings(welcomed=True)

    @property
    def title(self) -> str:
        return _("Down to One")

    def back(self) -> None:
        """There is nothing behind the menu."""

    def _play(self) -> None:
        context = self.context
        self.open(
            routes.HostMatch(starting.new_match(context.store, context.settings.lineup, context.new_seed()))
        )

    def _continue(self, name: str) -> None:
        self._take_up(lambda store: starting.resume(store, name))

    def _take_up(self, start: Callable[[Store], Session]) -> None:
        """The file may have changed since the menu looked at it."""
        try:
            self.open(routes.HostMatch(start(self.context.store)))
        except GameError as error:
            self.context.notices.tell(_("That match cannot be opened: {cause}").format(cause=error))
            self._outdated = True

    def _saved_match_strip(self, saved: Offered, strip: FRect) -> list[Widget]:
        """It says which match Continue offers, and leads to the other unfinished ones."""
        match = saved.preview
        scores = zip(player_names(language(), match.players), match.scores, strict=True)
        standing = _(", ").join(f"{name}\N{NO-BREAK SPACE}{score}" for name, score in scores)
        text = " · ".join(filter(None, (kind_title(language(), match.kind), standing)))
        if not saved.others:
            return [Caption("saved", strip, text, focusable=False)]
        label = ngettext("{count} other", "{count} others", saved.others).format(count=saved.others)
        others = Button(
            "others",
            FRect(strip.right - 220, strip.y, 220, strip.h),
            label,
            self._opener(routes.UnfinishedMatches()),
        )
        return [
            Caption("saved", FRect(strip.x, strip.y, strip.w - 234, strip.h), text, focusable=False),
            others,
        ]

    def _opener(self, route: Route) -> Callable[[], None]:
        return partial(self.open, route)

    def cover(self) -> None:
        super().cover()
        self._outdated = True

    def refresh(self) -> None:
        if self._outdated and self.on_top:
            self.saved, self._outdated = match_to_continue(self.context.store), False
        super().refresh()

    def build(self) -> list[Widget]:
        context, lineup = self.context, self.context.settings.lineup
        self.column = FRect(self.area.centerx - 820, self.area.centery - 500, 740, 1000)
        self.little_game.center = Vector2(self.area.centerx + 430, self.area.centery)
        count = len(lineup.players)
        players = ngettext("{count} player", "{count} players", count).format(count=count)
        preset = rules_title(language(), lineup.rules, context.settings.name_of(lineup.rules))
        play = Button("play", FRect(), _("Play"), self._play, detail=f"{players} · {preset}")
        big = [play]
        if self.saved:
            round_ = _("Round {number}").format(number=self.saved.preview.round_number)
            detail = _("The last result") if self.saved.preview.over else round_
            resume = Button(
                "continue", FRect(), _("Continue"), partial(self._continue, self.saved.name), detail=detail
            )
            big = [play, resume] if self.saved.preview.over else [resume, play]
        big[0].primary = True
        rows = [
            big,
            [
                Button("setup", FRect(), _("Set up a match"), self._opener(routes.MatchSetup())),
                Button("daily", FRect(), _("Deal of the day"), self._opener(routes.ShowDaily())),
            ],
            [
                Button("host", FRect(), _("Host a table"), self._opener(routes.HostTable())),
                Button("join", FRect(), _("Join a table"), self._opener(routes.JoinTable())),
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
        y = self.column.y + 340
        extras: list[Widget] = []
        for row in rows:
            height = 120 if row is big else 78
            strip = FRect(self.column.x, y, self.column.w, height)
            for button, rect in zip(row, row_of(strip, len(row), strip.w, 14), strict=True):
                button.rect = rect
            y += height + 12
            if row is big and self.saved and not self.saved.preview.over:
                extras = self._saved_match_strip(self.saved, FRect(self.column.x, y - 4, self.column.w, 64))
                y += 74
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
        if self._welcoming and not extras:
            extras = [welcome]
        return [*big, *extras, *(button for row in rows[1:] for button in row), pile]

    def paint(self, canvas: Canvas) -> None:
        canvas.art("title", (self.column.centerx, self.column.y + 166), 660)
        self.little_game.draw(canvas)
        canvas.text(__version__, centered((self.area.right - 80, self.area.bottom - 40), 120, 44), theme.NOTE)
