"""The baseline: any card that may be played, with no thought."""

from game.bots.base import HouseBot
from game.moves import Move
from game.view import View


class RandomBot(HouseBot):
    forgets = 0.5
    notices = 0.5

    def choose(self, view: View) -> Move:
        moves = view.legal
        if len(moves) > 1:
            moves = tuple([move for move in moves if move.card] or view.choices)
        return moves[int(self.rng.random() * len(moves))]
