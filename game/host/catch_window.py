"""The seconds in which an exposed seat can call, or be caught."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from game.host.agents import Agent
from game.host.timings import grace_from_bots
from game.moves import Action, Move
from game.records.identity import SavedWindow

#: The share of a bot's window in which no other bot catches.
_BOT_GRACE = 2 / 3


@dataclass
class CatchWindow:
    length: float
    #: The call or the catch that a bot will make, and after how many seconds.
    bot_move: Move | None = None
    bot_move_time: float = 0
    elapsed: float = 0

    @property
    def running(self) -> bool:
        return self.elapsed < self.length

    @property
    def share_left(self) -> float:
        return max(0, 1 - self.elapsed / self.length)

    def saved(self, seat: int) -> SavedWindow:
        return SavedWindow(seat, self.length, self.elapsed, str(self.bot_move or ""), self.bot_move_time)

    @classmethod
    def restored(cls, saved: SavedWindow, allowed: Iterable[Move]) -> Self:
        """Rebuild a saved window. Its bot's call or catch is dropped unless it is in `allowed`."""
        bot_move = next((move for move in allowed if str(move) == saved.bot_move), None)
        return cls(saved.length, bot_move, saved.bot_move_time, saved.elapsed)

    @classmethod
    def opened(
        cls,
        seat: int,
        length: float,
        agents: Mapping[int, Agent],
        side: Sequence[int],
        forgot: bool,
        rng: Random,
    ) -> Self:
        """Open a window for `seat`, and decide which bot will call or catch in it, and when.

        `side` is the seat and its partner, who does not catch it. `forgot` says that the seat has had
        its chance to call, which is not so after a swap or a jump.
        """
        if seat in agents and not forgot and (when := agents[seat].call_time(rng)) is not None:
            return cls(length, Move(seat, Action.UNO), when)
        earliest = length * _BOT_GRACE if seat in agents else grace_from_bots(length)
        noticed = [
            (when, catcher)
            for catcher, agent in agents.items()
            if catcher not in side and (when := agent.catch_time(earliest, length, rng)) is not None
        ]
        if not noticed:
            return cls(length)
        when, catcher = min(noticed)
        return cls(length, Move(catcher, Action.CATCH, target=seat), when)
