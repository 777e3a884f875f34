"""A careful player: it follows its commonest color, saves its wilds, and hits whoever is about to go out."""

from game.bots.base import HouseBot
from game.bots.partners import NEARLY_OUT, burdens_partner
from game.bots.plays import color_after, holds_up, hurts, knocks_out, rest_after, trade_source
from game.bots.sense import sensible
from game.cards import Card, Color
from game.moves import Action, Move
from game.view import View

# Each move gets a score. Drawing, passing and accepting score 0.
_SHEDDING = 20.0
#: For each card after the first that a move gets rid of.
_SHEDDING_MORE = 8.0
_KNOCKING_OUT = 40.0
#: For a hand that is left with no number, where only a number can finish.
_STRANDED = -18.0
_WINNING = 1000.0
#: How often it bluffs when that would stop a rival, and how often it supposes that others do.
_BLUFFS = 0.15


class NormalBot(HouseBot):
    forgets = 0.12
    notices = 0.65

    def choose(self, view: View) -> Move:
        # The noise only breaks ties, so that it has no favorite color or seat.
        return max(sensible(view), key=lambda move: self._score(view, move) + self.rng.random() / 100)

    def jump(self, view: View) -> Move | None:
        if not view.choices:
            return None
        move = self.choose(view)
        return move if self._score(view, move) > 0 and not burdens_partner(view, move) else None

    def _score(self, view: View, move: Move) -> float:
        if move.action is Action.CHALLENGE:
            # A challenge pays if about one +4 in three is a bluff. The threshold varies, to be unpredictable.
            return _bluff_odds(view) - self.rng.uniform(0.25, 0.65)
        if move.action is Action.COLOR:
            if view.top.effect.lottery:
                # The color of which it has seen the fewest cards is likely to come soonest.
                return -sum(card.color is move.color for card in view.hand + view.discards)
            return _color_score(list(view.hand), move.color)
        if move.card is None:
            return 0.0
        rest = rest_after(view, move)
        if not rest:
            return _WINNING
        if view.would_bluff(move.card) and not self._dares_to_bluff(view, move):
            return -_SHEDDING
        if (source := trade_source(view, move)) is not None:
            return _SHEDDING + _trade_score(view, source, len(rest))
        color = color_after(view, move)
        stranded = view.rules.finish_on == "number" and all(card.number is None for card in rest)
        return (
            _SHEDDING
            + _color_score(rest, color)
            + _points_score(view, move.card)
            + _effect_score(view, move.card, rest)
            + _open_hands_score(view, color)
            + _SHEDDING_MORE * (len(view.hand) - len(rest) - 1)
            + _KNOCKING_OUT * knocks_out(view, move)
            + _STRANDED * stranded
        )

    def _dares_to_bluff(self, view: View, move: Move) -> bool:
        """Decide whether to bluff. Only the +4's best color is tried, so the chance applies once."""
        best = max(view.deck.colors, key=lambda color: _color_score(list(view.hand), color))
        return (
            move.color is best
            and _is_rival_nearly_out(view, view.after(view.seat))
            and self.rng.random() < _BLUFFS
        )


def _color_score(hand: list[Card], color: Color | None) -> float:
    return 2.0 * min(sum(card.color is color for card in hand), 5) if color else 0.0


def _open_hands_score(view: View, color: Color | None) -> float:
    """Score a color higher if the partner is seen to hold it, and lower if the next seat is."""
    if not view.open_hands or color is None:
        return 0.0

    def shows(seat: int | None) -> bool:
        return seat is not None and any(card and card.color is color for card in view.open_hands[seat])

    return 3.0 * shows(view.partner) - 5.0 * shows(view.after(view.seat))


def _is_rival_nearly_out(view: View, seat: int) -> bool:
    return seat != view.partner and view.counts[seat] <= NEARLY_OUT


def _points_score(view: View, card: Card) -> float:
    """Score costly cards higher, so that they go first. Wilds score low, to be kept for last."""
    if card.color is None:
        return -13.0 if hurts(card) else -12.0
    near_end = any(_is_rival_nearly_out(view, seat) for seat in view.seats_in if seat != view.seat)
    return view.deck.points([card]) / (5 if near_end else 10)


def _effect_score(view: View, card: Card, rest: list[Card]) -> float:
    """Score what the card does to the others. Partners sit opposite, so a neighbor is a rival."""
    if not holds_up(card):
        return 0.0
    following, previous = view.after(view.seat), view.after(view.seat, -1)
    if card.effect.skips_all or (following == previous and not hurts(card)):
        # It plays again, which is worth something only with a card to follow.
        finish = view.rules.skip_finish and card.effect.skips and len(rest) == 1
        if any(
            kept in view.deck.fitting(card, card.color) or (finish and kept.number is not None)
            for kept in rest
        ):
            return 30.0 if len(rest) == 1 else 10.0
        return -3.0
    if card.effect.reverses:
        if card.penalty:
            return 20.0 * _is_rival_nearly_out(view, previous)
        return 15.0 * (_is_rival_nearly_out(view, following) - _is_rival_nearly_out(view, previous))
    if _is_rival_nearly_out(view, following):
        return 20.0
    partner_next = view.after(view.seat, 2) == view.partner
    return 4.0 if partner_next else -2.0


def _trade_score(view: View, source: int, kept: int) -> float:
    """Score trading the bot's `kept` cards for the hand of `source`."""
    if source == view.partner:
        return 0.0
    return 5.0 * (kept - view.counts[source]) - (_SHEDDING if kept == 1 < view.counts[source] else 0)


def _bluff_odds(view: View) -> float:
    """Estimate the chance that the top card is a bluff. It grows with the size of its player's hand."""
    honest = (1 - 1 / len(view.deck.colors)) ** view.counts[view.after(view.seat, -1)]
    bluff = (1 - honest) * _BLUFFS
    return bluff / (bluff + honest)
