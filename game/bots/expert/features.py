"""A position and each move in it, as the network sees them.

Each feature is a small whole number, which selects one row of weights. The card counts that appear here
are those of the classic deck, on which the network was trained.
"""

from collections import Counter
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

from game.bots.expert.knowledge import Knowledge
from game.cards import WILD, WILD_FOUR, Card, Color, Rank
from game.deck import CLASSIC
from game.moves import Action, Move
from game.view import Phase, View


class Kind(IntEnum):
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


#: How many values each feature can take.
SITUATION_SIZES = Situation(5, 10, 10, 8, 8, 8, 7, 9, 4, 5, 4, 3, 4, 2, 2, 6, 5, 6)
MOVE_SIZES = MoveFeatures(
    11, 5, 2, 4, 3, 10, 4, 4, 4, 5, 5, 4, 2, 6, 4, 4, 5, 4, 4, 5, 7, 3, 8, 7, 7, 6, 10, 4
)
#: The row of weights that holds each feature's value 0.
SITUATION_STARTS = tuple(accumulate(SITUATION_SIZES[:-1], initial=0))
MOVE_STARTS = tuple(accumulate(MOVE_SIZES[:-1], initial=sum(SITUATION_SIZES)))
ROWS = sum(SITUATION_SIZES) + sum(MOVE_SIZES)

_COUNT_BUCKETS = [0, 0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 8, *[9] * 100]
_SEAT_BUCKETS = [0, 0, 0, 1, 2, 3, 3, 4, 4, 4, 4]
_ACTION_KINDS = {Rank.SKIP: 1, Rank.REVERSE: 2, Rank.DRAW_TWO: 3, Rank.WILD: 4, Rank.WILD_FOUR: 5}
_KINDS = {card: _ACTION_KINDS.get(card.rank, 0) for card in CLASSIC.faces}
_POINT_BUCKETS = {
    card: 1 + (card.points > 2) + (card.points > 6) + (card.points > 9) for card in CLASSIC.faces
}
_CARDLESS_KINDS = {
    Action.DRAW: Kind.DRAW,
    Action.PASS: Kind.PASS,
    Action.ACCEPT: Kind.ACCEPT,
    Action.COLOR: Kind.COLOR,
}
_PHASES = {Phase.PLAY: 0, Phase.DRAWN: 1, Phase.PENALTY: 2, Phase.COLOR: 3}
_STACKING = {"off": 0, "twos": 1, "same": 2, "mixed": 3}
_WILD_FOUR = {"challenge": 0, "strict": 1, "free": 2}
#: A longer chain of cards is not searched for.
_LONGEST_RUN = 6


def _chance_bucket(chance: float) -> int:
    return 0 if chance == 0 else min(6, 1 + int(chance * 6))


class _RestOfHand:
    """The hand without one of its cards."""

    def __init__(self, cards: list[Card]) -> None:
        self.cards = cards
        self.kinds = kinds = [0] * 6
        self.lengths: dict[Color | None, int] = dict.fromkeys((*CLASSIC.colors, None), 0)
        self.actions = self.lengths.copy()
        self.ranks = ranks = [card.rank for card in cards]
        for card in cards:
            kinds[_KINDS[card]] += 1
            self.lengths[card.color] += 1
            self.actions[card.color] += _KINDS[card] > 0
        del self.lengths[None]
        self.longest = max(self.lengths.values())
        alone = [card for card in cards if card.color and self.lengths[card.color] == 1]
        loose = sum(ranks.count(card.rank) == 1 for card in alone)
        strays = sum(_KINDS[card] > 0 for card in alone)
        numbers, skips, reverses, twos, wilds, fours = kinds
        self.kept = (
            min(wilds, 3),
            min(fours, 2),
            min(numbers, 9),
            min(skips, 3),
            min(reverses, 3),
            min(twos, 3),
            sum(map(bool, self.lengths.values())),
            min(loose, 4),
            min(strays, 3),
        )


