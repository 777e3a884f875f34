"""The expert. It works out the odds for bluffs and challenges, and asks the network about all else."""

from collections import Counter
from random import Random

from game.bots.base import HouseBot
from game.bots.expert.features import FeatureReader
from game.bots.expert.knowledge import Knowledge
from game.bots.expert.network import Network, trained
from game.bots.partners import NEARLY_OUT, burdens_partner
from game.bots.plays import cards_drawn, goes_out, rest_after, room, trade_source
from game.bots.sense import sensible, without
from game.moves import Action, Move
from game.rules import WRONG_CHALLENGE
from game.view import Phase, View

#: It bluffs only against a seat that challenges less often than this.
_SAFE_TO_BLUFF = 0.36
#: After so many draws in a round it plays whenever it can, so that it cannot stall the round.
MAX_DRAWS = 16


class ExpertBot(HouseBot):
    forgets = 0.03
    notices = 0.95

    def __init__(self, rng: Random, network: Network | None = None) -> None:
        """Use `network`, or by default the one that was trained for the rules in play."""
        super().__init__(rng)
        self._network = network
        self.knowledge = Knowledge()

    def choose(self, view: View) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        self.knowledge.learn(view)
        moves = self.candidates(view)
        return moves[0] if len(moves) == 1 else self.pick(FeatureReader(view, self.knowledge), moves)

    def jump(self, view: View) -> Move | None:
        """Jump in whenever possible, except with a 7 or a 0 that would not bring a smaller hand."""
        if not view.choices:
            return None
        move = self.choose(view)
        if (source := trade_source(view, move)) is not None:
            return move if view.counts[source] < len(view.hand) and not burdens_partner(view, move) else None
        return move

    def candidates(self, view: View) -> list[Move]:
        """Return the moves that the fixed rules and the odds leave for the network to choose from."""
        moves = sensible(view)
        if last := [move for move in moves if goes_out(view, move)]:
            return last[:1]
        if view.phase is Phase.COLOR and view.top.effect.lottery:
            return self._commonest_colors(view, moves)
        if moves[-1].action is Action.CHALLENGE and len(moves) > 1:
            # Answering with a card is better still, as it risks nothing.
            if not moves[0].card and self.bluff_odds(view) > challenge_threshold(view):
                return moves[-1:]
            moves = moves[:-1]
        for fault in (self.is_risky_bluff, strands_hand, arms_rival):
            moves = without(view, moves, fault)
        if self.knowledge.draws[view.seat] >= MAX_DRAWS:
            moves = [move for move in moves if move.card] or moves
        if losing(view):
            points = {move: points_shed(view, move) for move in moves if move.card}
            most = max(points.values(), default=0)
            moves = [
                move for move in moves if move.card and (points[move] == most or move.card.penalty)
            ] or moves
        return moves

    def network(self, view: View) -> Network:
        return self._network or trained(view.rules)

    def is_risky_bluff(self, view: View, move: Move) -> bool:
        if move.card is None or not view.would_bluff(move.card):
            return False
        return self.knowledge.habits[view.after(view.seat)].challenge_rate > _SAFE_TO_BLUFF

    def _commonest_colors(self, view: View, moves: list[Move]) -> list[Move]:
        """Return the colors with the most unseen cards, which end a Lottery soonest."""
        hands = self.knowledge.hands
        others = [card for seat in view.seats_in if seat != view.seat for card in hands[seat].known]
        seen = Counter([card.color for card in (*view.hand, *view.discards, *others)])
        fewest = min(seen[move.color] for move in moves)
        return [move for move in moves if seen[move.color] == fewest]

    def pick(self, reader: FeatureReader, moves: list[Move]) -> Move:
        features = [reader.move_features(move) for move in moves]
        scores = self.network(reader.view).scores(reader.situation(), features)
        return moves[scores.index(max(scores))]

    def bluff_odds(self, view: View) -> float:
        """Return the chance that the top card is a bluff, played by a seat that held the color."""
        if self.knowledge.saw_bluff:
            return 1.0
        # A little under a quarter of the cards have any one color.
        had_color = 1 - 0.77**self.knowledge.suspect_cards
        bluff = had_color * self.knowledge.habits[view.after(view.seat, -1)].bluff_rate
        return bluff / (bluff + 1 - had_color)


def challenge_threshold(view: View) -> float:
    """Return the chance of a bluff above which a challenge pays.

    A wrong challenge costs 2 cards. A right one saves the penalty and a turn, and costs one of the rivals
    that penalty. Only a sure one pays if those 2 cards would knock the seat out.
    """
    size = cards_drawn(view.top)
    if view.pending < room(view, view.seat) <= view.pending + WRONG_CHALLENGE:
        return 0.99
    return WRONG_CHALLENGE / (WRONG_CHALLENGE + size + size / (len(view.seats_in) - 1))


def strands_hand(view: View, move: Move) -> bool:
    """Check whether the move leaves no number to finish on, although another play would leave one."""
    if view.rules.finish_on != "number" or not _spends_last_number(view, move):
        return False
    return any(other.card and not _spends_last_number(view, other) for other in sensible(view))


def _spends_last_number(view: View, move: Move) -> bool:
    if move.card is None or move.card.number is None or trade_source(view, move) is not None:
        return False
    return all(card.number is None for card in rest_after(view, move))


def arms_rival(view: View, move: Move) -> bool:
    """Check whether the move is a Flip that turns up only wilds for a rival who is nearly out."""
    if move.card is None or not move.card.effect.flips or view.rules.finish_on == "number":
        return False
    return any(
        0 < len(backs) <= NEARLY_OUT
        and seat != view.partner
        and all(back and not back.color for back in backs)
        for seat, backs in enumerate(view.backs)
    )


def points_shed(view: View, move: Move) -> int:
    return view.deck.points(view.hand) - view.deck.points(rest_after(view, move))


def losing(view: View) -> bool:
    """Check whether a rival is on its last card while this hand is large and will be scored.

    With two seats a large hand can still run out at once, and under 7-0 it can be traded away.
    """
    if len(view.hand) < 9 or view.rules.single_round or view.rules.seven_zero or len(view.seats_in) == 2:
        return False
    return any(count == 1 and seat != view.partner for seat, count in enumerate(view.counts))
