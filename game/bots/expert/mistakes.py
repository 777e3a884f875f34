"""Whether a move that was made is a real mistake, and why. `tools.bench.remarks` measures what each costs."""

from random import Random
from typing import NamedTuple

from game.bots.expert.advice import Advice, faults, why_go_out
from game.bots.expert.bot import ExpertBot
from game.bots.expert.features import FeatureReader
from game.bots.expert.reasons import Why, contrast
from game.bots.partners import considerate
from game.bots.plays import color_after, goes_out, outcome
from game.moves import Action, Move
from game.view import View

#: A move is a mistake only if the network prefers its own by this much, with either set of weights.
#: Moves that the expert rates closer to its own lose little or nothing.
LEAST_MARGIN = 16.0
#: The fixed rules that it is a mistake to break. Breaking the others has shown no clear cost.
_COSTLY_RULES = (Why.GOES_OUT, Why.TAKES_PLACE, Why.AVOIDS_KNOCKOUT, Why.KEEPS_NUMBER)


class Disagreement(NamedTuple):
    #: The expert's move, with what tells it from the move made. There may be no such reason.
    advice: Advice
    #: By how much the network prefers the expert's move, in log odds. None if a fixed rule decided.
    margin: float | None

    @property
    def is_mistake(self) -> bool:
        reasons = self.advice.reasons
        if self.margin is None:
            return reasons[0] in _COSTLY_RULES
        return self.margin >= LEAST_MARGIN and bool(reasons)


def disagreement(view: View, made: Move) -> Disagreement | None:
    """Compare `made` with the expert's move. Return None if they come to the same, or `made` goes out."""
    bot = ExpertBot(Random(0))
    move = bot.choose(view)
    if outcome(move) == outcome(made) or goes_out(view, made):
        return None
    color = color_after(view, move)
    if rule := _broken_rule(bot, view, move, made):
        return Disagreement(Advice(move, (rule,), color), None)
    reader, network = FeatureReader(view, bot.knowledge), bot.network(view)
    ours, theirs = network.scores(reader.situation(), list(map(reader.move_features, (move, made))))
    return Disagreement(Advice(move, contrast(reader, network, move, made), color), ours - theirs)


def mistake(view: View, made: Move) -> Advice | None:
    """Return the better move and its reasons if `made` was a real mistake, and otherwise None."""
    found = disagreement(view, made)
    return found.advice if found and found.is_mistake else None


def _broken_rule(bot: ExpertBot, view: View, move: Move, made: Move) -> Why | None:
    if goes_out(view, move):
        return why_go_out(view)
    for why, fault in faults(bot).items():
        if fault(view, made) and not fault(view, move):
            return why
    if move.action is Action.CHALLENGE:
        return Why.LIKELY_BLUFF
    if made.action is Action.CHALLENGE:
        return Why.PASSES_ON if move.card else Why.LIKELY_HONEST
    return None if made in considerate(view, view.choices) else Why.SPARES_PARTNER
