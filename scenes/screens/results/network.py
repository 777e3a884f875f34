"""The results at a networked table, where play goes on once everybody is ready."""

from pygame import FRect

from game.net.guest.visit import Visit
from game.net.hosting import owner
from game.net.protocol import Ready
from game.wording.matches import kind_note
from game.wording.network import trouble_message, waiting_for
from scenes.screens import routes
from scenes.screens.results.podium import Podium
from scenes.screens.results.point_count import PointCount
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.commands import Command
from scenes.ui.context import Context
from scenes.ui.translation import _, language
from scenes.ui.widgets import Button, Label, Look, Widget, row_of

#: Seconds for which a finished count stays, on a screen at which nobody has to press anything.
_TIME_TO_READ = 4.0


class _Readiness:
    """Follows who is ready, and goes to the next deal when that comes."""

    def __init__(self, context: Context, visit: Visit) -> None:
        self._context, self._visit = context, visit
        #: Whether the last update brought anything from the table.
        self.changed = False
        self._was_ready = False
        self._said = ""

    @property
    def _is_ready(self) -> bool:
        state = self._visit.state
        return state.seat is not None and state.seats[state.seat].ready

    def update(self, result_seen: bool) -> bool:
        """Returns whether it has gone on. Somebody who was not ready gets to see the result first."""
        self._was_ready |= self._is_ready
        self.changed = self._visit.has_news
        self._visit.receive()
        self._visit.tell_refusal(self._context.notices.tell)
        if (self._visit.moved_on or self._visit.ended) and (self._was_ready or result_seen):
            self._context.navigation.open(routes.ShowVisit(self._visit))
            return True
        return False

    def line(self) -> str:
        state = self._visit.state
        if not self._visit.online:
            return trouble_message(language(), "offline")
        awaited = [
            name
            for name, seat in zip(state.names, state.seats, strict=True)
            if seat.holder == "person" and not (seat.ready or seat.away or seat.stand_in)
        ]
        return waiting_for(language(), awaited) if self._is_ready or state.seat is None else ""

    def news(self) -> list[str]:
        said, self._said = self._said, self.line()
        return [self._said] if self._said != said else []

    def button(self, rect: FRect, label: str) -> list[Widget]:
        """A person says that they are ready. The host may then go on without the others."""
        visit = self._visit
        if visit.state.seat is not None and not self._is_ready:
            return [Button("next", rect, label, lambda: visit.ask(Ready()), primary=True)]
        if table := visit.hosted:
            return [Button("deal", rect, _("Deal now"), lambda: table.do(owner.deal))]
        return []


class _Waiting(Label):
    """It may hold many names, so it is cut short."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.name(self.label, self.rect, theme.LABEL.inked(theme.GOLD), "center")


class NetworkRoundResult(PointCount):
    def __init__(self, context: Context, asked: routes.ShowNetworkResult) -> None:
        super().__init__(context, asked.update)
        self._asked = asked
        self._readiness = _Readiness(context, asked.visit)
        self.note = kind_note(language(), asked.update.kind)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._readiness.update(self.age > self.entrance):
            return
        read = self.age > self.entrance + _TIME_TO_READ
        if self.score.match_end and read and self._asked.visit.state.seat is None:
            self._show_match_result()

    @property
    def busy(self) -> bool:
        return super().busy or self._readiness.changed

    def buttons(self, strip: FRect) -> list[Widget]:
        leave, middle, onward = (
            strip.move_to(x=strip.x + 32, w=260),
            strip.inflate(-800, 0).move(-50, 0),
            strip.move_to(x=strip.right - 412, w=380),
        )
        menu = Button("menu", leave, _("Menu"), self.back)
        if self.score.match_end:
            return [Button("next", onward, _("See the result"), self._show_match_result, primary=True), menu]
        waiting = _Waiting("waiting", middle, self._readiness.line(), focusable=False)
        return [*self._readiness.button(onward, _("Next round")), menu, waiting]

    def news(self) -> list[str]:
        return [] if self.score.match_end else self._readiness.news()

    def answer(self, question: Command) -> list[str]:
        return [*self.spoken_scores(), self._readiness.line()]

    def _show_match_result(self) -> None:
        self.close()
        self.open_dialog(NetworkMatchResult(self.context, self._asked))

    def back(self) -> None:
        self._asked.pause()


class NetworkMatchResult(Podium):
    keeps_screen_on = True

    def __init__(self, context: Context, asked: routes.ShowNetworkResult) -> None:
        super().__init__(context, asked.update)
        self._readiness = _Readiness(context, asked.visit)
        self._pause = asked.pause

    @property
    def busy(self) -> bool:
        return super().busy or self._readiness.changed

    def update(self, dt: float) -> None:
        super().update(dt)
        self._readiness.update(self.age > _TIME_TO_READ)

    def news(self) -> list[str]:
        return self._readiness.news()

    def answer(self, question: Command) -> list[str]:
        return self.spoken_scores()

    def buttons(self, strip: FRect) -> list[Widget]:
        strip = strip.move_to(h=88)
        leave, again = row_of(strip, 2, strip.w, 16)
        return [
            *self._readiness.button(again, _("Rematch")),
            Button("menu", leave, _("Menu"), self.back),
            _Waiting(
                "waiting", strip.move_to(y=strip.bottom + 2, h=50), self._readiness.line(), focusable=False
            ),
        ]

    def back(self) -> None:
        self._pause()
