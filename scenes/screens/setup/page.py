"""Who plays, and by which rules."""

from functools import partial
from typing import Any

from pygame import FRect

from game.host import starting
from game.records.lineup import Lineup
from game.records.record import Player
from game.rules import OPTIONS, PRESETS, SEATS, Rules, suits_teams
from game.wording.options import describe_options, describe_preset, preset_of, value_name, what_gave_way
from game.wording.text import isolated
from scenes.screens import routes
from scenes.screens.setup.house_rules import NameRules
from scenes.screens.setup.seat_list import SeatList, name_boxes
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.context import Context
from scenes.ui.editor import Editor
from scenes.ui.fields import Choice, Row, Switch, TextField
from scenes.ui.scene import Scene
from scenes.ui.text_box import TextBox
from scenes.ui.translation import _, language
from scenes.ui.widgets import Button, Widget, draw_panel

#: The steps offered for the options that take a wide range of numbers.
_STEPS = {
    "stack_limit": (0, *range(4, 33, 2)),
    "target": (*range(50, 500, 50), *range(500, 2001, 100)),
    "knockout": (0, 12, *range(15, 41, 5)),
}
_HOME_RULES = {"fa": "persian", "th": "thai"}
_LONGEST_SEED = 20


def _digits(text: str) -> str:
    """The digits in the text, in whichever script, written as 0 to 9."""
    return "".join(str(int(letter)) for letter in text if letter.isdecimal())


def _no_jumping() -> str:
    return _("With several people nobody jumps in, as waiting hands lie face down.")


