"""What a bot is: it takes a View and returns a Move. The random bot is the simplest example."""

from abc import ABC, abstractmethod
from random import Random
from typing import Protocol

from game.moves import Move
from game.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """Return one of `view.legal`. This is called on the bot's turn."""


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
        """Return one of `view.choices`. This is called on the bot's turn."""

    def jump(self, view: View) -> Move | None:
        """Return the play with which the bot jumps in out of turn, or None."""
        return None


class RandomBot(HouseBot):
    forgets = 0.5
    notices = 0.5

    def choose(self, view: View) -> Move:
        moves = view.legal
        if len(moves) > 1:
            moves = tuple([move for move in moves if move.card] or view.choices)
        return moves[int(self.rng.random() * len(moves))]
