"""The features that the network sees. Each is a small whole number, which selects one row of weights.

The number in a feature's annotation says how many values it can take.
"""

from enum import IntEnum
from itertools import accumulate
from typing import Annotated, NamedTuple

from game.rules import Rules
from game.view import Phase

#: The feature for each number of cards, and for each number of seats.
COUNT_BUCKETS = [0, 0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 8, *[9] * 200]
SEAT_BUCKETS = [0, 0, 0, 1, 2, 3, 3, 4, 4, 4, 4]
PHASES = {Phase.PLAY: 0, Phase.DRAWN: 1, Phase.PENALTY: 2, Phase.COLOR: 3}
_STACKING = {"off": 0, "twos": 1, "same": 2, "mixed": 3, "rising": 4}
_WILD_FOUR = {"challenge": 0, "strict": 1, "free": 2}


class Kind(IntEnum):
    """The classic card that a card is most like, or a move with no card. `Special` tells the rest."""

    NUMBER = 0
    SKIP = 1
    REVERSE = 2
    TWO = 3
    WILD = 4
    FOUR = 5
    TRADE = 6
    DRAW = 7
    PASS = 8
    ACCEPT = 9
    COLOR = 10


class Special(IntEnum):
    NONE = 0
    SKIPS_ALL = 1
    FLIPS = 2
    SWEEPS = 3
    LOTTERY = 4
    DRAWS_TO_COLOR = 5
    HITS_ITSELF = 6
    DEFLECTS = 7


class Situation(NamedTuple):
    """The features that are the same for every move in a position."""

    seats: Annotated[int, 5]
    mine: Annotated[int, 10]
    following: Annotated[int, 10]
    beyond: Annotated[int, 8]
    previous: Annotated[int, 8]
    fewest: Annotated[int, 8]
    partner: Annotated[int, 7]
    lead: Annotated[int, 9]
    phase: Annotated[int, 4]
    pending: Annotated[int, 5]
    stacking: Annotated[int, 5]
    wild_four: Annotated[int, 3]
    drawing: Annotated[int, 4]
    seven_zero: Annotated[int, 2]
    could_play: Annotated[int, 2]
    unseen_wilds: Annotated[int, 6]
    unseen_twos: Annotated[int, 5]
    draws: Annotated[int, 6]
    #: The largest penalty in the deck.
    heaviest: Annotated[int, 6]
    same_number: Annotated[int, 2]
    finish_on: Annotated[int, 2]
    deflect: Annotated[int, 2]
    # How near this seat and the next are to being knocked out.
    room: Annotated[int, 6]
    next_room: Annotated[int, 6]
    # `pending` and `lead` again, in larger steps.
    large_pending: Annotated[int, 5]
    large_lead: Annotated[int, 7]
    #: How much of the next seat's hand is known.
    next_known: Annotated[int, 3]
    #: How strong the back of the draw pile's top card is.
    draw_back: Annotated[int, 4]
    # The chances that the next seat and the leader hold a wild.
    next_wild: Annotated[int, 7]
    leader_wild: Annotated[int, 7]
    # The shares of the unseen cards that are wilds, and colored action cards.
    wild_share: Annotated[int, 8]
    action_share: Annotated[int, 8]


