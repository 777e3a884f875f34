"""The baseline: any card that may be played, with no thought."""

from game.bots.base import HouseBot
from game.moves import Move
from game.view import View


class RandomBot(HouseBot):
    forgets = 0.5
    notices = 0.5

    def choose(self, view: View) -> Move:
        moves = [move for move in view.legal if move.card] or view.choices
        return moves[int(self.rng.random() * len(moves))]
