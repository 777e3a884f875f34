"""The features that the network sees. Each is a small whole number, which selects one row of weights."""

from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple


class Kind(IntEnum):
    """A card counts as the classic card that it is most like. `Special` tells the rest."""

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

    seats: int
    mine: int
    following: int
    beyond: int
    previous: int
    fewest: int
    partner: int
    lead: int
    phase: int
    pending: int
    stacking: int
    wild_four: int
    drawing: int
    seven_zero: int
    could_play: int
    unseen_wilds: int
    unseen_twos: int
    draws: int
    #: The largest penalty in the deck.
    heaviest: int
    same_number: int
    finish_on: int
    deflect: int
    # How near this seat and the next are to being knocked out.
    room: int
    next_room: int
    # `pending` and `lead` again, in larger steps.
    large_pending: int
    large_lead: int
    #: How much of the next seat's hand is known.
    next_known: int
    #: How strong the back of the draw pile's top card is.
    draw_back: int


class MoveFeatures(NamedTuple):
    """The features of one move. Most describe the hand and the color in force after it."""

    kind: int
    points: int
    bluff: int
    # The wilds that it keeps.
    wilds: int
    fours: int
    # The other cards that it keeps.
    numbers: int
    skips: int
    reverses: int
    twos: int
    colors: int
    #: Cards that share neither their color nor their rank with another card in the hand.
    loose: int
    #: Action cards that are the only one of their color.
    strays: int
    # How the color in force afterwards suits this hand.
    changed: int
    #: How many cards of that color it holds, and how many fewer that is than of its longest color.
    length: int
    behind: int
    actions: int
    left_behind: int
    same_rank: int
    follow: int
    run: int
    # How that color suits the other hands.
    next_holds: int
    next_favors: int
    leader_holds: int
    partner_holds: int
    unseen_color: int
    unseen_rank: int
    # What a 7 or a 0 trades the hand for.
    trade: int
    trade_with: int
    large_trade: int
    trade_strength: int
    # What the card does beyond its kind.
    special: int
    penalty: int
    knocks_out: int
    #: How many cards go down besides the first.
    extra_cards: int
    # The hand that it has afterwards, as far as it knows it: how many plays would empty it, its numbers to
    # finish on, its largest penalty, and its 7s and 0s.
    plays_left: int
    finishers: int
    largest_kept: int
    trades_kept: int
    # What the next seat could do then: play at all, hit back, or trade hands.
    next_plays: int
    next_hits: int
    next_trades: int
    # How much stronger the backs are than the faces, in the leader's hand and in its own.
    leader_backs: int
    own_backs: int


#: The value of `leader_backs` and `own_backs` when a Flip changes little.
EVEN_BACKS = 4
#: How many values each feature can take.
SITUATION_SIZES = Situation(
    *(5, 10, 10, 8, 8, 8, 7, 9, 4, 5, 5, 3, 4, 2, 2, 6, 5, 6), *(6, 2, 2, 2, 6, 6, 5, 7, 3, 4)
)
MOVE_SIZES = MoveFeatures(
    *(11, 5, 2, 4, 3, 10, 4, 4, 4, 5, 5, 4, 2, 6, 4, 4, 5, 4, 4, 5, 7, 3, 8, 7, 7, 6, 10, 4),
    *(10, 8, 8, 6, 2, 6, 12, 4, 6, 4, 7, 7, 7, 8, 8),
)
#: The row of weights that holds each feature's value 0.
SITUATION_STARTS = tuple(accumulate(SITUATION_SIZES[:-1], initial=0))
MOVE_STARTS = tuple(accumulate(MOVE_SIZES[:-1], initial=sum(SITUATION_SIZES)))
ROWS = sum(SITUATION_SIZES) + sum(MOVE_SIZES)
