"""The seconds in which an exposed seat can call, or be caught."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from game.bots.base import HouseBot
from game.moves import Action, Move

#: Bots leave an exposed person this share of the window, and leave people this share to catch a bot.
_PERSON_GRACE, _BOT_GRACE = 0.4, 2 / 3
#: However short the window, a call within its first second is in time.
_LEAST_GRACE = 1.1


@dataclass
class CatchWindow:
    length: float
    #: What a bot will do about it, and when.
    reaction: Move | None = None
    reaction_time: float = 0
    elapsed: float = 0

    @property
    def running(self) -> bool:
        return self.elapsed < self.length

    @property
    def share_left(self) -> float:
        return max(0, 1 - self.elapsed / self.length)

    @classmethod
    def opened(
        cls,
        seat: int,
        length: float,
        bots: Mapping[int, HouseBot],
        side: Sequence[int],
        forgot: bool,
        rng: Random,
    ) -> Self:
        """`forgot` says that a bot has had its chance to call; after a swap or a jump it has had none."""
        if seat in bots and not forgot and rng.random() >= bots[seat].forgets:
            return cls(length, Move(seat, Action.UNO), rng.uniform(0.3, 0.6))
        earliest = length * _BOT_GRACE if seat in bots else max(length * _PERSON_GRACE, _LEAST_GRACE)
        noticed = [
            (rng.uniform(earliest, length - 0.1), catcher)
            for catcher, bot in bots.items()
            if catcher not in side and rng.random() < bot.notices
        ]
        if not noticed:
            return cls(length)
        when, catcher = min(noticed)
        return cls(length, Move(catcher, Action.CATCH, target=seat), when)
