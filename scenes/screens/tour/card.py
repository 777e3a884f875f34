"""The card of a table: its twist, its opponents and its three stars."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.progress.profiles.seating import seated
from game.progress.tour.goals import GoalProgress
from game.progress.tour.tables import YOU, TourTable
from game.progress.tour.wording import describe_state, place_title
from game.records.cast import Character
from game.records.record import Record
from game.wording.cast import describe_character
from game.wording.levels import describe_level
from game.wording.names import player_names
from scenes.screens import routes
from scenes.screens.opening import continue_match
from scenes.screens.tour.pieces import draw_star, star_titles
from scenes.table.paint.seats import draw_portrait
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.context import Context
from scenes.ui.scene import Dialog
from scenes.ui.translation import _, language
from scenes.ui.widgets import Button, Label, Look, Widget, draw_panel, row_of

_ROW, _GAP = 116, 10


def sit_down(context: Context, table: TourTable, profile: str, same_as: Record | None = None) -> None:
    """Begin a try on the profile's next deal, or on the deal of `same_as`."""
    context.navigation.open(routes.HostMatch(context.profiles.new_try(table, profile, same_as)))


@dataclass(kw_only=True)
class _Opponent(Widget):
    character: Character
    habit: str

    @property
    def spoken(self) -> str:
        return f"{self.label}. {self.habit}"

    def draw(self, canvas: Canvas, look: Look) -> None:
        box = self.rect
        canvas.box(box, theme.ROW, 20)
        draw_portrait(canvas, self.character, centered((box.x + 62, box.centery), 96, 96))
        canvas.name(self.label, FRect(box.x + 128, box.centery - 54, box.w - 144, 56), theme.LABEL)
        canvas.text(self.habit, FRect(box.x + 128, box.centery, box.w - 144, 52), theme.NOTE, "start")


@dataclass(kw_only=True)
class _StarRow(Widget):
    """A star, what it asks for, and how far this try has come."""

    earned: bool
    state: str

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, (self.label, self.state)))

    def draw(self, canvas: Canvas, look: Look) -> None:
        box = self.rect
        canvas.box(box, theme.ROW, 20)
        draw_star(canvas, (box.x + 48, box.centery), 56, self.earned)
        side = 200 if self.state else 0
        canvas.text(self.label, FRect(box.x + 96, box.y, box.w - 112 - side, box.h), theme.LABEL, "start")
        if self.state:
            room = FRect(box.right - side - 16, box.y, side, box.h)
            canvas.text(self.state, room, theme.NOTE.inked(theme.GOLD), "end")


class TableCard(Dialog):
    """Given the progress of the `goals`, it tells of the try in hand. Otherwise it offers a try."""

    darkness = 0.62

    def __init__(
        self, context: Context, table: TourTable, profile: str, goals: Sequence[GoalProgress] = ()
    ) -> None:
        super().__init__(context)
        self._table, self._profile, self._goals = table, profile, goals
        # The place is made ahead while the card is being read.
        self.own_cloth = table.place
        self._unfinished = None if goals else context.history.unfinished_try(table.id, profile)

    @property
    def title(self) -> str:
        return _(self._table.title)

    def build(self) -> list[Widget]:
        self.panel = panel = centered(self.area.center, 1560, 520 + 4 * (_ROW + _GAP))
        twist = FRect(panel.x + 392, panel.y + 150, panel.w - 432, 158)
        left = FRect(panel.x + 40, panel.y + 384, 730, _ROW)
        return [
            *self._buttons(FRect(panel.x + 40, panel.bottom - 114, panel.w - 80, 84)),
            Label("twist", twist, _(self._table.twist), focusable=False),
            *self._opponents(left),
            *self._stars(left.move(750, 0)),
            self._about_deals(left.move(750, 3 * (_ROW + _GAP)), left.x),
        ]

    def _about_deals(self, room: FRect, left: float) -> Widget:
        """The note has the whole last row, unless a fourth opponent needs half of it."""
        style = theme.NOTE.inked(theme.CREAM)
        if len(self._table.opponents) < 4:
            room, style = FRect(left, room.y, room.right - left, room.h), theme.BODY
        note = _(
            "The Tour's deals are chosen, and every one can be won. All other matches are a fair shuffle."
        )
        return Label("deals", room, note, style=style, align="center", focusable=False)

    def _buttons(self, strip: FRect) -> list[Widget]:
        if self._goals:
            return [Button("close", row_of(strip, 1, 360)[0], _("Close"), self.back, primary=True)]
        back, rules, play = row_of(strip, 3, 360)
        return [
            Button("play", play, _("Continue") if self._unfinished else _("Play"), self._play, primary=True),
            Button("close", back, _("Close"), self.back),
            Button("rules", rules, _("Rules"), lambda: self.open(routes.ShowRules(self._table.rules))),
        ]

    def _opponents(self, first: FRect) -> list[Widget]:
        table, household = self._table, self.context.household
        players = seated(household, table.lineup(household.player(self._profile)).players)
        names = player_names(language(), players)
        side = table.rules.side(YOU, len(names))
        rows: list[Widget] = []
        for seat, opponent in enumerate(table.opponents, 1):
            level = describe_level(language(), opponent.level).title
            label = " · ".join([names[seat], level, *([_("Your partner")] if seat in side else [])])
            rect = first.move(0, (seat - 1) * (_ROW + _GAP))
            habit = describe_character(language(), opponent.character)
            rows.append(
                _Opponent(
                    f"seat {seat}", rect, label, character=opponent.character, habit=habit, focusable=False
                )
            )
        return rows

    def _stars(self, first: FRect) -> list[Widget]:
        earned = self.context.household.honors_of(self._profile).stars
        states = dict(enumerate((describe_state(language(), each) for each in self._goals), 1))
        return [
            _StarRow(
                star,
                first.move(0, index * (_ROW + _GAP)),
                title,
                earned=star in earned,
                state=_("Earned before") if star in earned else states.get(index, ""),
                focusable=False,
            )
            for index, (star, title) in enumerate(
                zip(self._table.stars, star_titles(self._table), strict=True)
            )
        ]

    def _play(self) -> None:
        if self._unfinished and self._unfinished in self.context.store.index().unfinished:
            continue_match(self.context, self._unfinished)
        else:
            sit_down(self.context, self._table, self._profile)

    def paint(self, canvas: Canvas) -> None:
        panel, place = self.panel, self._table.place
        draw_panel(canvas, panel)
        canvas.art(f"tour/{place}", (panel.x + 200, panel.y + 160), 320)
        words = FRect(panel.x + 392, panel.y + 24, panel.w - 432, 48)
        canvas.text(place_title(language(), place), words, theme.NOTE.inked(theme.GOLD), "start")
        canvas.text(self.title, FRect(words.x, words.y + 40, words.w, 90), theme.TITLE, "start")
        for x, heading in ((44, _("At the table")), (794, _("Stars, which add up over your tries"))):
            room = FRect(panel.x + x, panel.y + 320, 720, 56)
            canvas.text(heading, room, theme.LABEL.inked(theme.GOLD), "start")
