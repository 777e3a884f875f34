"""What the expert makes of a hand: its shape, its strength, and whether it can be played out in one go."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from game.bots.expert.card_sets import OF_COLOR, OF_RANK
from game.bots.expert.layout import Kind
from game.bots.plays import holds_up, hurts
from game.cards import Card, Color
from game.deck import Deck
from game.view import View

#: A longer chain of cards is not searched for.
LONGEST_RUN = 6


@cache
def kind_of(card: Card) -> Kind:
    if hurts(card):
        return Kind.TWO if card.color else Kind.FOUR
    if holds_up(card):
        return Kind.REVERSE if card.effect.reverses else Kind.SKIP
    return Kind.NUMBER if card.color else Kind.WILD


@cache
def strength_of(card: Card) -> int:
    """Rate a card: 0 a number, 1 an action card, 2 a plain wild or a large penalty, 3 another wild."""
    return 2 * (card.color is None) + holds_up(card) + (card.color is not None and card.penalty > 2)


def strength(cards: Iterable[Card | None], count: int, deck: Deck) -> float:
    """Rate a hand of `count` cards from `deck`. Those missing from `cards` count as average."""
    known = [strength_of(card) for card in cards if card]
    return sum(known) + (count - len(known)) * _average_strength(deck)


@cache
def _average_strength(deck: Deck) -> float:
    return sum(map(strength_of, deck.cards)) / deck.size


class RestOfHand:
    """The cards that a move leaves in the hand."""

    def __init__(self, cards: list[Card], deck: Deck) -> None:
        self.cards = cards
        self.kinds = kinds = [0] * 6
        self.lengths: dict[Color | None, int] = dict.fromkeys((*deck.colors, None), 0)
        self.actions = self.lengths.copy()
        self.ranks = ranks = Counter([card.rank for card in cards])
        #: The cards on which one of its colored cards could be played.
        self.covered = 0
        for card in cards:
            if card.color:
                self.covered |= OF_COLOR[card.color] | OF_RANK[card.rank]
            kind = kind_of(card)
            kinds[kind] += 1
            self.lengths[card.color] += 1
            self.actions[card.color] += kind > 0
        del self.lengths[None]
        self.longest = max(self.lengths.values())
        alone = [card for card in cards if card.color and self.lengths[card.color] == 1]
        loose = sum(ranks[card.rank] == 1 for card in alone)
        strays = sum(kind_of(card) > 0 for card in alone)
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
        #: How many of its numbers are not the first of their rank.
        self.repeats = sum(count - 1 for rank, count in ranks.items() if rank.isdigit())
        paired = [rank.isdigit() for rank, count in ranks.items() if count > 1 and not rank.wild]
        self._pairs = min(3, paired.count(True)), min(2, paired.count(False))
        self._shapes = {
            color: 3 * min(3, length - self.actions[color]) + min(2, self.actions[color])
            for color, length in self.lengths.items()
        }

    def shapes(self, in_force: Color) -> tuple[int, ...]:
        """Return the fields of `MoveFeatures` from `shape` to `action_pairs`."""
        others = [shape for color, shape in self._shapes.items() if color is not in_force]
        return self._shapes[in_force], *sorted(others, reverse=True), *self._pairs


def nearness_to_run(view: View, card: Card | None, color: Color, rest: RestOfHand) -> int:
    """Rate how near the hand is to being played out in one go. With two seats, actions keep the turn.

    4 means that `card` starts such a run, and 3 that the rest would run out on a suitable top card.
    Lower values mean that more cards are in the way. With more seats only Skip Alls make a run.
    """
    if len(view.seats_in) > 2:
        starts = card and card.effect.skips_all and len(rest.cards) <= LONGEST_RUN
        return 4 if card and starts and _runs_out_after(view, card, color, rest.cards) else 0
    plain = rest.kinds[Kind.NUMBER] + rest.kinds[Kind.WILD] - view.rules.same_number * rest.repeats
    if plain > 1:
        return max(0, 4 - plain)
    if view.rules.finish_on == "number" and not rest.kinds[Kind.NUMBER]:
        return 1
    if len(rest.cards) > LONGEST_RUN:
        return 2
    deflects = card and view.pending and card.effect.deflects
    if card and _keeps_turn(card) and not deflects and _runs_out_after(view, card, color, rest.cards):
        return 4
    return 3 if any(_runs_out_from(view, first, rest.cards) for first in set(rest.cards)) else 2


def _runs_out_after(view: View, top: Card, color: Color | None, cards: Sequence[Card]) -> bool:
    if len(cards) == 1 and top.effect.skips and view.rules.skip_finish and cards[0].number is not None:
        return True
    fit = view.deck.fitting(top, color) if color else view.deck.faces
    return any(_runs_out_from(view, card, cards) for card in set(cards) if card in fit)


def _runs_out_from(view: View, first: Card, cards: Sequence[Card]) -> bool:
    """Check whether all of `cards` can be played in a row, starting with `first`, which is one of them."""
    rest = list(cards)
    rest.remove(first)
    if first.number is not None:
        return not rest or (view.rules.same_number and all(card.rank is first.rank for card in rest))
    if not rest:
        return view.rules.finish_on == "any"
    again = _keeps_turn(first) if len(view.seats_in) == 2 else first.effect.skips_all
    return again and _runs_out_after(view, first, first.color, rest)


@cache
def _keeps_turn(card: Card) -> bool:
    """Check whether, with two seats, the card's player goes again and knows on which color."""
    effect = card.effect
    return holds_up(card) and not effect.lottery and not (effect.reverses and effect.penalty)
