"""The expert's move for a seat, and what decided it."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.bots.expert.bot import ExpertBot, arms_rival, losing, points_shed, strands_hand
from game.bots.expert.features import FeatureReader
from game.bots.expert.reasons import Why, contrast
from game.bots.partners import considerate
from game.bots.plays import color_after, goes_out, hits_itself
from game.bots.sense import backfires, gentlest, is_dragging_on, knocks_itself_out
from game.cards import Color
from game.moves import Action, Move
from game.view import Phase, View


class Advice(NamedTuple):
    move: Move
    #: One or two, the most important first.
    reasons: tuple[Why, ...]
    #: The color in force after the move.
    color: Color | None


def advise(view: View) -> Advice:
    """Return the expert's move and its reasons. `view.choices` must not be empty."""
    bot = ExpertBot(Random(0))
    move = bot.choose(view)
    bot.knowledge.learn(view)
    plain = _plain_reason(bot, view, move)
    return Advice(move, (plain,) if plain else _weighed_reasons(bot, view, move), color_after(view, move))


def why_go_out(view: View) -> Why:
    return Why.TAKES_PLACE if view.out and view.rules.scoring == "places" else Why.GOES_OUT


def _plain_reason(bot: ExpertBot, view: View, move: Move) -> Why | None:
    """Return the reason for a move that a fixed rule decided, or None if the network decided."""
    if goes_out(view, move):
        return why_go_out(view)
    others = [other for other in view.choices if other != move]
    if not others:
        return Why.ONLY_FIT if move.card else Why.NO_CHOICE
    if view.pending and any(knocks_itself_out(view, other) for other in others):
        return Why.AVOIDS_KNOCKOUT
    if move.action is Action.CHALLENGE:
        return Why.LIKELY_BLUFF
    if view.phase is Phase.COLOR and view.top.effect.lottery:
        return Why.SHORT_LOTTERY
    if hits_itself(view, move) and not backfires(view, move):
        return Why.COMES_BACK
    if move.card and view.pending and not hits_itself(view, move):
        return Why.PASSES_ON
    if move.card and losing(view):
        shed = points_shed(view, move)
        if any(other.card and points_shed(view, other) < shed for other in others):
            return Why.SHEDS_POINTS
    return _only_reason(bot, view, move, others) if len(bot.candidates(view)) == 1 else None


def _only_reason(bot: ExpertBot, view: View, move: Move, others: list[Move]) -> Why | None:
    """Return the rule that spoke against the other moves, when only one was left."""
    if is_dragging_on(view) and len(gentlest(view, view.choices)) <= len(others):
        return Why.LETS_ROUND_END
    for why, fault in faults(bot).items():
        if not fault(view, move) and any(fault(view, other) for other in others):
            return why
    if len(considerate(view, view.choices)) <= len(others):
        return Why.SPARES_PARTNER
    if move.action is Action.ACCEPT and view.moves(Action.CHALLENGE):
        return Why.LIKELY_HONEST
    return Why.SHEDS_MORE if move.more else None


def faults(bot: ExpertBot) -> dict[Why, Callable[[View, Move], bool]]:
    """Return the tests that rule a move out, keyed by the reason given for avoiding such a move."""
    return {
        Why.WOULD_BACKFIRE: backfires,
        Why.WOULD_ARM_RIVAL: arms_rival,
        Why.RISKY_BLUFF: bot.is_risky_bluff,
        Why.KEEPS_NUMBER: strands_hand,
        Why.AVOIDS_KNOCKOUT: knocks_itself_out,
    }


def _weighed_reasons(bot: ExpertBot, view: View, move: Move) -> tuple[Why, ...]:
    """Return the reasons why the network prefers the move to the next best one."""
    reader, network = FeatureReader(view, bot.knowledge), bot.network(view)
    others = [other for other in bot.candidates(view) if other != move]
    others = others or [other for other in view.choices if other != move]
    # Compare with another card if possible: a player cares more about the card than about the color.
    others = [other for other in others if other.card != move.card and other.card] or others
    scores = network.scores(reader.situation(), list(map(reader.move_features, others)))
    second = others[scores.index(max(scores))]
    # If no reason tells two moves apart, they win about equally often, whatever their scores.
    return contrast(reader, network, move, second) or (Why.EVEN_CHOICE,)