class MoveFeatures(NamedTuple):
    """The features of one move. Most describe the hand and the color in force after it."""

    kind: Annotated[int, 11]
    points: Annotated[int, 5]
    bluff: Annotated[int, 2]
    # The wilds that it keeps.
    wilds: Annotated[int, 4]
    fours: Annotated[int, 3]
    # The other cards that it keeps.
    numbers: Annotated[int, 10]
    skips: Annotated[int, 4]
    reverses: Annotated[int, 4]
    twos: Annotated[int, 4]
    colors: Annotated[int, 5]
    #: Cards that share neither their color nor their rank with another card in the hand.
    loose: Annotated[int, 5]
    #: Action cards that are the only one of their color.
    strays: Annotated[int, 4]
    # How the color in force afterwards suits this hand.
    changed: Annotated[int, 2]
    #: How many cards of that color it holds, and how many fewer that is than of its longest color.
    length: Annotated[int, 6]
    behind: Annotated[int, 4]
    actions: Annotated[int, 4]
    left_behind: Annotated[int, 5]
    same_rank: Annotated[int, 4]
    follow: Annotated[int, 4]
    run: Annotated[int, 5]
    # How that color suits the other hands.
    next_holds: Annotated[int, 7]
    next_favors: Annotated[int, 3]
    leader_holds: Annotated[int, 8]
    partner_holds: Annotated[int, 7]
    unseen_color: Annotated[int, 7]
    unseen_rank: Annotated[int, 6]
    # What a 7 or a 0 trades the hand for.
    trade: Annotated[int, 10]
    trade_with: Annotated[int, 4]
    large_trade: Annotated[int, 10]
    trade_strength: Annotated[int, 8]
    # What the card does beyond its kind.
    special: Annotated[int, 8]
    penalty: Annotated[int, 6]
    knocks_out: Annotated[int, 2]
    #: How many cards go down besides the first.
    extra_cards: Annotated[int, 6]
    # The hand that it has afterwards, as far as it knows it: how many plays would empty it, its numbers to
    # finish on, its largest penalty, and its 7s and 0s.
    plays_left: Annotated[int, 12]
    finishers: Annotated[int, 4]
    largest_kept: Annotated[int, 6]
    trades_kept: Annotated[int, 4]
    # What the next seat could do then: play at all, hit back, or trade hands.
    next_plays: Annotated[int, 7]
    next_hits: Annotated[int, 7]
    next_trades: Annotated[int, 7]
    # How much stronger the backs are than the faces, in the leader's hand and in its own.
    leader_backs: Annotated[int, 8]
    own_backs: Annotated[int, 8]
    # The chances that the first of the others to move can play, has an action card to play, and can match
    # the rank in another color.
    first_plays: Annotated[int, 11]
    first_acts: Annotated[int, 7]
    first_switches: Annotated[int, 7]
    # For each of the next three to move: the size of its hand, together with the chance that it can play.
    first_threat: Annotated[int, 35]
    second_threat: Annotated[int, 35]
    third_threat: Annotated[int, 35]
    #: The chance that none of those three has to change the color.
    color_returns: Annotated[int, 7]
    # How many numbers and action cards it keeps of the color in force, and of each other color.
    shape: Annotated[int, 12]
    second_shape: Annotated[int, 12]
    third_shape: Annotated[int, 12]
    fourth_shape: Annotated[int, 12]
    # The numbers and the action cards of which it keeps two or more.
    number_pairs: Annotated[int, 4]
    action_pairs: Annotated[int, 3]
    # The share of the unseen cards on which it could play, and the share of those that fit now.
    covers: Annotated[int, 10]
    covers_replies: Annotated[int, 8]
    #: Of the other colors that it keeps, the least chance that the leader holds one.
    safest_color: Annotated[int, 8]


#: The value of `leader_backs` and `own_backs` when a Flip changes little.
EVEN_BACKS = 4
#: How many values each feature can take.
SITUATION_SIZES = Situation(*(hint.__metadata__[0] for hint in Situation.__annotations__.values()))
MOVE_SIZES = MoveFeatures(*(hint.__metadata__[0] for hint in MoveFeatures.__annotations__.values()))
#: The row of weights that holds each feature's value 0.
SITUATION_STARTS = tuple(accumulate(SITUATION_SIZES[:-1], initial=0))
MOVE_STARTS = tuple(accumulate(MOVE_SIZES[:-1], initial=sum(SITUATION_SIZES)))
ROWS = sum(SITUATION_SIZES) + sum(MOVE_SIZES)


def rule_features(rules: Rules) -> tuple[int, int, int]:
    """Return the features `stacking`, `wild_four` and `drawing`."""
    drawing = 3 if rules.draw_to_match else 2 if not rules.voluntary_draw else int(rules.force_play)
    return _STACKING[rules.stacking], _WILD_FOUR[rules.wild_four], drawing
