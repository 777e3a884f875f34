"""The few choices that make most matches: the deck, the length, the players and the bots' level."""

from functools import partial

from pygame import FRect

from game.deck import DECKS
from game.records.lengths import LENGTHS, length_of
from game.rules import SEATS
from game.wording.levels import OFFERED, describe_level
from game.wording.options import describe_preset, goal, length_name, preset_of, value_name
from game.wording.text import isolated
from scenes.screens import routes
from scenes.screens.setup.deck_choice import DeckChoice, describe_deck
from scenes.screens.setup.draft import Draft
from scenes.screens.setup.house_rules import HouseRules, caveat, suggestion
from scenes.screens.setup.seat_page import SeatPage
from scenes.screens.setup.seat_strip import seat_strip
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.context import Context
from scenes.ui.fields import Row, Segments, Unused
from scenes.ui.scene import Scene
from scenes.ui.translation import _, language
from scenes.ui.widgets import Button, Label, Widget, draw_panel

_ROW, _LABEL_WIDTH, _CONTROL_WIDTH = 78, 210, 880


class Setup(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.draft = Draft(context)
        self.focus = "start"

    @property
    def title(self) -> str:
        return _("Set up a match")

    def build(self) -> list[Widget]:
        draft = self.draft
        page = centered(self.area.center, 1800, min(self.area.h - 56, 1240)).move(0, -14)
        spare = page.h - 1024
        gap = 16 + spare * 0.08
        self.heading = FRect(page.x + 8, page.y, 640, 78)
        decks = DeckChoice(
            "deck",
            FRect(page.x, self.heading.bottom + 4, page.w, 324 + spare * 0.4),
            _("Deck"),
            detail=describe_deck(draft.rules.deck),
            values=list(DECKS),
            value=draft.rules.deck,
            show=partial(value_name, language(), "deck"),
            change=draft.set_deck,
        )
        rows = self._rows()
        height = _ROW + spare * 0.06
        self.panel = FRect(page.x, decks.rect.bottom + gap, page.w, 3 * height + 36)
        for index, row in enumerate(rows):
            row.label_width, row.control_width = _LABEL_WIDTH, _CONTROL_WIDTH
            row.rect = FRect(page.x + 12, self.panel.y + 12 + index * (height + 6), page.w - 24, height)
        foot = FRect(page.x, page.bottom - 96, page.w, 96)
        seats = FRect(page.x, self.panel.bottom + gap, page.w, foot.y - self.panel.bottom - 2 * gap)
        return [
            decks,
            *rows,
            *seat_strip(seats, draft, self.context.household, self._open_seat),
            *self._buttons(foot),
            self._note(FRect(self.heading.right, page.y, page.right - self.heading.right - 8, 78)),
        ]

    def _rows(self) -> list[Row]:
        draft = self.draft
        length = Segments(
            "length",
            FRect(),
            _("Length"),
            detail=goal(language(), draft.rules),
            values=LENGTHS,
            value=length_of(draft.rules),
            show=lambda length: length_name(language(), length) if length else "",
            change=draft.set_length,
        )
        players = Segments(
            "players",
            FRect(),
            _("Players"),
            detail=_("Select a seat below to choose who sits there."),
            values=SEATS,
            value=len(draft.players),
            change=draft.set_seats,
        )
        return [length, players, self._level_row()]

    def _level_row(self) -> Row:
        draft = self.draft
        if not draft.levels:
            detail = _("Every seat has a person in it.")
            return Unused("level", FRect(), _("Bots"), detail=detail)
        level = draft.usual_level if len(set(draft.levels)) == 1 else None
        return Segments(
            "level",
            FRect(),
            _("Bots"),
            detail=describe_level(language(), level).meaning if level else _("Each has a level of its own."),
            values=OFFERED,
            value=level,
            show=lambda level: describe_level(language(), level).title if level else "",
            change=draft.set_level,
        )

    def _buttons(self, foot: FRect) -> list[Widget]:
        draft, preset = self.draft, preset_of(self.draft.rules)
        title = describe_preset(language(), preset).title if preset else _("Your own mix")
        rules = Button(
            "house rules",
            foot.move_to(x=foot.x + 264, w=500),
            _("House rules"),
            lambda: self.open_dialog(HouseRules(self.context, draft)),
            detail=isolated(language(), draft.house_name) if draft.house_name else title,
        )
        return [
            Button("back", foot.move_to(w=240), _("Back"), self.back),
            rules,
            *suggestion(draft, foot.move_to(x=rules.rect.right + 24, w=520)),
            Button("start", foot.move_to(x=foot.right - 440, w=440), _("Deal"), self._start, primary=True),
        ]

    def _note(self, rect: FRect) -> Widget:
        """It tells of what was chosen on a page that is now closed, and would be a surprise."""
        seed = self.draft.seed.editor.text
        text = caveat(self.draft) or (seed and _("Seed {seed}").format(seed=seed))
        return Label("caveat", rect, text, style=theme.NOTE.inked(theme.GOLD), align="end", focusable=False)

    def _open_seat(self, seat: int) -> None:
        self.open_dialog(SeatPage(self.context, self.draft, seat))

    def back(self) -> None:
        self.draft.remember()
        super().back()

    def _start(self) -> None:
        self.draft.remember()
        context, typed = self.context, self.draft.seed.editor.text
        seed = int(typed) if typed else context.new_seed()
        if typed and context.store.index().live_match_with(seed):
            context.notices.tell(_("A match with that seed is unfinished. Finish it or concede it first."))
            return
        self.open(routes.HostMatch(context.profiles.new_match(context.lineup, seed)))

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.title, self.heading, theme.TITLE, "start")
        draw_panel(canvas, self.panel)
