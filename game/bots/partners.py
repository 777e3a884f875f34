"""How every level avoids hurting its partner."""

from game.cards import WILD, WILD_FOUR
from game.legal import answers_to
from game.moves import Move
from game.view import View

#: A seat with this many cards, or fewer, is about to go out.
NEARLY_OUT = 2


def considerate(view: View) -> list[Move]:
    """The View's choices, without those that hurt a partner needlessly. At least one is always left."""
    choices = view.choices
    if not view.rules.teams:
        return choices
    sparing = [move for move in choices if not burdens_partner(view, move)] or choices
    return [
        move
        for move in sparing
        if not _may_reach_partner(view, move) or not _has_harmless_alternative(view, move)
    ]


def burdens_partner(view: View, move: Move) -> bool:
    """Whether `move` is a 7 or a 0 that hands the partner a bigger hand."""
    partner, kept = view.partner, len(view.hand) - 1
    if partner is None or not kept or not _moves_hands(view, move):
        return False
    if move.target is None:
        return view.counts[view.after(partner, -1)] > view.counts[partner]
    return move.target == partner and kept > view.counts[partner]


def _moves_hands(view: View, move: Move) -> bool:
    return view.rules.seven_zero and move.card is not None and move.card.number in (0, 7)


def _may_reach_partner(view: View, move: Move) -> bool:
    """Whether the next rival could stack on `move`, and so pass the penalty on to the partner.

    If that rival is nearly out, the risk is worth taking, and the answer is False.
    """
    card, rules = move.card, view.rules
    if card is None or not card.penalty or rules.stacking == "off":
        return False
    if view.after(view.seat, 2) != view.partner or view.counts[view.after(view.seat)] <= NEARLY_OUT:
        return False
    return any(
        not 0 < rules.stack_limit < view.pending + card.penalty + answer.penalty
        for answer in answers_to(view.deck, rules, card, card, card.color or move.color)
    )


def _has_harmless_alternative(view: View, penalty: Move) -> bool:
    """Whether a card with no penalty can be played instead. A wild is too valuable to replace a +2."""
    return any(
        move.card
        and not move.card.penalty
        and not _moves_hands(view, move)
        and (move.card != WILD or penalty.card == WILD_FOUR)
        for move in view.legal
    )
