"""A beginner: spends its wilds at once, names colors poorly, overlooks cards and challenges on a whim."""

from game.bots.base import HouseBot
from game.bots.partners import burdens_partner
from game.bots.sense import sensible
from game.moves import Action, Move
from game.view import View

# How often it makes each mistake, when it has the chance.
_OVERLOOKS_CARD = 0.1
_OVERLOOKS_STACK = 0.3
_OVERLOOKS_JUMP = 0.6
_SPENDS_WILD = 0.7
_NAMES_ANY_COLOR = 0.5
_CHALLENGES = 0.3


class EasyBot(HouseBot):
    forgets = 1 / 3
    notices = 0.2

    def choose(self, view: View) -> Move:
        moves = sensible(view)
        # It never bluffs while it has another move.
        plays = [move for move in moves if move.card and not view.would_bluff(move.card)]
        others = [move for move in moves if not move.card]
        if plays and not (others and self._overlooks(view, plays)):
            wilds = [move for move in plays if move.color]
            plain = [move for move in plays if not move.color]
            return self._pick(view, wilds if not plain or (wilds and self._happens(_SPENDS_WILD)) else plain)
        challenges = view.moves(Action.CHALLENGE)
        if challenges and self._happens(_CHALLENGES):
            return challenges[0]
        return self._pick(view, [move for move in others if move not in challenges] or moves)

    def jump(self, view: View) -> Move | None:
        if not view.choices:
            return None
        moves = [move for move in sensible(view) if not burdens_partner(view, move)]
        return self._pick(view, moves) if moves and not self._happens(_OVERLOOKS_JUMP) else None

    def _overlooks(self, view: View, plays: list[Move]) -> bool:
        """Decide whether the bot misses its only play. It never misses a last card or a drawn one."""
        if len(view.hand) == 1 or view.drawn or len({move.cards for move in plays}) > 1:
            return False
        return self._happens(_OVERLOOKS_STACK if view.pending else _OVERLOOKS_CARD)

    def _pick(self, view: View, moves: list[Move]) -> Move:
        if moves[0].color and not self._happens(_NAMES_ANY_COLOR):
            held = [card.color for card in view.hand]
            moves = [move for move in moves if move.color in held] or moves
        return moves[int(self.rng.random() * len(moves))]

    def _happens(self, odds: float) -> bool:
        return self.rng.random() < odds
