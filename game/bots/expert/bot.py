"""The expert. It works out the odds for bluffs and challenges, and asks the network about all else."""

from random import Random

from game.bots.base import HouseBot
from game.bots.expert.features import FeatureReader
from game.bots.expert.knowledge import Knowledge
from game.bots.expert.network import Network, trained
from game.bots.partners import burdens_partner, considerate
from game.cards import WILD_FOUR
from game.moves import Action, Move
from game.view import View

#: It bluffs only against a seat that challenges less often than this.
_SAFE_TO_BLUFF = 0.36
#: After so many draws in a round it plays whenever it can, so that it cannot stall the round.
_MAX_DRAWS = 16


class ExpertBot(HouseBot):
    forgets = 0.03
    notices = 0.95

    def __init__(self, rng: Random, network: Network | None = None) -> None:
        super().__init__(rng)
        self.network = network or trained()
        self.knowledge = Knowledge()

    def choose(self, view: View) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        self.knowledge.learn(view)
        moves = self.candidates(view)
        return moves[0] if len(moves) == 1 else self.pick(FeatureReader(view, self.knowledge), moves)

    def jump(self, view: View) -> Move | None:
        """It always jumps in, unless the card is a 7 or a 0 that would not bring it a smaller hand."""
        if not view.choices:
            return None
        move = self.choose(view)
        if move.card and view.rules.seven_zero and move.card.number in (0, 7) and len(view.hand) > 1:
            source = view.after(view.seat, -1) if move.target is None else move.target
            return move if view.counts[source] < len(view.hand) and not burdens_partner(view, move) else None
        return move

    def candidates(self, view: View) -> list[Move]:
        """The moves for the network to choose from, after fixed rules and the odds have removed some."""
        moves = considerate(view)
        if len(view.hand) == 1 and moves[0].card:
            return moves[:1]
        if moves[-1].action is Action.CHALLENGE:
            # Stacking is better still, as it risks nothing.
            if len(moves) == 2 and self.bluff_odds(view) > challenge_threshold(view):
                return moves[-1:]
            moves = moves[:-1]
        if view.bluffing and self.knowledge.habits[view.after(view.seat)].challenge_rate > _SAFE_TO_BLUFF:
            moves = [move for move in moves if move.card != WILD_FOUR] or moves
        if self.knowledge.draws[view.seat] >= _MAX_DRAWS:
            moves = [move for move in moves if move.card] or moves
        if losing(view):
            most = max(move.card.points if move.card else -1 for move in moves)
            moves = [
                move for move in moves if move.card and (move.card.points == most or move.card.penalty)
            ] or moves
        return moves

    def pick(self, reader: FeatureReader, moves: list[Move]) -> Move:
        scores = self.network.scores(reader.situation(), [reader.move_features(move) for move in moves])
        return moves[scores.index(max(scores))]

    def bluff_odds(self, view: View) -> float:
        """The chance that the pending +4 is a bluff: that its player held the color, and played it anyway."""
        had_color = 1 - 0.77**self.knowledge.suspect_cards
        bluff = had_color * self.knowledge.habits[view.after(view.seat, -1)].bluff_rate
        return bluff / (bluff + 1 - had_color)


def challenge_threshold(view: View) -> float:
    """The chance of a bluff above which a challenge pays.

    A wrong challenge costs 2 cards. A right one saves 4 and a turn, and costs one of the rivals 4.
    """
    return 2 / (2 + 4 + 4 / (len(view.counts) - 1))


def losing(view: View) -> bool:
    """Whether a rival is on its last card while this hand is large, and its points will be counted.

    With two seats a large hand can still run out at once, and under 7-0 it can be traded away.
    """
    if (
        len(view.hand) < 9
        or view.rules.scoring == "one_round"
        or view.rules.seven_zero
        or len(view.counts) == 2
    ):
        return False
    return any(count == 1 and seat != view.partner for seat, count in enumerate(view.counts))
