"""The only judge of what a seat may do. It reads a round and changes nothing."""

from functools import cache
from typing import Protocol

from game.cards import Card, Color, Rank
from game.deck import Deck
from game.events import Challenged
from game.moves import Action, Move
from game.rules import Rules, Stacking
from game.view import Phase

#: When nearly all cards are in hands, the last few can be drawn and played for ever: two seats can do it
#: with two Reverses or two 0s. After this many reshuffles in a row that find the same hands, whichever
#: seats hold them, the drawn card has to be kept.
MAX_IDLE_RESHUFFLES = 10
# These aliases save time: looking up an enum's member costs more than the comparison that uses it.
_PLAYING, _DRAWN, _PENALTY, _OVER = Phase.PLAY, Phase.DRAWN, Phase.PENALTY, Phase.OVER
_PLAY, _DRAW, _PASS, _ACCEPT, _UNO = Action.PLAY, Action.DRAW, Action.PASS, Action.ACCEPT, Action.UNO


class RoundState(Protocol):
    """The part of a round that decides which moves are legal. `Round` explains the fields."""

    rules: Rules
    deck: Deck
    hands: list[list[Card]]
    draw_pile: list[Card]
    discards: list[Card]
    color: Color | None
    turn: int
    phase: Phase
    pending: int
    drawn: Card | None
    claim: Challenged | None
    finisher: int | None
    exposed: frozenset[int]
    called: frozenset[int]
    idle_reshuffles: int


def legal_moves(round: RoundState, seat: int) -> tuple[Move, ...]:
    phase = round.phase
    if phase is _OVER:
        return ()
    on_turn = seat == round.turn
    if not on_turn:
        moves = _jumps(round, seat)
    elif phase is _PLAYING:
        moves = _turn_choices(round, seat)
    elif phase is _DRAWN:
        moves = _drawn_choices(round, seat)
    elif phase is _PENALTY:
        moves = _penalty_choices(round, seat)
    else:
        moves = [Move(seat, Action.COLOR, color=color) for color in round.deck.colors]
    if seat in round.exposed or (on_turn and len(round.hands[seat]) == 2 and seat not in round.called):
        moves.append(Move(seat, _UNO))
    if round.exposed:
        moves += [Move(seat, Action.CATCH, target=other) for other in sorted(round.exposed - {seat})]
    return tuple(moves)


def bluff_proof(round: RoundState, seat: int) -> list[Card]:
    """The cards that would make a +4 from `seat` a bluff now."""
    rules = round.rules
    if rules.wild_four == "free" or round.pending:
        return []
    color = round.color
    rank = round.discards[-1].rank if rules.bluff == "match" else None
    return [card for card in round.hands[seat] if card.color and (card.color is color or card.rank is rank)]


def may_play(round: RoundState, seat: int, card: Card) -> bool:
    """Whether `card` may be played on an ordinary turn."""
    if card not in round.deck.fitting(round.discards[-1], round.color):
        return False
    return round.rules.wild_four != "strict" or _is_honest(round, seat, card)


def _is_honest(round: RoundState, seat: int, card: Card) -> bool:
    return card not in round.deck.challengeable or not bluff_proof(round, seat)


def _turn_choices(round: RoundState, seat: int) -> list[Move]:
    hand = round.hands[seat]
    fit = round.deck.fitting(round.discards[-1], round.color)
    cards = list(filter(fit.__contains__, hand))
    # A +4 is a bluff only if another card fits. So if any card fits, some card can be played honestly.
    can_play = bool(cards)
    if round.rules.wild_four == "strict" and not round.deck.challengeable.isdisjoint(cards):
        cards = [card for card in cards if _is_honest(round, seat, card)]
    if round.finisher == seat and hand[0].number is not None:
        cards = hand
    moves = _plays(round, seat, cards)
    if round.draw_pile or len(round.discards) > 1:
        if round.rules.voluntary_draw or not can_play:
            moves.append(Move(seat, _DRAW))
    elif not can_play:
        moves.append(Move(seat, _PASS))
    return moves


def _drawn_choices(round: RoundState, seat: int) -> list[Move]:
    card = round.drawn
    if card is None or not may_play(round, seat, card) or round.idle_reshuffles >= MAX_IDLE_RESHUFFLES:
        return [Move(seat, _PASS)]
    moves = _plays(round, seat, [card])
    if not (round.rules.force_play and _is_honest(round, seat, card)):
        moves.append(Move(seat, _PASS))
    return moves


def _penalty_choices(round: RoundState, seat: int) -> list[Move]:
    answers = stackable(round.deck, round.rules.stacking, round.discards[-1], round.color)
    cards = [card for card in round.hands[seat] if card in answers and _within_limit(round, card)]
    moves = _plays(round, seat, cards)
    moves.append(Move(seat, _ACCEPT))
    if round.claim:
        moves.append(Move(seat, Action.CHALLENGE))
    return moves


def _jumps(round: RoundState, seat: int) -> list[Move]:
    top = round.discards[-1]
    if not round.rules.jump_in or top.color is None or round.phase is _DRAWN:
        return []
    if top not in round.hands[seat] or (round.pending and not _within_limit(round, top)):
        return []
    return _plays(round, seat, [top])


def _within_limit(round: RoundState, card: Card) -> bool:
    return not 0 < round.rules.stack_limit < round.pending + card.penalty


@cache
def stackable(deck: Deck, stacking: Stacking, top: Card, color: Color | None) -> frozenset[Card]:
    """The faces that may be stacked on the pending `top`, ignoring the stack limit."""
    if stacking == "off" or (stacking == "twos" and top.color is None):
        return frozenset()
    return frozenset(
        face
        for face in deck.fitting(top, color)
        if face.penalty and (face.rank is top.rank or stacking == "mixed")
    )


def _plays(round: RoundState, seat: int, cards: list[Card]) -> list[Move]:
    if not cards:
        return []
    if len(round.hands[seat]) == 1:
        return [Move(seat, _PLAY, cards[0])]
    ways = _moves_by_face(round.deck, seat, len(round.hands) if round.rules.seven_zero else 0)
    if len(cards) == 1:
        return ways[cards[0]].copy()
    moves: list[Move] = []
    for card in dict.fromkeys(cards):
        moves += ways[card]
    return moves


@cache
def _moves_by_face(deck: Deck, seat: int, swap_seats: int) -> dict[Card, list[Move]]:
    """Every way for `seat` to play each face when it is not the last card."""

    def ways(card: Card) -> list[Move]:
        if card.effect.names_color:
            return [Move(seat, Action.PLAY, card, color) for color in deck.colors]
        if swap_seats and card.rank is Rank.SEVEN:
            return [Move(seat, Action.PLAY, card, target=to) for to in range(swap_seats) if to != seat]
        return [Move(seat, Action.PLAY, card)]

    return {card: ways(card) for card in deck.faces}
