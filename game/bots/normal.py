"""A careful player: it follows its commonest color, saves its wilds, and hits whoever is about to go out."""

from game.bots.base import HouseBot
from game.bots.partners import NEARLY_OUT, burdens_partner, considerate
from game.cards import WILD_FOUR, Card, Color, Rank
from game.moves import Action, Move
from game.view import View

# Each move gets a score. Drawing, passing and accepting score 0.
_SHEDDING = 20.0
_WINNING = 1000.0
#: How often it bluffs when that would stop a rival, and how often it supposes that others do.
_BLUFFS = 0.15


class NormalBot(HouseBot):
    forgets = 0.12
    notices = 0.65

    def choose(self, view: View) -> Move:
        # The noise only breaks ties, so that it has no favorite color or seat.
        return max(considerate(view), key=lambda move: self._score(view, move) + self.rng.random() / 100)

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
            return _color_score(list(view.hand), move.color)
        if move.card is None:
            return 0.0
        rest = list(view.hand)
        rest.remove(move.card)
        if not rest:
            return _WINNING
        if move.card == WILD_FOUR and view.bluffing and not self._dares_to_bluff(view, move):
            return -_SHEDDING
        if view.rules.seven_zero and move.card.number in (0, 7):
            return _SHEDDING + _trade_score(view, move.target, len(rest))
        color = move.card.color or move.color
        return (
            _SHEDDING
            + _color_score(rest, color)
            + _points_score(view, move.card)
            + _effect_score(view, move.card, rest)
        )

    def _dares_to_bluff(self, view: View, move: Move) -> bool:
        """A +4 is one move per color. Only the best color is considered, so that the chance applies once."""
        best = max(view.deck.colors, key=lambda color: _color_score(list(view.hand), color))
        return (
            move.color is best
            and _is_rival_nearly_out(view, view.after(view.seat))
            and self.rng.random() < _BLUFFS
        )


def _color_score(hand: list[Card], color: Color | None) -> float:
    return 2.0 * min(sum(card.color is color for card in hand), 5)


def _is_rival_nearly_out(view: View, seat: int) -> bool:
    return seat != view.partner and view.counts[seat] <= NEARLY_OUT


def _points_score(view: View, card: Card) -> float:
    """Costly cards go first, but a wild is kept for when nothing else fits."""
    if card.color is None:
        return -13.0 if card == WILD_FOUR else -12.0
    near_end = any(_is_rival_nearly_out(view, seat) for seat in range(len(view.counts)) if seat != view.seat)
    return card.points / (5 if near_end else 10)


def _effect_score(view: View, card: Card, rest: list[Card]) -> float:
    """What the card does to the other seats. A partner sits opposite, so a neighbor is always a rival."""
    if card.rank not in (Rank.SKIP, Rank.REVERSE) and not card.penalty:
        return 0.0
    following, previous = view.after(view.seat), view.after(view.seat, -1)
    if following == previous and not card.penalty:
        # With two seats it plays again, which is worth something only with a card to follow.
        finish = view.rules.skip_finish and card.rank is Rank.SKIP and len(rest) == 1
        if any(
            kept in view.deck.fitting(card, card.color) or (finish and kept.number is not None)
            for kept in rest
        ):
            return 30.0 if len(rest) == 1 else 10.0
        return -3.0
    if card.rank is Rank.REVERSE:
        return 15.0 * (_is_rival_nearly_out(view, following) - _is_rival_nearly_out(view, previous))
    if _is_rival_nearly_out(view, following):
        return 20.0
    partner_next = view.after(view.seat, 2) == view.partner
    return 4.0 if partner_next else -2.0


def _trade_score(view: View, target: int | None, kept: int) -> float:
    """What it gains by giving up its `kept` cards: to `target` on a 7, or to the next seat on a 0."""
    source = view.after(view.seat, -1) if target is None else target
    if source == view.partner:
        return 0.0
    return 5.0 * (kept - view.counts[source]) - (_SHEDDING if kept == 1 < view.counts[source] else 0)


def _bluff_odds(view: View) -> float:
    """The more cards a seat kept, the less likely that none of them had the color."""
    honest = (1 - 1 / len(view.deck.colors)) ** view.counts[view.after(view.seat, -1)]
    bluff = (1 - honest) * _BLUFFS
    return bluff / (bluff + honest)
