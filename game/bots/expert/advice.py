"""The expert's move for a seat, and what decided it."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.bots.expert.bot import ExpertBot, losing
from game.bots.expert.features import FeatureReader, MoveFeatures
from game.cards import Color, Rank
from game.moves import Action, Move
from game.view import View


class Why(Enum):
    GOES_OUT = auto()
    NO_CHOICE = auto()
    ONLY_FIT = auto()
    LIKELY_BLUFF = auto()
    LIKELY_HONEST = auto()
    PASSES_ON = auto()
    SPARES_PARTNER = auto()
    RISKY_BLUFF = auto()
    SHEDS_POINTS = auto()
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
_KIND_FEATURES = ("kind", "points", "numbers", "skips", "reverses", "twos", "wilds", "fours", "bluff")
_FEATURES = {
    Why.RUNS_OUT: ("run", *_KIND_FEATURES),
    Why.KEEPS_WILD: _KIND_FEATURES,
    Why.KEEPS_ACTION: _KIND_FEATURES,
    Why.STOPS_LEADER: _KIND_FEATURES,
    Why.PLAYS_AGAIN: _KIND_FEATURES,
    Why.DELAYS_NEXT: _KIND_FEATURES,
    Why.SHEDS_CARD: _KIND_FEATURES,
    Why.SMALLER_HAND: ("trade", "trade_with", "kind"),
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
    color = move.color or (move.card and move.card.color) or view.color
    plain = _plain_reason(bot, view, move)
    return Advice(move, (plain,) if plain else _weighed_reasons(bot, view, move), color)


def _plain_reason(bot: ExpertBot, view: View, move: Move) -> Why | None:
    """The reason for a move that a fixed rule decided. It is None if the network decided."""
    weighed = bot.candidates(view)
    if move.card and len(view.hand) == 1:
        return Why.GOES_OUT
    if move.action is Action.CHALLENGE:
        return Why.LIKELY_BLUFF
    if len(view.choices) == 1:
        return Why.ONLY_FIT if move.card else Why.NO_CHOICE
    if move.card and view.pending:
        return Why.PASSES_ON
    if (
        move.card
        and losing(view)
        and any(other.card and other.card.points < move.card.points for other in view.choices)
    ):
        return Why.SHEDS_POINTS
    if len(weighed) > 1:
        return None
    if view.pending:
        return Why.LIKELY_HONEST if not view.moves(Action.PLAY) else Why.SPARES_PARTNER
    return Why.RISKY_BLUFF if view.bluffing else Why.SPARES_PARTNER if view.rules.teams else Why.SHEDS_CARD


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
    score, *scores = bot.network.scores(situation, [ours, *move_features])
    theirs = move_features[scores.index(max(scores))]
    advantages = _advantages(reader, move, ours, theirs)
    without = [
        ours._replace(**{name: getattr(theirs, name) for name in _FEATURES[why]}) for why in advantages
    ]
    missed = {
        why: score - less
        for why, less in zip(advantages, bot.network.scores(situation, without), strict=True)
    }
    ranked = sorted((why for why in advantages if missed[why] > 0), key=lambda why: -missed[why])
    if not ranked:
        return (Why.CLOSE_CALL if move.card or move.color else Why.BETTER_CARDS,)
    return tuple(why for why in ranked[:2] if missed[why] > missed[ranked[0]] / 4)


def _advantages(reader: FeatureReader, move: Move, ours: MoveFeatures, theirs: MoveFeatures) -> list[Why]:
    view, card = reader.view, move.card
    color = move.color or (card and card.color) or view.color
    hits = card is not None and (card.penalty > 0 or card.rank in (Rank.SKIP, Rank.REVERSE))
    differs = ours.kind != theirs.kind
    by_kind = {
        Why.RUNS_OUT: ours.run == 4 > theirs.run,
        Why.STOPS_LEADER: hits and differs and view.counts[reader.following] <= 2,
        Why.KEEPS_WILD: ours.wilds + ours.fours > theirs.wilds + theirs.fours,
        Why.KEEPS_ACTION: ours.skips + ours.reverses + ours.twos
        > theirs.skips + theirs.reverses + theirs.twos,
        Why.PLAYS_AGAIN: hits and differs and reader.two_seats and bool(card and not card.penalty),
        Why.DELAYS_NEXT: hits and differs,
        Why.SHEDS_CARD: card is not None and not theirs.points,
    }
    short = ours.next_holds < theirs.next_holds
    drew = color in reader.knowledge.hands[reader.following].drew_on
    facts = {
        Why.SMALLER_HAND: ours.trade > max(5, theirs.trade),
        Why.NEXT_DREW: short and drew,
        Why.NEXT_SHORT: short and not drew,
        Why.SCARCE_COLOR: ours.unseen_color < theirs.unseen_color,
        Why.LONG_COLOR: not ours.behind and ours.length > theirs.length,
        Why.FOLLOWS_UP: ours.follow > theirs.follow and bool(card),
        Why.DROPS_STRAY: ours.loose < theirs.loose,
        Why.KEEPS_COLORS: ours.colors > theirs.colors,
    }
    # The reasons in `by_kind` all rest on the same features, so only the first that holds is kept.
    return [why for why, holds in by_kind.items() if holds][:1] + [
        why for why, holds in facts.items() if holds
    ]
