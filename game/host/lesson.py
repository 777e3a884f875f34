"""A lesson being played: the rivals follow a script, and the player is led from step to step."""

from collections.abc import Callable, Iterator
from random import Random

from msgspec.structs import replace

from game.host.connection import Attention
from game.host.host import Host
from game.host.local import LocalConnection
from game.host.session import Session
from game.host.timings import Timings
from game.moves import Action, Move, parse_move
from game.records.course import Lesson, Step
from game.records.record import Player, replay
from game.view import View


class _ScriptedRival:
    """An agent that makes the script's next move, and never calls late, catches or jumps in."""

    def __init__(self, script: Iterator[Move]) -> None:
        self._script = script

    def take_turn(self, view: View, rng: Random) -> list[Move]:
        return [next(self._script)]

    def jump(self, view: View, rng: Random) -> None:
        return None

    def call_time(self, rng: Random) -> None:
        return None

    def catch_time(self, earliest: float, length: float, rng: Random) -> None:
        return None


class LessonRun:
    def __init__(self, lesson: Lesson, timings: Callable[[], Timings]) -> None:
        seats = replay(lesson.record).seats
        session = Session(replace(lesson.record, players=(Player(), *[Player(bot="easy")] * (seats - 1))))
        match = session.match
        rival = _ScriptedRival(parse_move(move) for step in lesson.steps for move in step.rivals)
        self._steps = lesson.steps
        self._first_move = len(match.round.moves)
        self._host = Host(session, timings, lambda session: dict.fromkeys(range(1, match.seats), rival))
        self.connection = LocalConnection(
            self._host, limit_attention=self._limit_attention, skips_ahead=False
        )

    @property
    def step(self) -> Step | None:
        """The step that the player is at, or None once the lesson is passed."""
        steps = list(self._steps)
        for move in self._host.round.moves[self._first_move :]:
            if steps and steps[0].met_by(move):
                del steps[0]
        return steps[0] if steps else None

    @property
    def wanted(self) -> list[Move]:
        """The moves that would meet the present step now."""
        step = self.step
        return [move for move in self._host.round.legal_moves(0) if step and step.met_by(move)]

    def allows(self, move: Move) -> bool:
        return move.action is Action.UNO or move in self.wanted

    def _limit_attention(self, attention: Attention) -> Attention:
        """Stop a ring halfway, to leave time for reading, and stop all play after the last step."""
        halfway = any(ring.share_left <= 0.5 for ring in self._host.rings)
        return Attention(
            rings=frozenset() if halfway else attention.rings,
            caught_up=attention.caught_up and self.step is not None,
        )
