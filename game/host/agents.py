"""The agents, which play the seats that have no person in them."""

from random import Random
from typing import Protocol

from game.bots import LEVELS
from game.bots.base import HouseBot
from game.bots.styles import STYLES, StyledBot
from game.host.session import Session
from game.moves import Move
from game.records.cast import character_of
from game.records.record import portraits_of
from game.view import View


class Agent(Protocol):
    """Plays a seat for the host. Each decision gets a random stream of its own."""

    def take_turn(self, view: View, rng: Random) -> list[Move]:
        """Return the agent's move, after the UNO call that goes before it if there is one."""

    def jump(self, view: View, rng: Random) -> Move | None:
        """Return the play with which the agent jumps in out of turn, or None."""

    def call_time(self, rng: Random) -> float | None:
        """Return the seconds until it calls UNO after a swap or a jump, or None if it forgets."""

    def catch_time(self, earliest: float, length: float, rng: Random) -> float | None:
        """Return the seconds into a catch window at which it catches, or None if it does not notice."""


class BotAgent:
    """An agent for a bot. It forgets calls and overlooks catches as often as its level and style say."""

    def __init__(self, bot: HouseBot) -> None:
        self._bot = bot

    def take_turn(self, view: View, rng: Random) -> list[Move]:
        remembers = self._remembers(rng)
        self._bot.rng = rng
        move = self._bot.choose(view)
        call = view.call_before(move)
        return [call, move] if call and remembers else [move]

    def jump(self, view: View, rng: Random) -> Move | None:
        self._bot.rng = rng
        return self._bot.jump(view)

    def call_time(self, rng: Random) -> float | None:
        return rng.uniform(0.3, 0.6) if self._remembers(rng) else None

    def catch_time(self, earliest: float, length: float, rng: Random) -> float | None:
        return rng.uniform(earliest, length - 0.1) if rng.random() < self._bot.notices else None

    def _remembers(self, rng: Random) -> bool:
        return rng.random() >= self._bot.forgets


class StandIn(BotAgent):
    """Plays for a person who is away. It always calls, and it neither catches nor jumps in."""

    def __init__(self) -> None:
        super().__init__(LEVELS["normal"](Random()))

    def jump(self, view: View, rng: Random) -> None:
        return None

    def catch_time(self, earliest: float, length: float, rng: Random) -> None:
        return None

    def _remembers(self, rng: Random) -> bool:
        return True


def bots_of(session: Session) -> dict[int, Agent]:
    """Return an agent for each bot, at its level and in the style of its portrait's character."""
    portraits = portraits_of(session.players)
    return {
        seat: BotAgent(StyledBot(LEVELS[player.bot](Random()), STYLES[character_of(portraits[seat])]))
        for seat, player in enumerate(session.players)
        if player.bot
    }
