"""The expert's move for a seat, and what decided it."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.bots.expert.bot import ExpertBot, arms_rival, losing, points_shed, strands_hand
from game.bots.expert.features import FeatureReader
from game.bots.expert.layout import EVEN_BACKS, MoveFeatures
from game.bots.partners import considerate
from game.bots.plays import color_after, goes_out, hits_itself, holds_up, hurts, trade_source
from game.bots.sense import backfires, gentlest, is_dragging_on, knocks_itself_out
from game.cards import Color
from game.moves import Action, Move
from game.view import Phase, View


class Why(Enum):
    GOES_OUT = auto()
    TAKES_PLACE = auto()
    NO_CHOICE = auto()
    ONLY_FIT = auto()
    LIKELY_BLUFF = auto()
    LIKELY_HONEST = auto()
    PASSES_ON = auto()
    SPARES_PARTNER = auto()
    RISKY_BLUFF = auto()
    SHEDS_POINTS = auto()
    AVOIDS_KNOCKOUT = auto()
    WOULD_BACKFIRE = auto()
    COMES_BACK = auto()
    LETS_ROUND_END = auto()
    KEEPS_NUMBER = auto()
    SHORT_LOTTERY = auto()
    WOULD_ARM_RIVAL = auto()
    WEAKER_BACKS = auto()
    STRONGER_BACKS = auto()
    THREATENS_KNOCKOUT = auto()
    SHEDS_MORE = auto()
    NEXT_STUCK = auto()
    RUNS_OUT = auto()
    KEEPS_WILD = auto()
    KEEPS_ACTION = auto()
    STOPS_LEADER = auto()
    PLAYS_AGAIN = auto()
    DELAYS_NEXT = auto()
    SMALLER_HAND = auto()
    NEXT_DREW = auto()
    NEXT_SHORT = auto()
    SCARCE_COLOR = auto()
    LONG_COLOR = auto()
    FOLLOWS_UP = auto()
    DROPS_STRAY = auto()
    KEEPS_COLORS = auto()
    SHEDS_CARD = auto()
    BETTER_CARDS = auto()
    CLOSE_CALL = auto()


class Advice(NamedTuple):
    move: Move
    #: One or two, the most important first.
    reasons: tuple[Why, ...]
    #: The color in force after the move.
    color: Color | None


#: The features of a move that each reason stands for.
_KIND_FEATURES = (
    *("kind", "special", "penalty", "points", "bluff"),
    *("numbers", "skips", "reverses", "twos", "wilds", "fours", "largest_kept"),
)
_FEATURES = {
    Why.RUNS_OUT: ("run", *_KIND_FEATURES),
    Why.KEEPS_WILD: _KIND_FEATURES,
    Why.KEEPS_ACTION: _KIND_FEATURES,
    Why.STOPS_LEADER: _KIND_FEATURES,
    Why.PLAYS_AGAIN: _KIND_FEATURES,
    Why.DELAYS_NEXT: _KIND_FEATURES,
    Why.SHEDS_CARD: _KIND_FEATURES,
    Why.SMALLER_HAND: ("trade", "large_trade", "trade_with", "kind", "plays_left"),
    Why.WEAKER_BACKS: ("leader_backs", "next_hits"),
    Why.STRONGER_BACKS: ("own_backs",),
    Why.THREATENS_KNOCKOUT: ("knocks_out", "penalty"),
    Why.SHEDS_MORE: ("extra_cards", "plays_left", "numbers", "run"),
    Why.NEXT_STUCK: ("next_plays", "next_hits"),
    Why.NEXT_DREW: ("next_holds", "next_favors"),
    Why.NEXT_SHORT: ("next_holds", "next_favors"),
    Why.SCARCE_COLOR: ("unseen_color", "unseen_rank"),
    Why.LONG_COLOR: ("length", "behind", "actions", "left_behind", "changed"),
    Why.FOLLOWS_UP: ("follow", "same_rank"),
    Why.DROPS_STRAY: ("loose", "strays"),
    Why.KEEPS_COLORS: ("colors",),
}


def advise(view: View) -> Advice:
    """The expert's move and its reasons. `view.choices` must not be empty."""
    bot = ExpertBot(Random(0))
    move = bot.choose(view)
    bot.knowledge.learn(view)
    plain = _plain_reason(bot, view, move)
    return Advice(move, (plain,) if plain else _weighed_reasons(bot, view, move), color_after(view, move))


def _plain_reason(bot: ExpertBot, view: View, move: Move) -> Why | None:
    """The reason for a move that a fixed rule decided. It is None if the network decided."""
    if goes_out(view, move):
        return Why.TAKES_PLACE if view.out and view.rules.scoring == "places" else Why.GOES_OUT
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


