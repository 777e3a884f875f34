"""The results at a networked table, where play goes on once everybody is ready."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.net.guest.client import NetworkClient
from game.net.protocol import Deal, Ready, Resume, ToLobby
from game.wording.evening import wins_so_far
from game.wording.matches import kind_note
from game.wording.network import countdown, refusal_message, waiting_for
from scenes.screens import routes
from scenes.screens.results.podium import Outcome, Podium, outcome_of
from scenes.screens.results.point_count import PointCount
from scenes.screens.standings import Standings
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.commands import Command
from scenes.ui.context import Context
from scenes.ui.scene import Dialog, Scene
from scenes.ui.translation import _, language
from scenes.ui.widgets import Button, Label, Look, Widget, row_of

#: Seconds for which a finished count stays, on a screen at which nobody has to press anything.
_TIME_TO_READ = 4.0
_INVITATION = FRect(20, 16, 204, 242)


class _Readiness:
    """Follows who is ready, and goes to the next deal when that comes."""

    def __init__(self, context: Context, asked: routes.ShowNetworkResult) -> None:
        self._context, self._client, self._attend = context, asked.client, asked.attend
        #: Whether the last update brought anything from the table.
        self.changed = False
        #: Whether this person has asked to go on, and so needs no more time with the result.
        self._wants_more = False
        self._line = self._said = ""

    @property
    def _is_awaited(self) -> bool:
        state = self._client.state
        is_unready = state.seat is not None and not state.seats[state.seat].ready
        return is_unready or state.me in state.awaited

    def update(self, result_seen: bool, dialogs: Sequence[Scene] = ()) -> bool:
        """Return whether it has gone on. Somebody who was not ready gets to see the result first."""
        client = self._client
        self.changed = client.has_news
        client.receive()
        before, self._line = self._line, self.line()
        self.changed |= before != self._line
        if self._attend():
            return True
        is_due = client.state.stage == "playing" if dialogs else self._wants_more or result_seen
        if client.moved_on and is_due:
            self._context.navigation.open(routes.ShowNetworkTable(client, dialogs))
            return True
        return False

    def line(self) -> str:
        """Say what the table is waiting for."""
        client, state = self._client, self._client.state
        if client.trouble or state.paused:
            return client.trouble or refusal_message(language(), "paused")
        if state.timer and (timer := countdown(language(), client.seconds_left, state.timer.note)):
            return timer
        awaited = [person.name for person in state.people if person.id in state.awaited]
        return state.status or ("" if self._is_awaited else waiting_for(language(), awaited))

    def news(self) -> list[str]:
        said, self._said = self._said, self.line()
        return [self._said] if self._said != said else []

    def _ask(self, request: Ready | Deal | ToLobby) -> None:
        self._wants_more = True
        self._client.ask(request)

    def button(self, rect: FRect, label: str) -> list[Widget]:
        """A person says that they are ready. The owner may then go on without the others."""
        powers = self._client.state.powers
        if "resume" in powers:
            return [Button("go on", rect, _("Resume"), partial(self._client.ask, Resume()), primary=True)]
        if self._is_awaited:
            return [Button("next", rect, label, partial(self._ask, Ready()), primary=True)]
        return [Button("deal", rect, _("Deal now"), partial(self._ask, Deal()))] if "deal" in powers else []

    def lobby_button(self, rect: FRect) -> list[Widget]:
        back = Button("lobby", rect, _("Back to the lobby"), partial(self._ask, ToLobby()))
        return [back] if "lobby" in self._client.state.powers else []

    def lines(self, room: FRect) -> list[Widget]:
        """Return what the table waits for, above the evening's wins."""
        state = self._client.state
        winners = [(each.name, each.wins) for each in state.people if each.wins]
        texts = {
            "waiting": (self.line(), theme.Style(28, color=theme.GOLD)),
            "wins": (wins_so_far(language(), winners), theme.Style(38, "display")),
        }
        shown = [(key, text, style) for key, (text, style) in texts.items() if text]
        # Trouble takes many words, and is all that matters while it lasts.
        if self._client.trouble:
            style = theme.Style(27, color=theme.GOLD)
            return [Label("waiting", room, self.line(), style=style, align="center", focusable=False)]
        height = room.h / max(1, len(shown))
        return [
            _Line(key, room.move_to(y=room.y + index * height, h=height), text, style=style, focusable=False)
            for index, (key, text, style) in enumerate(shown)
        ]


@dataclass(kw_only=True)
class _Line(Widget):
    """A line of text that may hold many names, and so is cut short."""

    style: theme.Style

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.name(
            self.label, self.rect, self.style._replace(size=self.style.size / canvas.text_scale), "center"
        )


