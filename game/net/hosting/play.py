"""A match at a hosted table: its steps, who holds its seats, and the judging of guests' moves."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.events import Event
from game.host.connection import Attention
from game.host.host import Host
from game.host.session import Session
from game.host.timings import LEAST_GRACE, Timings
from game.moves import SHOUTS, Action, Move
from game.net.hosting.pacing import showing_time
from game.net.hosting.saved import Device
from game.net.protocol import Answer, Done, RefusalError, Stage, refused
from game.records.record import MAX_ROUNDS, Handover, HandoverReason, Player
from game.refusals import IllegalMoveError, Reason
from game.wording.prompts import refusal

#: Moves are skipped a few at a time, so that the bots' thinking holds up no request.
_SKIPPED_AT_ONCE = 10
#: Seconds between two looks at a running ring, and between two parts of a skip.
_TICK = 0.02
#: A seat has no use for more than a call, a catch of each other seat and a turn move at once.
_MOST_WAITING = 12
#: The handover of a bot that is still standing in lies in this round, which no match reaches.
_NOT_YET = MAX_ROUNDS


class SentMove(NamedTuple):
    device: Device
    move: Move
    step: int | None
    answer: Answer


def _steps_of(moves: list[Move]) -> int:
    return sum(move.action not in SHOUTS for move in moves)


class Play:
    """The record says who holds each seat, and for whom a bot stands in, so both outlast a restart."""

    def __init__(
        self,
        session: Session,
        timings: Callable[[], Timings],
        steps_before: int,
        on_move: Callable[[list[Event]], None],
    ) -> None:
        self.session = session
        self.host = Host(session, timings)
        self._follow_stand_ins()
        #: The step at which the round was dealt.
        self.deal = steps_before + sum(1 + _steps_of(round.moves) for round in session.match.rounds[:-1]) + 1
        #: For each seat that a bot stands in for, how many of the round's events came before that.
        self.stood_in_since: dict[int, int] = {}
        self._timings = timings
        self._waiting: list[SentMove] = []
        self._showing = 0.0
        self._skipping = False
        #: How many of the round's moves have been counted, and how many of them were steps, and ended turns.
        self._counted = self._steps = self._turns = 0
        self._count_moves([])
        self.host.listeners += [self._count_moves, self._wait_for_screens, on_move]
        self._wait_for_deal()

    @property
    def step(self) -> int:
        return self.deal + self._steps

    @property
    def stage(self) -> Stage:
        if self.session.over:
            return "match_over"
        return "playing" if self.host.round.winner is None else "round_over"

    @property
    def turn(self) -> tuple[int, ...]:
        """It tells one turn from the next. Drawing, naming a color and challenging do not end a turn."""
        return self.deal, self._turns, self.host.round.turn

    def _count_moves(self, events: list[Event]) -> None:
        new = self.host.round.moves[self._counted :]
        self._counted += len(new)
        self._steps += _steps_of(new)
        self._turns += sum(move.action in (Action.PLAY, Action.PASS, Action.ACCEPT) for move in new)

    def _wait_for_screens(self, events: list[Event]) -> None:
        self._showing = max(self._showing, showing_time(events))

    def _wait_for_deal(self) -> None:
        round = self.host.round
        self._showing = 0 if round.moves else showing_time(round.log)

    def next_round(self) -> None:
        self.deal, self._skipping = self.step + 1, False
        self._counted = self._steps = self._turns = 0
        self.stood_in_since.clear()
        self.host.next_round()
        self._wait_for_deal()

    def advance(self, seconds: float, held: set[int | None]) -> None:
        """Let time pass, except for the rings of the `held` seats."""
        if self._skipping:
            self._skipping = self.host.skip(_SKIPPED_AT_ONCE)
            return
        # A bot's pause begins only once the screens have caught up.
        attention = Attention(self.host.round.exposed - held, caught_up=not self._showing)
        self._showing = max(0, self._showing - seconds * self._timings().speed)
        self.host.advance(seconds, attention)

    @property
    def quiet_for(self) -> float:
        """The seconds in which `advance` will change nothing that a guest could see."""
        if self._skipping or self.host.rings:
            return _TICK / max(1, self._timings().speed * self._skipping)
        pause = self.host.pause_left
        return math.inf if pause is None else (self._showing or pause) / self._timings().speed

    def has_outgrown(self, most_moves: int) -> bool:
        rounds = self.session.record.rounds
        is_last_round_over = len(rounds) >= MAX_ROUNDS and self.stage == "round_over"
        return (is_last_round_over or sum(map(len, rounds)) >= most_moves) and not self.session.over

    def skips_ahead(self, device: Device) -> bool:
        """Check whether a device may skip to its next decision. Only a lone person's game offers that."""
        return device.app and self.session.people == [self.seat_of(device.person)] and not self.stand_ins

    def skip(self, device: Device) -> None:
        """Skip the bots' moves. A request that comes just after the round's end has got what it asked for."""
        allowed = self.host.can_skip if self.skips_ahead(device) else self.host.can_skip_to_result
        if self.stage == "playing" and not allowed:
            raise refused(device.language, "illegal")
        self._skipping, self._showing = True, 0

    def seat_of(self, person: int) -> int | None:
        for seat, player in enumerate(self.session.players):
            if player.person == person:
                return seat
        return None

    def seats_held(self, people: set[int]) -> set[int]:
        """Return the seats whose hands any of those people have seen in this round."""
        record, now = self.session.record, self.session.round_number - 1
        earlier = (each for each in record.handovers if each.round == now and each.player.person in people)
        held = {seat for seat, player in enumerate(record.players) if player.person in people}
        return held | {each.seat for each in earlier}

    @property
    def stand_ins(self) -> frozenset[int]:
        return self.host.stand_ins

    def _follow_stand_ins(self) -> None:
        handovers = self.session.record.handovers
        self.host.seats_changed(frozenset(each.seat for each in handovers if each.round == _NOT_YET))

    def set_stand_in(self, seat: int, plays: bool) -> None:
        """Have a bot play for a seat's person, or stop that."""
        if plays == (seat in self.stand_ins):
            return
        handovers = self._handovers_up_to_now(seat)
        if plays:
            bot = Player(bot="normal", head_start=self.session.players[seat].head_start)
            handovers.append(Handover(seat, bot, _NOT_YET, 0))
            self.stood_in_since[seat] = len(self.host.round.log)
        self._reseat(seat, self.session.players[seat], handovers)

    def hand_over(self, seat: int, player: Player, reason: HandoverReason = "away") -> None:
        self._reseat(seat, player, self._handovers_up_to_now(seat, reason))

    def note_going(self, person: int, reason: HandoverReason) -> None:
        """Write down that somebody who gave up their seat earlier has now gone for good."""
        handovers = list(self.session.record.handovers)
        last = max(index for index, each in enumerate(handovers) if each.player.person == person)
        handovers[last] = replace(handovers[last], reason=reason)
        self.session.reseat(self.session.players, handovers)

    def update_player(self, seat: int, player: Player) -> None:
        """Follow a change in the seat's own person. The rounds so far keep the help that they had."""
        before, stood_in = self.session.players[seat], seat in self.stand_ins
        if (before.help, before.head_start) != (player.help, player.head_start):
            self.hand_over(seat, player)
            self.set_stand_in(seat, stood_in)
        elif before != player:
            self._reseat(seat, player, list(self.session.record.handovers))

    def _handovers_up_to_now(self, seat: int, reason: HandoverReason = "away") -> list[Handover]:
        """Return the record's handovers, with one that ends the time of whoever has been playing the seat."""
        round, move = self.session.round_number - 1, len(self.host.round.moves)
        before = self.session.record.handovers
        handovers = [each for each in before if (each.seat, each.round) != (seat, _NOT_YET)]
        ended_just_now = any((each.seat, each.round, each.move) == (seat, round, move) for each in handovers)
        # A stand-in that has seen no move leaves no trace, or calling it in and out would fill the record.
        if seat in self.stand_ins and not ended_just_now:
            handovers = [
                replace(each, round=round, move=move) if (each.seat, each.round) == (seat, _NOT_YET) else each
                for each in before
            ]
            ended_just_now = True
        player = self.session.players[seat]
        is_on_record = player.bot or any(each.player.person == player.person for each in handovers)
        if reason != "away" or not (ended_just_now and is_on_record):
            handovers.append(Handover(seat, player, round, move, reason))
        return handovers

    def _reseat(self, seat: int, player: Player, handovers: list[Handover]) -> None:
        players = list(self.session.players)
        players[seat] = player
        self.session.reseat(players, handovers)
        self._follow_stand_ins()

    def allows(self, move: Move) -> bool:
        """Check what the rules cannot: a catch needs a running ring, and is never of a partner."""
        if move.action is not Action.CATCH:
            return True
        is_partner = move.target in self.session.match.side(move.seat)
        return not is_partner and any(ring.seat == move.target for ring in self.host.rings)

    def add_move(self, sent: SentMove) -> None:
        if sum(each.device is sent.device for each in self._waiting) >= _MOST_WAITING:
            raise refused(sent.device.language, "too_many")
        self._waiting.append(sent)

    def judge_moves(self, paused: bool) -> Iterator[tuple[Answer, Done | RefusalError]]:
        """Make or refuse the waiting moves in the order of their arrival, and yield the answer to each.

        A move waits while another seat's ring is so young that its call may still be on its way.
        """
        while due := next((each for each in self._waiting if paused or not self._has_to_wait(each)), None):
            self._waiting.remove(due)
            try:
                self._make(due, paused)
            except RefusalError as error:
                yield due.answer, error
            else:
                yield due.answer, Done()

    def _is_stale(self, sent: SentMove) -> bool:
        return self.session.over or (sent.move.action not in SHOUTS and sent.step != self.step)

    def _has_to_wait(self, sent: SentMove) -> bool:
        move = sent.move
        young = (ring for ring in self.host.rings if ring.seat != move.seat and ring.elapsed < LEAST_GRACE)
        return not self._is_stale(sent) and move.action is not Action.UNO and any(young)

    def _make(self, sent: SentMove, paused: bool) -> None:
        device, move, language = sent.device, sent.move, sent.device.language
        if device.status != "active" or self.seat_of(device.person) != move.seat:
            raise refused(language, "illegal")
        if paused or self._is_stale(sent):
            raise refused(language, "paused" if paused else "stale")
        try:
            if not self.allows(move):
                raise IllegalMoveError(move, Reason.NOTHING_TO_CATCH)
            self.host.submit(move)
        except IllegalMoveError as error:
            view = self.host.round.view(move.seat, history=False)
            raise RefusalError("illegal", refusal(language, view, error.reason, move.card)) from None
