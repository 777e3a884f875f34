"""The reasons that can be given for a move, and how to find those that favor it over another."""

from enum import Enum, auto

from game.bots.expert.features import FeatureReader
from game.bots.expert.layout import EVEN_BACKS, MoveFeatures
from game.bots.expert.network import Network
from game.bots.plays import color_after, hits_itself, holds_up, hurts, rest_after, trade_source
from game.moves import Move
from game.view import View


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
    KEEPS_PENALTY = auto()
    MAKES_DRAW = auto()
    AVOIDS_TRADE = auto()
    AVOIDS_FLIP = auto()
    EVEN_CHOICE = auto()


#: The features of a move that each reason stands for.
_KIND_FEATURES = (
    *("kind", "special", "penalty", "points", "bluff"),
    *("numbers", "skips", "reverses", "twos", "wilds", "fours", "largest_kept"),
)
_SHAPES = ("shape", "second_shape", "third_shape", "fourth_shape")
_THREATS = ("first_threat", "second_threat", "third_threat")
_NEXT_PLAYS = ("next_holds", "next_favors", "next_plays", "first_plays", "first_threat")
_FEATURES = {
    Why.RUNS_OUT: ("run", *_KIND_FEATURES),
    Why.KEEPS_WILD: _KIND_FEATURES,
    Why.KEEPS_ACTION: _KIND_FEATURES,
    Why.STOPS_LEADER: (*_KIND_FEATURES, *_THREATS),
    Why.PLAYS_AGAIN: _KIND_FEATURES,
    Why.DELAYS_NEXT: (*_KIND_FEATURES, *_THREATS),
    Why.SHEDS_CARD: _KIND_FEATURES,
    Why.BETTER_CARDS: _KIND_FEATURES,
    Why.KEEPS_PENALTY: _KIND_FEATURES,
    Why.MAKES_DRAW: _KIND_FEATURES,
    Why.AVOIDS_FLIP: ("leader_backs", "own_backs", *_KIND_FEATURES),
    Why.AVOIDS_TRADE: ("trade", "large_trade", "trade_with", "kind", "plays_left"),
    Why.SMALLER_HAND: ("trade", "large_trade", "trade_with", "kind", "plays_left"),
    Why.WEAKER_BACKS: ("leader_backs", "next_hits"),
    Why.STRONGER_BACKS: ("own_backs",),
    Why.THREATENS_KNOCKOUT: ("knocks_out", "penalty"),
    Why.SHEDS_MORE: ("extra_cards", "plays_left", "numbers", "run"),
    Why.NEXT_STUCK: (*_NEXT_PLAYS, "next_hits"),
    Why.NEXT_DREW: _NEXT_PLAYS,
    Why.NEXT_SHORT: _NEXT_PLAYS,
    Why.SCARCE_COLOR: ("unseen_color", "unseen_rank", "first_plays", "first_switches"),
    Why.LONG_COLOR: ("length", "behind", "actions", "left_behind", "changed", *_SHAPES),
    Why.FOLLOWS_UP: ("follow", "same_rank", "covers_replies"),
    Why.DROPS_STRAY: ("loose", "strays", "number_pairs", "action_pairs"),
    Why.KEEPS_COLORS: ("colors", "covers"),
}


def contrast(reader: FeatureReader, network: Network, move: Move, other: Move) -> tuple[Why, ...]:
    """Return at most two advantages of `move` over `other`, for which the network prefers it.

    Each advantage is taken away in turn. Those whose loss lowers the score most are the reasons.
    """
    ours, theirs = reader.move_features(move), reader.move_features(other)
    advantages = _advantages(reader, move, other, ours, theirs)
    without = [
        ours._replace(**{name: getattr(theirs, name) for name in _FEATURES[why]}) for why in advantages
    ]
    score, *lesser = network.scores(reader.situation(), [ours, *without])
    missed = {why: score - less for why, less in zip(advantages, lesser, strict=True)}
    ranked = sorted((why for why in advantages if missed[why] > 0), key=lambda why: -missed[why])
    return tuple(why for why in ranked[:2] if missed[why] > missed[ranked[0]] / 4)


