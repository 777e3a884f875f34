"""The dialogs in which the host runs the table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.net.guest.remembered import remember
from game.net.hosting import owner
from game.net.hosting.room import Room
from game.net.hosting.thread import HostedTable
from game.net.protocol import State
from game.records.record import Level
from game.rules import PRESETS, SEATS, Rules, suits_teams
from game.wording.levels import OFFERED, describe_level
from game.wording.options import describe_preset, preset_of, rules_title
from scenes.screens.network.own_name import name_field, remember_name, usual_name
from scenes.ui.context import Context
from scenes.ui.editor import Editor
from scenes.ui.fields import Choice, Switch
from scenes.ui.page import Page
from scenes.ui.text_box import TextBox
from scenes.ui.translation import _, language
from scenes.ui.widgets import Button, Widget

#: Seconds.
_TIMER_STEPS = (0, 20, 30, 45, 60, 90, 120)


class OwnSeatPage(Page):
    width = 1160

    def __init__(self, context: Context, table: HostedTable) -> None:
        super().__init__(context)
        self._table = table
        self._name = TextBox(Editor(usual_name(context)))

    @property
    def title(self) -> str:
        return _("Play on this screen")

    def rows(self) -> list[Widget]:
        return [
            name_field(self._name, _("Your cards will show here, so keep the screen to yourself."), self._sit)
        ]

    def buttons(self) -> list[Button]:
        return [
            Button("close", FRect(), _("Back"), self.back),
            Button("sit", FRect(), _("Sit down"), self._sit, primary=True),
        ]

    def _sit(self) -> None:
        name, table = self._name.editor.trimmed, self._table
        if not name:
            self.context.notices.tell(_("Type your name first."))
            return
        remember_name(self.context, name)
        table.do(lambda room: owner.take_seat(room, table.owner, name))
        self.close()


class OptionsPage(Page):
    """It keeps its own copy of each value, because the room takes a change a moment later."""

    def __init__(self, context: Context, table: HostedTable) -> None:
        super().__init__(context)
        room = table.room
        self._table = table
        self._options, self._rules = room.options, room.rules
        self._seats = len(room.roster.planned)
        self._level: Level = room.roster.planned[0].bot or "normal"
        self._has_watchers = bool(room.roster.watchers)

    @property
    def title(self) -> str:
        return _("Rules and options")

    def rows(self) -> list[Widget]:
        options = self._options
        rows: list[Widget] = [
            *(self._match_rows() if self._table.room.roster.bots_give_way else []),
            Switch(
                "hints", FRect(), _("Allow hints"), value=options.hints, change=partial(self._set, "hints")
            ),
            Choice(
                "timer",
                FRect(),
                _("Turn timer"),
                detail=_("When it runs out, a bot plays until the person is back."),
                values=_TIMER_STEPS,
                value=round(options.turn_timer),
                show=lambda seconds: _("{seconds} s").format(seconds=seconds) if seconds else _("Off"),
                change=partial(self._set, "turn_timer"),
            ),
            Switch(
                "locked",
                FRect(),
                _("Lock the table"),
                detail=_("Nobody else can join, even with the code."),
                value=options.locked,
                change=partial(self._set, "locked"),
            ),
        ]
        if self._has_watchers:
            rows.append(
                Button("watchers", FRect(0, 0, 0, 84), _("Remove the watchers"), self._remove_watchers)
            )
        return rows

    def _match_rows(self) -> list[Widget]:
        settings = self.context.settings
        known = [*PRESETS.values(), *settings.house_rules.values(), settings.lineup.rules]
        people = sum(not player.bot for player in self._table.room.roster.players)
        sizes = [
            seats for seats in SEATS if seats >= people and (suits_teams(seats) or not self._rules.teams)
        ]
        return [
            Choice(
                "preset",
                FRect(),
                _("Rules"),
                detail=describe_preset(language(), preset_of(self._rules)).meaning,
                values=[rules for index, rules in enumerate(known) if rules not in known[:index]],
                value=self._rules,
                control_width=560,
                show=lambda rules: rules_title(language(), rules, settings.name_of(rules)),
                change=lambda rules: self._arrange(self._seats, self._level, rules),
            ),
            Choice(
                "seats",
                FRect(),
                _("Players"),
                detail=_("Bots fill the seats that nobody takes. More people get more seats."),
                values=sizes,
                value=max(self._seats, people),
                change=lambda seats: self._arrange(seats, self._level, self._rules),
            ),
            Choice(
                "level",
                FRect(),
                _("Bots"),
                detail=describe_level(language(), self._level).meaning,
                values=OFFERED,
                value=self._level,
                show=lambda level: describe_level(language(), level).title,
                change=lambda level: self._arrange(self._seats, level, self._rules),
            ),
        ]

    def _arrange(self, seats: int, level: Level, rules: Rules) -> None:
        seats = max(4, seats + seats % 2) if rules.teams else seats
        self._seats, self._level, self._rules = seats, level, rules
        self._table.do(lambda room: owner.arrange(room, seats, level, rules))

    def _set(self, option: str, value: Any) -> None:
        self._options = replace(self._options, **{option: value})
        remember(self.context.store, options=self._options)
        self._table.do(lambda room: owner.change_options(room, **{option: value}))

    def _remove_watchers(self) -> None:
        self._has_watchers = False
        self._table.do(owner.remove_watchers)


class SeatPage(Page):
    """What the host may do about one person."""

    width = 1160

    def __init__(self, context: Context, state: State, table: HostedTable, seat: int) -> None:
        super().__init__(context)
        self._state, self._table, self._seat = state, table, seat
        self._guest = table.room.roster.in_seat(seat)
        self.focus = "close"

    @property
    def title(self) -> str:
        return self._state.names[self._seat]

    def rows(self) -> list[Widget]:
        seat, guest = self._seat, self._guest
        in_lobby, stand_in = self._state.stage == "lobby", self._state.seats[seat].stand_in
        rows = []
        if not in_lobby and seat not in self._table.room.roster.removed:
            label = _("Wait for this person") if stand_in else _("Let a bot play")
            detail = _("A bot plays only until the person is back.")
            rows.append(
                self._button("stand in", label, detail, lambda room: room.set_stand_in(seat, not stand_in))
            )
        if not in_lobby and self._state.seats[seat].holder != "free":
            detail = _("The next device that joins with the code takes this seat and its cards.")
            rows.append(
                self._button(
                    "give back",
                    _("Give the seat to a new device"),
                    detail,
                    lambda room: owner.give_back(room, seat),
                )
            )
        if guest:
            detail = (
                _("Lock the table too, or they can join again.")
                if in_lobby
                else _("A bot plays the seat from now on.")
            )
            rows.append(
                self._button(
                    "remove", _("Remove from the table"), detail, lambda room: owner.remove(room, seat)
                )
            )
        return rows

    def _button(self, key: str, label: str, detail: str, change: Callable[[Room], None]) -> Widget:
        def if_still_there(room: Room) -> None:
            # Somebody else may have taken the seat while this dialog was open.
            if room.roster.in_seat(self._seat) is self._guest:
                change(room)

        def go_ahead() -> None:
            self._table.do(if_still_there)
            self.close()

        return Button(key, FRect(0, 0, 0, 124), label, go_ahead, detail=detail)
