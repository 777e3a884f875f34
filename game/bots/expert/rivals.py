"""The features that say how the top card suits the other seats, in the order in which they then move."""

from game.bots.expert.card_sets import COLORED_ACTIONS, OF_COLOR, OF_RANK, fitting
from game.bots.expert.knowledge import Knowledge
from game.bots.expert.odds import Odds, chance_bucket
from game.bots.plays import cards_drawn, holds_up
from game.cards import Card, Color
from game.view import View

#: How many of the other seats are looked at.
WATCHED = 3


def rival_features(
    view: View, knowledge: Knowledge, odds: Odds, card: Card | None, top: Card, color: Color
) -> tuple[int, ...]:
    """The fields of `MoveFeatures` from `first_plays` to `color_returns`, once `card` has been played."""
    fit, victim = fitting(top, color), view.after(view.seat)
    order, drawn = _order_after(view, card), cards_drawn(card) if card else 0
    threats, color_returns = [0] * WATCHED, 1.0
    for place, seat in enumerate(order):
        hand, extra = knowledge.hands[seat], drawn if seat == victim else 0
        plays = odds.holds(hand, fit)
        color_returns *= min(1.0, odds.holds(hand, OF_COLOR[color]) + 1 - plays)
        if extra:
            plays = 1 - (1 - plays) * (1 - odds.count(fit) / odds.unseen) ** extra
        threats[place] = 7 * min(4, view.counts[seat] + extra) + chance_bucket(plays)
        if place == 0:
            switches = odds.holds(hand, OF_RANK[top.rank] & ~OF_COLOR[color]) if top.color else 0
            acts = odds.holds(hand, fit & COLORED_ACTIONS)
            first = (chance_bucket(plays, 10), chance_bucket(acts), chance_bucket(2 * switches))
    return (*first, *threats, chance_bucket(color_returns))


def _order_after(view: View, card: Card | None) -> list[int]:
    seats = len(view.counts) - len(view.out)
    steps = list(range(1, min(seats, WATCHED + 2)))
    if card and card.effect.reverses:
        steps = [-step for step in steps]
    elif card and holds_up(card):
        steps.append(steps.pop(0))
    return [view.after(view.seat, step) for step in steps[:WATCHED]]