class NetworkRoundResult(PointCount):
    goes_on = True

    def __init__(self, context: Context, asked: routes.ShowNetworkResult) -> None:
        super().__init__(context, asked.update)
        self._asked = asked
        self._readiness = _Readiness(context, asked)
        self.note = kind_note(language(), asked.update.kind)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._readiness.update(self.age > self.entrance) or not self.on_top:
            return
        client, read = self._asked.client, self.age > self.entrance + _TIME_TO_READ
        if client.shown.ended_early or (self.score.match_end and read and client.state.seat is None):
            self._show_match_result()

    def update_covered(self, dt: float, dialogs: Sequence[Scene]) -> bool:
        return self._readiness.update(True, dialogs) or self._readiness.changed

    @property
    def busy(self) -> bool:
        return super().busy or self._readiness.changed

    def buttons(self, strip: FRect) -> list[Widget]:
        leave, onward = strip.move_to(x=strip.x + 32, w=220), strip.move_to(x=strip.right - 372, w=340)
        others = [
            Button("menu", leave, _("Menu"), self.back),
            *self._asked.invitation(_INVITATION.move_to(bottom=self.area.bottom - 44)),
        ]
        if self.score.match_end:
            return [
                Button("next", onward, _("See the result"), self._show_match_result, primary=True),
                *others,
            ]
        middle = strip.move_to(x=leave.right + 16, w=onward.x - leave.right - 32)
        return [*self._readiness.button(onward, _("Next round")), *others, *self._readiness.lines(middle)]

    def news(self) -> list[str]:
        return [] if self.score.match_end else self._readiness.news()

    def answer(self, question: Command) -> list[str]:
        return [*self.spoken_scores(), self._readiness.line()]

    def _show_match_result(self) -> None:
        self.close()
        self.open_dialog(NetworkMatchResult(self.context, self._asked))

    def back(self) -> None:
        self._asked.pause()


def _outcome(asked: routes.ShowNetworkResult) -> Outcome:
    """Return the match's outcome. That of one that was finished early comes from the host, in words."""
    update, state = asked.update, asked.client.shown
    if update.score and update.score.match_end:
        return outcome_of(update)
    assert state.result
    rows = state.result.standings
    winners = {row.person for row in rows if row.won} - {None}
    won = bool(winners) if state.seat is None else state.me in winners
    standings = Standings(_("Scores"), state.result.caption, rows)
    return Outcome(state.result.title, standings, won, update.view.deck, update.view.night)


class NetworkMatchResult(Podium):
    keeps_screen_on = goes_on = True

    def __init__(self, context: Context, asked: routes.ShowNetworkResult) -> None:
        update = asked.update
        super().__init__(context, _outcome(asked), update.view.rules.single_round or not update.score)
        self._readiness = _Readiness(context, asked)
        self._asked = asked

    @property
    def busy(self) -> bool:
        return super().busy or self._readiness.changed

    def update(self, dt: float) -> None:
        super().update(dt)
        self._readiness.update(self.age > _TIME_TO_READ)

    def update_covered(self, dt: float, dialogs: Sequence[Scene]) -> bool:
        return self._readiness.update(True, dialogs) or self._readiness.changed

    def news(self) -> list[str]:
        return self._readiness.news()

    def answer(self, question: Command) -> list[str]:
        return self.spoken_scores()

    def buttons(self, strip: FRect) -> list[Widget]:
        strip = strip.move_to(h=88)
        lobby = self._readiness.lobby_button(FRect(strip.x + 176, strip.y, 344, strip.h))
        leave, again = row_of(strip, 2, strip.w, 16)
        if lobby:
            leave, again = strip.move_to(w=160), strip.move_to(x=strip.right - 324, w=324)
        return [
            *self._readiness.button(again, _("Rematch")),
            Button("menu", leave, _("Menu"), self.back),
            *lobby,
            *self._asked.invitation(_INVITATION.copy()),
            *self._readiness.lines(strip.move_to(y=strip.bottom + 8, h=96)),
        ]

    def back(self) -> None:
        self._asked.pause()


class LastResult(Dialog):
    """The latest result of a round or a match, for somebody who has missed it."""

    def __init__(self, context: Context, client: NetworkClient) -> None:
        super().__init__(context)
        assert client.state.result
        self._result = result = client.state.result
        self._standings = Standings(result.title, result.caption, result.standings)

    @property
    def title(self) -> str:
        return self._result.title

    @property
    def summary(self) -> list[str]:
        return self._standings.spoken()

    def build(self) -> list[Widget]:
        self.panel = centered(self.area.center, 960, self._standings.height + 112)
        place = centered((self.panel.centerx, self.panel.bottom - 68), 360, 84)
        return [Button("close", place, _("Close"), self.back, primary=True)]

    def paint(self, canvas: Canvas) -> None:
        self._standings.draw(canvas, self.panel)
