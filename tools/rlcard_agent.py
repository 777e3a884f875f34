"""RLCard 1.2's own `UNORuleAgentV1`, seated at our table as `tools.rlcard_agent:Agent`."""

import random

import numpy as np
from rlcard.models.uno_rule_models import UNORuleAgentV1  # type: ignore[import-untyped,import-not-found,unused-ignore]

from game.cards import WILD_FOUR, Card, Color, Rank
from game.moves import Action, Move
from game.rules import PRESETS
from game.view import View

#: The nearest that our rules come to RLCard's.
RULES = PRESETS["official"].changed(wild_four="strict")
_TRAITS = {
    Rank.SKIP: "skip",
    Rank.REVERSE: "reverse",
    Rank.DRAW_TWO: "draw_2",
    Rank.WILD: "wild",
    Rank.WILD_FOUR: "wild_draw_4",
}


def _name(card: Card, color: Color | None) -> str:
    return f"{(card.color or color or Color.RED).lower()}-{_TRAITS.get(card.rank, card.rank)}"


class Agent:
    """As in RLCard, it draws only with nothing to play, and is offered a +4 only as its last resort."""

    def __init__(self) -> None:
        self._agent = UNORuleAgentV1()
        self._deal: object = None

    def choose(self, view: View) -> Move:
        if view.events[0] is not self._deal:
            self._deal = view.events[0]
            np.random.seed(random.getrandbits(32))
        plays = view.moves(Action.PLAY)
        if not plays:
            return random.choice(view.choices)
        plays = [move for move in plays if move.card != WILD_FOUR] or plays
        moves = {_name(move.card, move.color): move for move in plays if move.card}
        # RLCard lists a card twice if the hand holds it twice.
        offered = [name for name, move in moves.items() for card in view.hand if card == move.card]
        hand = [_name(card, None) for card in view.hand]
        choice = self._agent.step({"raw_legal_actions": offered, "raw_obs": {"hand": hand}})
        return moves.get(choice, plays[0])
