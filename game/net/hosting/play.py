"""A match at a hosted table: its steps, and the judging of guests' moves."""

from collections.abc import Callable

from game.events import Event
from game.host.connection import Attention
from game.host.host import Host
from game.host.session import Session
from game.host.timings import LEAST_GRACE, Timings
from game.moves import SHOUTS, Action, Move
from game.net.hosting.pacing import showing_time
from game.net.hosting.roster import Guest, refused
from game.net.protocol import RefusalError, Stage
from game.refusals import IllegalMoveError
from game.round import Round
from game.wording.language import Language
from game.wording.prompts import refusal

#: Moves are skipped a few at a time, so that the bots' thinking holds up no request.
_SKIPPED_AT_ONCE = 20


def _steps_of(round: Round) -> int:
    return sum(move.action not in SHOUTS for move in round.moves)


class Play:
    def __init__(
        self,
        session: Session,
        timings: Callable[[], Timings],
        steps_before: int,
        on_move: Callable[[list[Event]], None],
    ) -> None:
        self.session = session
        self.host = Host(session, timings)
        self.steps_before = steps_before
        #: The step at which the round was dealt.
        self.deal = steps_before + sum(1 + _steps_of(round) for round in session.match.rounds[:-1]) + 1
        self._timings = timings
        self._on_move = on_move
        self._showing = 0.0
        self._skipping = False
        self.host.listeners.append(self._moved)
        self._wait_for_deal()

    @property
    def step(self) -> int:
        return self.deal + _steps_of(self.host.round)

    @property
    def stage(self) -> Stage:
        if self.host.round.winner is None:
            return "playing"
        return "match_over" if self.session.over else "round_over"

    def _moved(self, events: list[Event]) -> None:
        self._showing = max(self._showing, showing_time(events))
        self._on_move(events)

    def _wait_for_deal(self) -> None:
        round = self.host.round
        self._showing = 0 if round.moves else showing_time(round.log)

    def next_round(self) -> None:
        self.deal, self._skipping = self.step + 1, False
        self.host.next_round()
        self._wait_for_deal()

    def skips_ahead(self, guest: Guest) -> bool:
        """A skip moves the whole table on, so it is for a lone person. The phone page has no such button."""
        return guest.saved.app and list(self.session.people) == [guest.seat] and not self.host.stand_ins

    def skip(self, guest: Guest) -> None:
        """A request that comes just after the round has ended has got what it asked for."""
        allowed = self.host.can_skip if self.skips_ahead(guest) else self.host.can_skip_to_result
        if self.stage == "playing" and not allowed:
            raise refused(guest.language, "illegal")
        self._skipping, self._showing = True, 0

    def advance(self, seconds: float, held: set[int | None]) -> None:
        """The rings of the `held` seats stand still."""
        if self._skipping:
            self._skipping = self.host.skip(_SKIPPED_AT_ONCE)
            return
        self._showing = max(0, self._showing - seconds * self._timings().speed)
        self.host.advance(seconds, Attention(self.host.round.exposed - held, caught_up=not self._showing))

    def is_stale(self, move: Move, step: int | None) -> bool:
        return move.action not in SHOUTS and step != self.step

    def has_to_wait(self, move: Move) -> bool:
        """Whether another seat's ring is so young that its call may still be on its way."""
        return move.action is not Action.UNO and any(
            ring.seat != move.seat and ring.elapsed < LEAST_GRACE for ring in self.host.rings
        )

    def make(self, move: Move, step: int | None, language: Language) -> None:
        if self.is_stale(move, step):
            raise refused(language, "stale")
        try:
            self.host.submit(move)
        except IllegalMoveError as error:
            view = self.host.round.view(move.seat, history=False)
            raise RefusalError("illegal", refusal(language, view, error.reason, move.card)) from None
