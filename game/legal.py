"""The only judge of what a seat may do. It reads a round and changes nothing."""

from functools import cache
from typing import TYPE_CHECKING

from game.cards import COLORS, FACES, WILD_FOUR, Card, Color, Rank, fitting
from game.moves import Action, Move
from game.rules import Stacking
from game.view import Phase

if TYPE_CHECKING:
    from game.round import Round

_NUMBERS = frozenset(card for card in FACES if card.number is not None)
#: With all else in hands, the last few cards can be drawn and played for ever, as two Reverses between
#: two seats. After so many reshuffles that changed no hand, the drawn card is kept, and play moves on.
_RUT = 10
# Looking up an enum's member costs more than most of the tests that use it here.
_PLAYING, _DRAWN, _PENALTY, _OVER = Phase.PLAY, Phase.DRAWN, Phase.PENALTY, Phase.OVER
_DRAW, _PASS, _ACCEPT, _UNO = Action.DRAW, Action.PASS, Action.ACCEPT, Action.UNO


def legal_moves(round: "Round", seat: int) -> tuple[Move, ...]:
    phase = round.phase
    if phase is _OVER:
        return ()
    on_turn = seat == round.turn
    if not on_turn:
        moves = _jumps(round, seat)
    elif phase is _PLAYING:
        moves = _opening_choices(round, seat)
    elif phase is _DRAWN:
        moves = _drawn_choices(round, seat)
    elif phase is _PENALTY:
        moves = _answers(round, seat)
    else:
        moves = [Move(seat, Action.COLOR, color=color) for color in COLORS]
    if seat in round.exposed or (on_turn and len(round.hands[seat]) == 2 and seat not in round.called):
        moves.append(Move(seat, _UNO))
    if round.exposed:
        moves += [Move(seat, Action.CATCH, target=other) for other in sorted(round.exposed - {seat})]
    return tuple(moves)


def bluff_proof(round: "Round", seat: int) -> list[Card]:
    """The cards that would make a +4 from `seat` a bluff now."""
    rules = round.rules
    if rules.wild_four == "free" or round.pending:
        return []
    color = round.color
    rank = round.discards[-1].rank if rules.bluff == "match" else None
    return [card for card in round.hands[seat] if card.color and (card.color is color or card.rank is rank)]


def may_play(round: "Round", seat: int, card: Card) -> bool:
    """Whether `card` may be played on an ordinary turn."""
    if card not in fitting(round.discards[-1], round.color):
        return False
    return round.rules.wild_four != "strict" or _honest(round, seat, card)


def _honest(round: "Round", seat: int, card: Card) -> bool:
    return card != WILD_FOUR or not bluff_proof(round, seat)


def _opening_choices(round: "Round", seat: int) -> list[Move]:
    hand = round.hands[seat]
    fit = fitting(round.discards[-1], round.color)
    cards = list(filter(fit.__contains__, hand))
    # A +4 is a bluff only beside a card that fits, so any fitting card means that one is honestly playable.
    can_play = bool(cards)
    if round.rules.wild_four == "strict" and WILD_FOUR in cards and bluff_proof(round, seat):
        cards = [card for card in cards if card != WILD_FOUR]
    if round.finisher == seat and hand[0] in _NUMBERS:
        cards = hand
    moves = _plays(round, seat, cards)
    if round.draw_pile or len(round.discards) > 1:
        if round.rules.voluntary_draw or not can_play:
            moves.append(Move(seat, _DRAW))
    elif not can_play:
        moves.append(Move(seat, _PASS))
    return moves


def _drawn_choices(round: "Round", seat: int) -> list[Move]:
    card = round.drawn
    if card is None or not may_play(round, seat, card) or round.idle_reshuffles >= _RUT:
        return [Move(seat, _PASS)]
    moves = _plays(round, seat, [card])
    if not (round.rules.force_play and _honest(round, seat, card)):
        moves.append(Move(seat, _PASS))
    return moves


def _answers(round: "Round", seat: int) -> list[Move]:
    answers = stackable(round.rules.stacking, round.discards[-1], round.color)
    cards = [card for card in round.hands[seat] if card in answers and _within_limit(round, card)]
    moves = _plays(round, seat, cards)
    moves.append(Move(seat, _ACCEPT))
    if round.claim:
        moves.append(Move(seat, Action.CHALLENGE))
    return moves


def _jumps(round: "Round", seat: int) -> list[Move]:
    top = round.discards[-1]
    if not round.rules.jump_in or top.color is None or round.phase is _DRAWN:
        return []
    if top not in round.hands[seat] or (round.pending and not _within_limit(round, top)):
        return []
    return _plays(round, seat, [top])


def _within_limit(round: "Round", card: Card) -> bool:
    return not 0 < round.rules.stack_limit < round.pending + card.penalty


@cache
def stackable(stacking: Stacking, top: Card, color: Color | None) -> frozenset[Card]:
    """The faces that stack on the pending `top`, leaving the limit aside."""
    twos = {card for card in FACES if card.rank is Rank.DRAW_TWO}
    if top != WILD_FOUR:
        return frozenset(twos | {WILD_FOUR} if stacking == "mixed" else twos)
    if stacking == "mixed":
        return frozenset({WILD_FOUR, Card(color, Rank.DRAW_TWO)})
    return frozenset({WILD_FOUR} if stacking == "same" else ())


def _plays(round: "Round", seat: int, cards: list[Card]) -> list[Move]:
    if not cards:
        return []
    if len(round.hands[seat]) == 1:
        return [Move(seat, Action.PLAY, cards[0])]
    ways = _ways(seat, len(round.hands) if round.rules.seven_zero else 0)
    moves: list[Move] = []
    for card in dict.fromkeys(cards) if len(cards) > 1 else cards:
        moves += ways[card]
    return moves


@cache
def _ways(seat: int, swap_seats: int) -> dict[Card, list[Move]]:
    """Every way for `seat` to play each face when it is not the last card."""

    def ways(card: Card) -> list[Move]:
        if card.color is None:
            return [Move(seat, Action.PLAY, card, color) for color in COLORS]
        if swap_seats and card.rank is Rank.SEVEN:
            return [Move(seat, Action.PLAY, card, target=to) for to in range(swap_seats) if to != seat]
        return [Move(seat, Action.PLAY, card)]

    return {card: ways(card) for card in FACES}