def _advantages(
    reader: FeatureReader, move: Move, other: Move, ours: MoveFeatures, theirs: MoveFeatures
) -> list[Why]:
    view = reader.view
    sheds = move.card is not None and other.card is None
    # The cards that it holds now say nothing about the hand that a Flip or a trade leaves.
    if _flips(move) and _flips(other):
        return []
    if _flips(move):
        weaker, stronger = ours.leader_backs < EVEN_BACKS, ours.own_backs > EVEN_BACKS
        return _true({Why.WEAKER_BACKS: weaker, Why.STRONGER_BACKS: stronger, Why.SHEDS_CARD: sheds})
    smaller = _cards_left(view, move) < _cards_left(view, other)
    if trade_source(view, move) is not None:
        return _true({Why.SMALLER_HAND: smaller})
    if trade_source(view, other) is not None:
        return _true({Why.AVOIDS_TRADE: smaller})
    if _flips(other):
        return _true({Why.AVOIDS_FLIP: theirs.leader_backs > EVEN_BACKS or theirs.own_backs < EVEN_BACKS})
    # These all rest on the same features, so only the first that holds is kept.
    found = _true(_by_kind(reader, move, other, ours, theirs))[:1]
    if bool(move.card) != bool(other.card):
        return found
    # What a seat drew on is only a clue, for it may have drawn by choice.
    sure = not reader.knowledge.hands[reader.following].unknown
    facts = {
        Why.THREATENS_KNOCKOUT: ours.knocks_out > theirs.knocks_out,
        Why.SHEDS_MORE: smaller,
        Why.DROPS_STRAY: ours.loose < theirs.loose and _drops_stray(view, move) > _drops_stray(view, other),
        Why.KEEPS_COLORS: ours.colors > theirs.colors,
        Why.FOLLOWS_UP: ours.follow > theirs.follow and bool(move.card),
        Why.NEXT_STUCK: sure
        and not _holds_up_another(view, move)
        and ours.next_plays == 0 < theirs.next_plays,
    }
    color = color_after(view, move)
    if color and color_after(view, other) not in (None, color):
        short = ours.next_holds < theirs.next_holds
        drew_on = reader.knowledge.hands[reader.following].drew_on
        drew = color in drew_on and color_after(view, other) not in drew_on
        facts |= {
            Why.NEXT_DREW: short and drew,
            Why.NEXT_SHORT: short and not drew,
            Why.SCARCE_COLOR: ours.unseen_color < theirs.unseen_color,
            Why.LONG_COLOR: not ours.behind and theirs.behind > 0 and ours.length > theirs.length,
        }
    return found + _true(facts)


def _by_kind(
    reader: FeatureReader, move: Move, other: Move, ours: MoveFeatures, theirs: MoveFeatures
) -> dict[Why, bool]:
    view = reader.view
    delays = _holds_up_another(view, move) and not _holds_up_another(view, other)
    again = move.card is not None and (move.card.effect.skips_all or (reader.two_seats and not _hurts(move)))
    return {
        Why.RUNS_OUT: ours.run == 4 > theirs.run,
        Why.STOPS_LEADER: delays and view.counts[reader.following] <= 2,
        Why.KEEPS_WILD: _is_wild(other) and not _is_wild(move),
        Why.KEEPS_ACTION: _holds_up_another(view, other)
        and not _holds_up_another(view, move)
        and not _is_wild(other),
        Why.PLAYS_AGAIN: delays and again,
        Why.DELAYS_NEXT: delays,
        Why.MAKES_DRAW: _holds_up_another(view, move) and _hurts(move) and not _hurts(other),
        Why.KEEPS_PENALTY: _hurts(other) and not _hurts(move),
        Why.SHEDS_CARD: move.card is not None and other.card is None,
        Why.BETTER_CARDS: move.card is None and other.card is not None,
    }


def _flips(move: Move) -> bool:
    return move.card is not None and move.card.effect.flips


def _is_wild(move: Move) -> bool:
    return move.card is not None and move.card.color is None


def _hurts(move: Move) -> bool:
    return move.card is not None and hurts(move.card)


def _holds_up_another(view: View, move: Move) -> bool:
    return move.card is not None and holds_up(move.card) and not hits_itself(view, move)


def _drops_stray(view: View, move: Move) -> bool:
    card = move.card
    if card is None or card.color is None:
        return False
    return not any(kept.color is card.color or kept.rank is card.rank for kept in rest_after(view, move))


def _cards_left(view: View, move: Move) -> int:
    source = trade_source(view, move)
    return len(rest_after(view, move)) if source is None else view.counts[source]


def _true(claims: dict[Why, bool]) -> list[Why]:
    return [why for why, holds in claims.items() if holds]
