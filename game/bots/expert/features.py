"""Reads a position, and each move in it, into the features that `layout` lists."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from game.bots.expert.hands import RestOfHand, kind_of, nearness_to_run, strength_of
from game.bots.expert.knowledge import Knowledge
from game.bots.expert.layout import Kind, MoveFeatures, Situation
from game.bots.expert.outlook import Outlook, centered, chance_bucket, penalty_bucket
from game.bots.plays import color_after, rest_after, room, trade_source
from game.cards import Color, Rank
from game.deck import Deck
from game.moves import Action, Move
from game.view import Phase, View

_COUNT_BUCKETS = [0, 0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 8, *[9] * 200]
_SEAT_BUCKETS = [0, 0, 0, 1, 2, 3, 3, 4, 4, 4, 4]
_CARDLESS_KINDS = {
    Action.DRAW: Kind.DRAW,
    Action.PASS: Kind.PASS,
    Action.ACCEPT: Kind.ACCEPT,
    Action.COLOR: Kind.COLOR,
}
_PHASES = {Phase.PLAY: 0, Phase.DRAWN: 1, Phase.PENALTY: 2, Phase.COLOR: 3}
_STACKING = {"off": 0, "twos": 1, "same": 2, "mixed": 3, "rising": 4}
_WILD_FOUR = {"challenge": 0, "strict": 1, "free": 2}


class _Census(NamedTuple):
    """How many cards a deck has of each color and rank."""

    colors: Counter[Color | None]
    ranks: Counter[Rank]
    colored_penalties: set[Rank]
    largest_penalty: int


@cache
def _census(deck: Deck) -> _Census:
    return _Census(
        Counter(card.color for card in deck.cards),
        Counter(card.rank for card in deck.cards),
        {card.rank for card in deck.faces if kind_of(card) is Kind.TWO},
        max(card.penalty for card in deck.faces),
    )


class FeatureReader:
    """Works out the features of one position, from what one seat knows."""

    def __init__(self, view: View, knowledge: Knowledge) -> None:
        self.view = view
        self.knowledge = knowledge
        self._deck, self._seats = view.deck, len(view.seats_in)
        self.two_seats = self._seats == 2
        self.following, self.partner = view.after(view.seat), view.partner
        rivals = [view.after(view.seat, step) for step in range(1, self._seats)]
        self.leader = min((seat for seat in rivals if seat != self.partner), key=view.counts.__getitem__)
        seen = view.discards + view.hand
        self._census = _census(self._deck)
        self._seen_colors = Counter([card.color for card in seen])
        self._seen_ranks = Counter([card.rank for card in seen])
        self._unseen = max(1, self._deck.size - len(seen))
        self._outlook = Outlook(view, knowledge, self.leader)
        self._rests: dict[object, RestOfHand] = {}
        self._colors: dict[Color, tuple[int, int, int, int, int]] = {}

    def share(self, color: Color) -> float:
        """The fraction of the cards unseen by this seat that have `color`."""
        return (self._census.colors[color] - self._seen_colors[color]) / self._unseen

    def holds(self, seat: int, color: Color) -> float:
        return self.knowledge.hands[seat].chance_of(color, self.share(color))

    def situation(self) -> Situation:
        view, rules = self.view, self.view.rules
        counts, mine = view.counts, len(view.hand)
        next_hand = self.knowledge.hands[self.following]
        return Situation(
            _SEAT_BUCKETS[self._seats],
            _COUNT_BUCKETS[mine],
            _COUNT_BUCKETS[counts[self.following]],
            0 if self.two_seats else 1 + min(_COUNT_BUCKETS[counts[view.after(view.seat, 2)]], 6),
            0 if self.two_seats else 1 + min(_COUNT_BUCKETS[counts[view.after(view.seat, -1)]], 6),
            min(_COUNT_BUCKETS[counts[self.leader]], 7),
            0 if self.partner is None else min(counts[self.partner], 6),
            centered(counts[self.leader] - mine, 4),
            _PHASES[view.phase],
            min(view.pending // 2, 4),
            _STACKING[rules.stacking],
            _WILD_FOUR[rules.wild_four],
            3 if rules.draw_to_match else 2 if not rules.voluntary_draw else int(rules.force_play),
            int(rules.seven_zero),
            int(view.legal[0].card is not None),
            max(0, min(5, self._census.colors[None] - self._seen_colors[None] - 3)),
            min(4, sum(map(self._unseen_of, self._census.colored_penalties)) // 2),
            min(self.knowledge.draws[view.seat] // 3, 5),
            penalty_bucket(self._census.largest_penalty),
            int(rules.same_number),
            int(rules.finish_on == "number"),
            int(rules.deflect),
            min(room(view, view.seat) // 4, 5),
            min(room(view, self.following) // 4, 5),
            min(view.pending // 5, 4),
            centered((counts[self.leader] - mine) / 5, 3),
            bool(next_hand.known) + (len(next_hand.known) > next_hand.unknown),
            strength_of(view.draw_back) if view.draw_back else 0,
        )

    def move_features(self, move: Move) -> MoveFeatures:
        view, card = self.view, move.card
        rest = self._rest(move)
        color = color_after(view, move) or view.color or self._deck.colors[0]
        kind = kind_of(card) if card else _CARDLESS_KINDS[move.action]
        trade = trade_with = 0
        if (source := trade_source(view, move)) is not None:
            kind, trade = Kind.TRADE, 1 + centered(len(rest.cards) - view.counts[source], 4)
            trade_with = 3 if source == self.partner else 1 + (source == self.leader)
        top = move.cards[-1] if card else view.top
        changed = color is not view.color
        fit = self._deck.fitting(top, color)
        return MoveFeatures(
            kind,
            1 + (card.points > 2) + (card.points > 6) + (card.points > 9) if card else 0,
            int(card is not None and view.would_bluff(card)),
            *rest.kept,
            int(changed),
            min(rest.lengths[color], 5),
            min(rest.longest - rest.lengths[color], 3),
            min(rest.actions[color], 3),
            1 + min(rest.lengths[view.color], 3) if changed and view.color else 0,
            min(rest.ranks[top.rank], 3) if top.color else 0,
            min(sum([kept in fit for kept in rest.cards if kept.color]), 3),
            nearness_to_run(view, card, color, rest),
            *self._other_hands(color),
            min(5, max(0, self._unseen_of(top.rank) - 2)) if top.color else 0,
            trade,
            trade_with,
            *self._outlook.features(move, rest),
        )

    def _unseen_of(self, rank: Rank) -> int:
        return self._census.ranks[rank] - self._seen_ranks[rank]

    def _rest(self, move: Move) -> RestOfHand:
        key = tuple(sorted(move.cards, key=str)) if move.more else move.card
        if key not in self._rests:
            self._rests[key] = RestOfHand(rest_after(self.view, move), self._deck)
        return self._rests[key]

    def _other_hands(self, color: Color) -> tuple[int, int, int, int, int]:
        if color not in self._colors:
            favors = self.knowledge.hands[self.following].favors
            self._colors[color] = (
                chance_bucket(self.holds(self.following, color)),
                0 if favors is None else 1 + (favors is color),
                0 if self.leader == self.following else 1 + chance_bucket(self.holds(self.leader, color)),
                0 if self.partner is None else 1 + min(5, chance_bucket(self.holds(self.partner, color))),
                max(0, min(6, int((self.share(color) - 0.125) * 33))),
            )
        return self._colors[color]