class Setup(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.players = list(context.settings.lineup.players)
        self.rules = context.settings.lineup.rules
        #: The player's own name for the rules, while they are as saved under it.
        self.house_name = context.settings.name_of(self.rules)
        self._seed = TextBox(Editor(longest=_LONGEST_SEED, clean=_digits))
        self._names = name_boxes(self.players)
        self.focus = "start"

    @property
    def title(self) -> str:
        return _("Set up a match")

    @property
    def seed(self) -> str:
        return self._seed.editor.text

    def build(self) -> list[Widget]:
        page = centered(self.area.center, 1800, min(self.area.h - 60, 1300))
        self.heading = FRect(page.x + 8, page.y, 900, 90)
        self.left = FRect(page.x, page.y + 100, 780, page.h - 208)
        self.right = FRect(self.left.right + 24, self.left.y, page.w - 804, self.left.h)
        inside = self.left.inflate(-48, -48)
        count = Choice(
            "bots",
            FRect(inside.x, inside.y, inside.w, 76),
            _("Players"),
            values=SEATS,
            value=len(self.players),
            change=self._seat,
        )
        room = FRect(inside.x, inside.y + 88, inside.w, inside.h - 76)
        self.seats = SeatList(room, self.players, self._names, self.rules.teams, self._replace)
        presets = self._presets(FRect(self.right.x + 24, inside.y, self.right.w - 64, 0))
        presets.rect.h = presets.natural_height(self.context.canvas)
        viewport = FRect(presets.rect.x, presets.rect.bottom + 26, presets.rect.w, 0)
        viewport.h = inside.bottom - viewport.y
        options = self.scroll.stack(self.context.canvas, viewport, self._options() + self._last_rows())
        return [
            count,
            *self.seats.rows,
            presets,
            *options,
            Button("back", FRect(page.x, page.bottom - 88, 280, 88), _("Back"), self.back),
            *self._suggestion(FRect(page.x + 304, page.bottom - 88, page.w - 748, 88)),
            Button(
                "start",
                FRect(page.right - 420, page.bottom - 88, 420, 88),
                _("Deal"),
                self._start,
                primary=True,
            ),
        ]

    def _presets(self, rect: FRect) -> Choice:
        """Each value is a title, and the rules that go by it."""
        preset = describe_preset(language(), preset_of(self.rules))
        ours = [(describe_preset(language(), name).title, rules) for name, rules in PRESETS.items()]
        theirs = list(self.context.settings.house_rules.items())
        return Choice(
            "preset",
            rect,
            _("Rules"),
            detail=" ".join([preset.meaning, *self._caveats()]),
            values=ours + [named for named in theirs if named not in ours],
            value=(self.house_name or preset.title, self.rules),
            show=lambda named: isolated(language(), named[0]) if named in theirs else named[0],
            change=lambda named: self._use(named[1], named[0] if named in theirs else None),
        )

    def _last_rows(self) -> list[Widget]:
        seed = TextField(
            "seed",
            FRect(),
            _("Seed"),
            detail=_("The same seed, players and hand size give the same deal."),
            box=self._seed,
            placeholder=_("Random"),
        )
        return [seed, Button("name rules", FRect(0, 0, 0, 84), _("Name these rules…"), self._name_rules)]

    def _name_rules(self) -> None:
        self.open_dialog(
            NameRules(self.context, self.rules, self.house_name or "", partial(self._use, self.rules))
        )

    @property
    def _several(self) -> bool:
        return sum(not player.bot for player in self.players) > 1

    def _caveats(self) -> list[str]:
        return [_no_jumping()] if self._several and self.rules.jump_in else []

    def _suggestion(self, room: FRect) -> list[Widget]:
        """A button for the rules that are usual where the chosen language is spoken."""
        name = _HOME_RULES.get(language().code)
        if name is None or preset_of(self.rules) == name:
            return []
        label = _("Try the Persian rules") if name == "persian" else _("Try the Thai rules")
        return [
            Button("suggestion", centered(room.center, 760, room.h), label, partial(self._use, PRESETS[name]))
        ]

    def _options(self) -> list[Widget]:
        rows: list[Widget] = []
        for option, (title, meaning) in describe_options(language(), self.rules).items():
            value, change = getattr(self.rules, option), partial(self._set, option)
            if option == "jump_in" and self._several:
                rows.append(Row(option, FRect(), title, detail=_no_jumping()))
            elif isinstance(value, bool):
                rows.append(Switch(option, FRect(), title, detail=meaning, value=value, change=change))
            else:
                values, show = _STEPS.get(option, OPTIONS[option]), partial(value_name, language(), option)
                rows.append(
                    Choice(
                        option,
                        FRect(),
                        title,
                        detail=meaning,
                        values=values,
                        value=value,
                        show=show,
                        change=change,
                    )
                )
        return rows

    def _replace(self, seat: int, player: Player) -> None:
        self.players[seat] = player

    def _seat(self, seats: int) -> None:
        self.players = (self.players + [Player(bot="normal")] * seats)[:seats]
        if all(player.bot for player in self.players):
            self.players[0] = Player(self._names[0].editor.text)
        if self.rules.teams and not suits_teams(seats):
            self._set("teams", False)

    def _use(self, rules: Rules, house_name: str | None = None) -> None:
        if rules.teams:
            seats = len(self.players)
            self._seat(max(4, seats + seats % 2))
        self.rules, self.house_name = rules, house_name

    def _set(self, option: str, value: Any) -> None:
        before = self.rules
        self._use(before.giving_way_to(option, value))
        if note := what_gave_way(language(), before, self.rules, option):
            self.context.notices.tell(note)

    def _remember(self) -> None:
        self.context.change_settings(lineup=Lineup(tuple(self.players), self.rules))

    def back(self) -> None:
        self._remember()
        super().back()

    def _start(self) -> None:
        self._remember()
        context = self.context
        seed = int(self.seed) if self.seed else context.new_seed()
        if self.seed and context.store.index().live_match_with(seed):
            context.notices.tell(_("A match with that seed is unfinished. Finish it or concede it first."))
            return
        self.open(routes.HostMatch(starting.new_match(context.store, context.settings.lineup, seed)))

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.title, self.heading, theme.TITLE, "start")
        draw_panel(canvas, self.left)
        draw_panel(canvas, self.right)
        viewport = self.scroll.viewport
        canvas.box(FRect(viewport.x, viewport.y - 14, viewport.w, 2), theme.EDGE)
        self.seats.draw_legend(canvas, self.focus)