class FeatureReader:
    """Works out the features of one position, from what one seat knows."""

    def __init__(self, view: View, knowledge: Knowledge) -> None:
        self.view = view
        self.knowledge = knowledge
        self.two_seats = len(view.counts) == 2
        self.following, self.partner = view.after(view.seat), view.partner
        rivals = [view.after(view.seat, step) for step in range(1, len(view.counts))]
        self.leader = min((seat for seat in rivals if seat != self.partner), key=view.counts.__getitem__)
        seen = view.discards + view.hand
        self._seen_colors = Counter([card.color for card in seen])
        self._seen_ranks = Counter([card.rank for card in seen])
        self._unseen = max(1, CLASSIC.size - len(seen))
        self._rests: dict[Card | None, _RestOfHand] = {}
        self._colors: dict[Color, tuple[int, int, int, int, int]] = {}

    def share(self, color: Color) -> float:
        """The fraction of the cards unseen by this seat that have `color`."""
        return (25 - self._seen_colors[color]) / self._unseen

    def holds(self, seat: int, color: Color) -> float:
        return self.knowledge.hands[seat].chance_of(color, self.share(color))

    def situation(self) -> Situation:
        view, rules = self.view, self.view.rules
        counts, mine = view.counts, len(view.hand)
        return Situation(
            _SEAT_BUCKETS[len(counts)],
            _COUNT_BUCKETS[mine],
            _COUNT_BUCKETS[counts[self.following]],
            0 if self.two_seats else 1 + min(_COUNT_BUCKETS[counts[view.after(view.seat, 2)]], 6),
            0 if self.two_seats else 1 + min(_COUNT_BUCKETS[counts[view.after(view.seat, -1)]], 6),
            min(_COUNT_BUCKETS[counts[self.leader]], 7),
            0 if self.partner is None else min(counts[self.partner], 6),
            4 + max(-4, min(4, counts[self.leader] - mine)),
            _PHASES[view.phase],
            min(view.pending // 2, 4),
            _STACKING[rules.stacking],
            _WILD_FOUR[rules.wild_four],
            3 if rules.draw_to_match else 2 if not rules.voluntary_draw else int(rules.force_play),
            int(rules.seven_zero),
            int(view.legal[0].card is not None),
            max(0, 5 - self._seen_colors[None]),
            max(0, 8 - self._seen_ranks[Rank.DRAW_TWO]) // 2,
            min(self.knowledge.draws[view.seat] // 3, 5),
        )

    def move_features(self, move: Move) -> MoveFeatures:
        view, card = self.view, move.card
        rest = self._rest(card)
        color = move.color or (card and card.color) or view.color or CLASSIC.colors[0]
        kind = _KINDS[card] if card else _CARDLESS_KINDS[move.action]
        trade = trade_with = 0
        if card and kind == Kind.NUMBER and view.rules.seven_zero and card.number in (0, 7):
            source = view.after(view.seat, -1) if move.target is None else move.target
            kind, trade = Kind.TRADE, 5 + max(-4, min(4, len(rest.cards) - view.counts[source]))
            trade_with = 3 if source == self.partner else 1 + (source == self.leader)
        top = card or view.top
        changed = color is not view.color
        fit = CLASSIC.fitting(top, color)
        return MoveFeatures(
            kind,
            _POINT_BUCKETS[card] if card else 0,
            int(view.bluffing and card == WILD_FOUR),
            *rest.kept,
            int(changed),
            min(rest.lengths[color], 5),
            min(rest.longest - rest.lengths[color], 3),
            min(rest.actions[color], 3),
            1 + min(rest.lengths[view.color], 3) if changed and view.color else 0,
            min(rest.ranks.count(top.rank), 3) if top.color else 0,
            min(sum([kept in fit for kept in rest.cards if kept.color]), 3),
            self._run(card, color, rest),
            *self._other_hands(color),
            min(5, max(0, 8 - 4 * (top.rank is Rank.ZERO) - self._seen_ranks[top.rank] - 2))
            if top.color
            else 0,
            trade,
            trade_with,
        )

    def _rest(self, card: Card | None) -> _RestOfHand:
        if card not in self._rests:
            cards = list(self.view.hand)
            if card:
                cards.remove(card)
            self._rests[card] = _RestOfHand(cards)
        return self._rests[card]

    def _other_hands(self, color: Color) -> tuple[int, int, int, int, int]:
        if color not in self._colors:
            favors = self.knowledge.hands[self.following].favors
            self._colors[color] = (
                _chance_bucket(self.holds(self.following, color)),
                0 if favors is None else 1 + (favors is color),
                0 if self.leader == self.following else 1 + _chance_bucket(self.holds(self.leader, color)),
                0 if self.partner is None else 1 + min(5, _chance_bucket(self.holds(self.partner, color))),
                max(0, min(6, int((self.share(color) - 0.125) * 33))),
            )
        return self._colors[color]

    def _run(self, card: Card | None, color: Color, rest: _RestOfHand) -> int:
        """How near the hand is to being played out in one go. With two seats, action cards keep the turn.

        4 means that `card` starts such a run, and 3 that the rest would run out on a suitable top card.
        Lower values mean that more cards are in the way.
        """
        if not self.two_seats:
            return 0
        plain = rest.kinds[Kind.NUMBER] + rest.kinds[Kind.WILD]
        if plain > 1:
            return max(0, 4 - plain)
        if len(rest.cards) > _LONGEST_RUN:
            return 2
        if card and _keeps_turn(card) and self._runs_out(card, color, rest.cards):
            return 4
        return 3 if any(self._runs_out(first, first.color, rest.cards, True) for first in rest.cards) else 2

    def _runs_out(self, top: Card, color: Color | None, cards: list[Card], held: bool = False) -> bool:
        """Whether all of `cards` can be played in a row after `top`. If `held`, `top` is one of them."""
        if held:
            cards = cards.copy()
            cards.remove(top)
            if not cards or not _keeps_turn(top):
                return not cards
        if len(cards) == 1 and top.rank is Rank.SKIP and self.view.rules.skip_finish and not _KINDS[cards[0]]:
            return True
        fit = CLASSIC.fitting(top, color) if color else CLASSIC.faces
        return any(self._runs_out(card, card.color, cards, True) for card in set(cards) if card in fit)


def _keeps_turn(card: Card) -> bool:
    return card != WILD and _KINDS[card] != Kind.NUMBER
