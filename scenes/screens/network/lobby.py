"""Who is at a networked table, and how others join it. During a match it opens from the pause menu."""

from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from game.net.codes import Link
from game.net.guest.visit import Visit
from game.net.hosting import owner
from game.net.hosting.thread import HostedTable
from game.net.protocol import SeatState
from game.wording.network import trouble_message
from scenes.screens import routes
from scenes.screens.network.host_pages import OptionsPage, OwnSeatPage, SeatPage
from scenes.screens.network.invitation import draw_invitation, spoken_invitation
from scenes.screens.network.leaving import leave, leave_if_ended
from scenes.screens.network.seat_row import SeatRow
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.commands import Command
from scenes.ui.context import Context
from scenes.ui.fields import Row
from scenes.ui.scene import Scene
from scenes.ui.translation import _, language, ngettext
from scenes.ui.widgets import Button, Label, Widget, draw_panel, row_of

#: Seconds after which a host whom nobody has joined is told what to check.
HELP_AFTER = 30.0


class Lobby(Scene):
    keeps_screen_on = True

    def __init__(self, context: Context, visit: Visit) -> None:
        super().__init__(context)
        self.visit = visit
        self._before_play = visit.state.stage == "lobby"
        self._link_number = 0
        self._changed = False
        self._guests = self._guest_names()
        self._ever_joined = not self._before_play or not visit.hosted
        self._needs_help = False
        self._news: list[str] = []
        self._had_deal = False

    @property
    def title(self) -> str:
        if not self._before_play:
            return _("Guests and code")
        return _("Host a table") if self.visit.hosted else _("You are at the table")

    @property
    def link(self) -> Link:
        return self.visit.links[self._link_number]

    @property
    def summary(self) -> list[str]:
        return [spoken_invitation(self.link), *super().summary]

    @property
    def busy(self) -> bool:
        return self._changed

    def news(self) -> list[str]:
        news, self._news = self._news, []
        return news

    def answer(self, question: Command) -> list[str]:
        return [spoken_invitation(self.link), *(row.spoken for row in self._seat_rows(0))]

    def _guest_names(self) -> set[str]:
        state = self.visit.state
        seats = enumerate(state.seats)
        return {
            state.names[number] for number, seat in seats if seat.holder == "person" and number != state.seat
        }

    def update(self, dt: float) -> None:
        super().update(dt)
        visit = self.visit
        self._changed = visit.has_mail
        visit.poll()
        if leave_if_ended(self.context, visit):
            return
        if self._before_play and visit.state.stage != "lobby":
            self.open(routes.ShowVisit(visit))
            return
        before, self._guests = self._guests, self._guest_names()
        for name in sorted(self._guests - before):
            self.context.sound.play("turn")
            self._news.append(_("{name} has joined").format(name=name))
        self._ever_joined |= bool(self._guests or visit.state.watchers)
        needs_help = self.age > HELP_AFTER and not self._ever_joined
        if needs_help != self._needs_help:
            self._needs_help, self._changed = needs_help, True
            self._news += [row.spoken for row in self._help()]

    def back(self) -> None:
        if self._before_play:
            leave(self.context, self.visit)
        else:
            self.close()

    def build(self) -> list[Widget]:
        page = centered(self.area.center, 1800, min(self.area.h - 60, 1300))
        self.heading = FRect(page.x + 8, page.y, 900, 90)
        self.left = FRect(page.x, page.y + 100, 780, page.h - 208)
        self.right = FRect(self.left.right + 24, self.left.y, page.w - 804, self.left.h)
        state, inside = self.visit.state, self.right.inflate(-48, -48)
        about = " · ".join((state.rules, state.goal, *state.notes, *self._watchers_and_lock()))
        viewport = FRect(inside.x, inside.y + 64, inside.w - 16, inside.h - 64)
        height = min(112, (viewport.h + 8) / len(state.seats) - 10)
        rows = self.scroll.stack(self.context.canvas, viewport, [*self._help(), *self._seat_rows(height)])
        return [
            *self._bottom_row(FRect(page.x, page.bottom - 88, page.w, 88)),
            *self._link_buttons(FRect(self.left.x + 24, self.left.bottom - 90, self.left.w - 48, 70)),
            Label("about", FRect(inside.x + 8, inside.y - 12, inside.w - 16, 72), about, focusable=False),
            *rows,
        ]

    def first_focus(self) -> str:
        return "deal" if self.widget("deal") else "copy"

    def _watchers_and_lock(self) -> list[str]:
        state = self.visit.state
        watching = ngettext("{count} watching", "{count} watching", state.watchers).format(
            count=state.watchers
        )
        return [watching] * bool(state.watchers) + [_("Locked")] * state.locked

    def _help(self) -> list[Widget]:
        if not self._needs_help:
            return []
        checks = _(
            "Use the same Wi-Fi as this computer, and not a guest network. "
            "Turn off any VPN, and let the game through the firewall."
        )
        other = _("This computer has other addresses too: try the next one.") * (len(self.visit.links) > 1)
        return [Row("help", FRect(), _("Can nobody join?"), detail=f"{checks} {other}".strip())]

    def _seat_rows(self, height: float) -> list[Widget]:
        state, table = self.visit.state, self.visit.hosted
        return [
            SeatRow(
                f"seat {number}",
                FRect(0, 0, 0, height),
                state.names[number] or _("Free seat"),
                partial(self._open_seat, table, number) if table and self._is_managed(number, seat) else None,
                portrait=state.portraits[number],
                seat=seat,
                note=self._note(number, seat),
            )
            for number, seat in enumerate(state.seats)
        ]

    def _is_managed(self, number: int, seat: SeatState) -> bool:
        waits_in_lobby = seat.holder == "free" and self._before_play
        return seat.holder != "bot" and number != self.visit.state.seat and not waits_in_lobby

    def _note(self, number: int, seat: SeatState) -> str:
        if number == self.visit.state.seat:
            return _("You")
        if seat.holder == "bot":
            return _("Bot: {level}").format(level=seat.note)
        return _("Waiting for a person") if seat.holder == "free" else seat.note or _("Here")

    def _open_seat(self, table: HostedTable, number: int) -> None:
        self.open_dialog(SeatPage(self.context, self.visit.state, table, number))

    def _link_buttons(self, strip: FRect) -> list[Widget]:
        offers = [("copy", _("Copy the link"), self._copy)]
        if len(self.visit.links) > 1:
            offers.append(("address", _("Next address"), self._next_address))
        places = row_of(strip, len(offers), 360, 14)
        return [
            Button(key, place, label, action)
            for (key, label, action), place in zip(offers, places, strict=True)
        ]

    def _copy(self) -> None:
        with suppress(pygame.error):
            pygame.scrap.put_text(str(self.link))
            self.context.notices.tell(_("The link is copied. Whoever has it can join."))

    def _next_address(self) -> None:
        self._link_number = (self._link_number + 1) % len(self.visit.links)
        self._news.append(spoken_invitation(self.link))

    def _bottom_row(self, strip: FRect) -> list[Widget]:
        back = Button("back", strip.move_to(w=280), _("Back"), self.back)
        right = strip.move_to(x=self.right.x, w=self.right.w)
        if not (table := self.visit.hosted):
            waiting = _("The match begins when the host deals.") * self._before_play
            text = waiting if self.visit.online else trouble_message(language(), "offline")
            return [back, _status("waiting", right, text, theme.GOLD)]
        place = strip.move_to(x=strip.x + 304, w=476)
        options = Button("options", place, _("Rules and options"), partial(self._open_options, table))
        if not self._before_play:
            return [back, options]
        own_seat = self._own_seat_button(table, right.move_to(w=right.w - 444))
        return [back, options, own_seat, self._deal_button(table, strip.move_to(x=strip.right - 420, w=420))]

    def _own_seat_button(self, table: HostedTable, place: FRect) -> Widget:
        if self.visit.state.seat is None:
            return Button("sit", place, _("Play on this screen"), partial(self._open_own_seat, table))
        stand_up = partial(table.do, lambda room: owner.take_seat(room, table.owner, None))
        return Button("sit", place, _("Use this screen as the table"), stand_up)

    def _deal_button(self, table: HostedTable, place: FRect) -> Widget:
        if any(seat.holder == "person" for seat in self.visit.state.seats):
            return Button("deal", place, _("Deal"), partial(table.do, owner.deal), primary=True)
        return _status("nobody", place, _("Waiting for people"), theme.MUTED)

    def _open_own_seat(self, table: HostedTable) -> None:
        self.open_dialog(OwnSeatPage(self.context, table))

    def _open_options(self, table: HostedTable) -> None:
        self.open_dialog(OptionsPage(self.context, table))

    def refresh(self) -> None:
        super().refresh()
        # The first person to join makes Deal the next thing to press, unless the keys are in use elsewhere.
        has_deal = self.widget("deal") is not None
        if has_deal and not self._had_deal and (self.context.devices.pointing or self.focus == "sit"):
            self.focus = "deal"
        self._had_deal = has_deal

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.title, self.heading, theme.TITLE, "start")
        draw_panel(canvas, self.left)
        draw_panel(canvas, self.right)
        draw_invitation(
            canvas, FRect(self.left.x + 32, self.left.y + 18, self.left.w - 64, self.left.h - 116), self.link
        )


def _status(key: str, place: FRect, text: str, ink: theme.Rgb) -> Widget:
    return Label(key, place, text, style=theme.LABEL.inked(ink), align="center", focusable=False)