def _only_reason(bot: ExpertBot, view: View, move: Move, others: list[Move]) -> Why:
    """The rule that spoke against the other moves, when only one was left."""
    if is_dragging_on(view) and len(gentlest(view, view.choices)) <= len(others):
        return Why.LETS_ROUND_END
    faults = {
        Why.WOULD_BACKFIRE: backfires,
        Why.WOULD_ARM_RIVAL: arms_rival,
        Why.RISKY_BLUFF: bot.is_risky_bluff,
        Why.KEEPS_NUMBER: strands_hand,
        Why.AVOIDS_KNOCKOUT: knocks_itself_out,
    }
    for why, fault in faults.items():
        if not fault(view, move) and any(fault(view, other) for other in others):
            return why
    if len(considerate(view, view.choices)) <= len(others):
        return Why.SPARES_PARTNER
    if move.action is Action.ACCEPT and view.moves(Action.CHALLENGE):
        return Why.LIKELY_HONEST
    return Why.SHEDS_MORE if move.more else Why.SHEDS_CARD if move.card else Why.CLOSE_CALL


def _weighed_reasons(bot: ExpertBot, view: View, move: Move) -> tuple[Why, ...]:
    """Find the reasons by comparing the move with the next best one.

    Each of its advantages is taken away in turn. Those whose loss lowers the score most are the reasons.
    """
    reader = FeatureReader(view, bot.knowledge)
    situation, ours = reader.situation(), reader.move_features(move)
    others = [other for other in bot.candidates(view) if other != move]
    # Compare with another card if possible: a player cares more about the card than about the color.
    others = [other for other in others if other.card != move.card and other.card] or others
    move_features = [reader.move_features(other) for other in others]
    score, *scores = bot.network(view).scores(situation, [ours, *move_features])
    theirs = move_features[scores.index(max(scores))]
    advantages = _advantages(reader, move, ours, theirs)
    without = [
        ours._replace(**{name: getattr(theirs, name) for name in _FEATURES[why]}) for why in advantages
    ]
    missed = {
        why: score - less
        for why, less in zip(advantages, bot.network(view).scores(situation, without), strict=True)
    }
    ranked = sorted((why for why in advantages if missed[why] > 0), key=lambda why: -missed[why])
    if not ranked:
        return (Why.CLOSE_CALL if move.card or move.color else Why.BETTER_CARDS,)
    return tuple(why for why in ranked[:2] if missed[why] > missed[ranked[0]] / 4)


def _advantages(reader: FeatureReader, move: Move, ours: MoveFeatures, theirs: MoveFeatures) -> list[Why]:
    view, card = reader.view, move.card
    if card and card.effect.flips:
        # The cards that it holds now say nothing about the hand that a Flip leaves.
        return _true(
            {
                Why.WEAKER_BACKS: ours.leader_backs < EVEN_BACKS,
                Why.STRONGER_BACKS: ours.own_backs > EVEN_BACKS,
                Why.SHEDS_CARD: not theirs.points,
            }
        )
    if trade_source(view, move) is not None:
        return _true({Why.SMALLER_HAND: ours.trade > max(5, theirs.trade)})
    color = color_after(view, move)
    hits = card is not None and holds_up(card) and not hits_itself(view, move)
    again = card is not None and (card.effect.skips_all or (reader.two_seats and not hurts(card)))
    differs = ours.kind != theirs.kind
    by_kind = {
        Why.RUNS_OUT: ours.run == 4 > theirs.run,
        Why.STOPS_LEADER: hits and differs and view.counts[reader.following] <= 2,
        Why.KEEPS_WILD: ours.wilds + ours.fours > theirs.wilds + theirs.fours,
        Why.KEEPS_ACTION: ours.skips + ours.reverses + ours.twos
        > theirs.skips + theirs.reverses + theirs.twos,
        Why.PLAYS_AGAIN: hits and differs and again,
        Why.DELAYS_NEXT: hits and differs,
        Why.SHEDS_CARD: card is not None and not theirs.points,
    }
    short = ours.next_holds < theirs.next_holds
    drew = color in reader.knowledge.hands[reader.following].drew_on
    by_color = {
        Why.NEXT_DREW: short and drew,
        Why.NEXT_SHORT: short and not drew,
        Why.SCARCE_COLOR: ours.unseen_color < theirs.unseen_color,
        Why.LONG_COLOR: not ours.behind and ours.length > theirs.length,
        Why.FOLLOWS_UP: ours.follow > theirs.follow and bool(card),
        Why.NEXT_STUCK: not hits and not ours.next_plays and theirs.next_plays > 0,
    }
    facts = {
        Why.THREATENS_KNOCKOUT: ours.knocks_out > theirs.knocks_out,
        Why.SHEDS_MORE: ours.extra_cards > theirs.extra_cards,
        Why.DROPS_STRAY: ours.loose < theirs.loose,
        Why.KEEPS_COLORS: ours.colors > theirs.colors,
    }
    # The reasons in `by_kind` all rest on the same features, so only the first that holds is kept.
    return _true(by_kind)[:1] + _true(by_color if color else {}) + _true(facts)


def _true(claims: dict[Why, bool]) -> list[Why]:
    return [why for why, holds in claims.items() if holds]
