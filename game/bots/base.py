"""What a bot is: a View in, a Move out."""

from abc import ABC, abstractmethod
from random import Random
from typing import Protocol

from game.moves import Move
from game.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal`, on the bot's turn."""


class HouseBot(ABC):
    """One of the game's own bots. The host calls and catches for it, using the two chances below."""

    #: How often it forgets to call UNO.
    forgets = 0.0
    #: How often it notices a seat that forgot.
    notices = 1.0

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    @abstractmethod
    def choose(self, view: View) -> Move:
        """One of `view.choices`, on the bot's turn."""

    def jump(self, view: View) -> Move | None:
        """The play with which it jumps in out of turn, if any."""
        return None
