"""Answers what guests ask of a Room."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.bots.expert.advice import advise
from game.errors import NotationError
from game.moves import SHOUTS, Move, parse_move
from game.net import protocol
from game.net.codes import clean_code
from game.net.hosting.play import Play
from game.net.hosting.room import Room
from game.net.hosting.roster import Guest, refused
from game.net.protocol import LONGEST_SILENCE, Done, Join, RefusalError, Request
from game.wording.advice import explain
from game.wording.language import language_for, load_language

Answer = Callable[[Done | RefusalError], None]
#: Seconds between one seat's reactions.
_REACTION_GAP = 3.0
#: A seat has no use for more than a call, a catch of each other seat and a turn move at once.
_MOST_WAITING = 12


class _Waiting(NamedTuple):
    guest: Guest
    move: Move
    step: int | None
    answer: Answer


class Desk:
    """Each answer goes through the room's outbox, so that it follows the states that the request caused."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self._waiting: list[_Waiting] = []
        self._seconds = 0.0
        self._last_reaction: dict[int, float] = {}

    def join(self, request: Join) -> Guest:
        room, code = self.room, language_for(request.language)
        language = load_language(code)
        if not secrets.compare_digest(clean_code(request.code).encode(), room.code.encode()):
            raise refused(language, "code")
        # A seat that the host has given back can be taken at a locked table too.
        if room.options.locked and (request.watch or not room.play or not room.roster.free_seats):
            raise refused(language, "locked")
        guest = room.roster.admit(request.name, code, request.watch, request.app)
        guest.saved.portrait = request.portrait
        room.set_stand_in(guest.seat, False)
        room.seats_changed()
        room.follow_up()
        return guest

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        self.room.advance(seconds)
        self._judge_waiting()

    def handle(self, guest: Guest, request: Request, answer: Answer) -> None:
        guest.hear()
        try:
            if guest not in self.room.roster.guests:
                raise refused(guest.language, "token")
            if isinstance(request, protocol.MakeMove):
                self._queue_move(guest, request, answer)
                return
            result: Done | RefusalError = self._grant(guest, request) or Done()
        except RefusalError as refusal:
            result = refusal
        self._answer(answer, result)

    def _answer(self, answer: Answer, result: Done | RefusalError) -> None:
        self.room.follow_up()
        self.room.outbox.append(partial(answer, result))

    def _grant(self, guest: Guest, request: Request) -> Done | None:
        room = self.room
        match request:
            case protocol.Pulse():
                guest.sends_pulses = True
            case protocol.Speak(language):
                guest.saved.language = language_for(language)
                room.tell(guest, ())
            case protocol.Leave() if room.play and guest.seat is not None:
                room.end_stream(guest)
                guest.silent_for = LONGEST_SILENCE
            case protocol.Leave():
                room.dismiss(guest)
            case protocol.Back():
                room.set_stand_in(guest.seat, False)
            case protocol.Ready():
                room.set_stand_in(guest.seat, False)
                # A repeated request may arrive after the deal, and must not count for the next one.
                guest.ready = room.stage in ("round_over", "match_over")
            case protocol.React(reaction):
                seat = self._seat_of(guest)
                if self._seconds < self._last_reaction.get(seat, -_REACTION_GAP) + _REACTION_GAP:
                    raise refused(guest.language, "too_many")
                self._last_reaction[seat] = self._seconds
                room.react(seat, reaction)
            case protocol.Skip():
                self._seat_of(guest)
                self._play_for(guest).skip(guest)
            case protocol.AskHint():
                return self._hint(guest)
        return None

    def _seat_of(self, guest: Guest) -> int:
        if guest.seat is None:
            raise refused(guest.language, "no_seat")
        return guest.seat

    def _play_for(self, guest: Guest) -> Play:
        if self.room.play is None:
            raise refused(guest.language, "illegal")
        return self.room.play

    def _hint(self, guest: Guest) -> Done:
        if not self.room.options.hints:
            raise refused(guest.language, "no_hints")
        play = self._play_for(guest)
        view = play.host.round.view(self._seat_of(guest))
        # Everybody is told of the first hint, so one for a jump would give the card away.
        if view.turn != view.seat or not view.choices:
            raise refused(guest.language, "illegal")
        advice = advise(view)
        play.session.note_hint()
        return Done(str(advice.move), explain(guest.language, advice, view))

    def _queue_move(self, guest: Guest, request: protocol.MakeMove, answer: Answer) -> None:
        try:
            move = parse_move(request.move)
        except NotationError as error:
            raise refused(guest.language, "malformed", cause=error) from None
        if request.step is None and move.action not in SHOUTS:
            raise refused(guest.language, "malformed", cause="step is missing")
        self._play_for(guest)
        if move.seat != guest.seat:
            raise refused(guest.language, "illegal")
        if sum(waiting.guest is guest for waiting in self._waiting) >= _MOST_WAITING:
            raise refused(guest.language, "too_many")
        self.room.set_stand_in(guest.seat, False)
        self._waiting.append(_Waiting(guest, move, request.step, answer))
        self._judge_waiting()

    def _judge_waiting(self) -> None:
        """Moves are judged in the order of their arrival, each as soon as it can cost nobody a call."""
        play = self.room.play
        while play and (due := next((each for each in self._waiting if self._is_due(play, each)), None)):
            self._waiting.remove(due)
            result: Done | RefusalError = Done()
            try:
                if due.guest not in self.room.roster.guests:
                    raise refused(due.guest.language, "token")
                play.make(due.move, due.step, due.guest.language)
            except RefusalError as refusal:
                result = refusal
            self._answer(due.answer, result)

    @staticmethod
    def _is_due(play: Play, waiting: _Waiting) -> bool:
        return play.is_stale(waiting.move, waiting.step) or not play.has_to_wait(waiting.move)
