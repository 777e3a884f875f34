"""Why a move is not legal. `legal_moves` decides that it is not, and this module only finds the reason."""

from enum import Enum

from game.deck import backs_of
from game.errors import GameError, brief
from game.legal import answers_to, cannot_finish
from game.moves import Action, Move
from game.view import Phase, View


class Reason(Enum):
    NO_SEAT = "there is no such seat"
    OVER = "the round is over"
    HAS_LEFT = "that seat has left the round"
    NOT_IN_DECK = "the deck has no such card"
    OTHER_SIDE = "that card is on the side that is not in play"
    NO_SUCH_COLOR = "that color is not in play"
    NOT_HELD = "that seat does not hold the card"
    NOT_ON_TURN = "it is not that seat's turn"
    COLOR_FIRST = "a color has to be named first"
    NO_COLOR_DUE = "no color is to be named"
    NO_FIT = "the card does not fit"
    ONLY_DRAWN = "after a draw only the drawn card may be played"
    MUST_KEEP = "the same cards keep going round, so this one has to be kept"
    FACING_PENALTY = "a pending penalty has to be accepted, challenged or stacked on"
    STACK_LIMIT = "the card would take the stack past its limit"
    NUMBER_TO_FINISH = "only a number may empty the hand"
    ONE_AT_A_TIME = "only one card may be played here"
    ONE_NUMBER = "cards that are played together all have one number"
    BLUFF = "the card would be a bluff, which these rules forbid"
    NEEDS_COLOR = "a wild names its color"
    NEEDS_SEAT = "a 7 names another seat to swap with"
    BARE = "the card is played with no color or seat after it"
    ALREADY_DREW = "that seat has already drawn"
    MUST_PLAY = "that seat holds a card that it has to play"
    NOTHING_TO_DRAW = "there is nothing left to draw"
    DRAW_FIRST = "a seat draws before it passes"
    NO_PENALTY = "no penalty is pending"
    NO_CHALLENGE = "that card cannot be challenged"
    NOTHING_TO_CALL = "that seat has nothing to call"
    NOTHING_TO_CATCH = "only another seat that is exposed can be caught"


class IllegalMoveError(GameError):
    def __init__(self, move: Move, reason: Reason) -> None:
        super().__init__(f"'{brief(move)}' is not legal: {reason.value}")
        self.move = move
        self.reason = reason


def why_not(view: View, move: Move) -> Reason:
    """The reason that `move`, which is not in `view.legal`, is refused."""
    if view.phase is Phase.OVER:
        return Reason.OVER
    if view.seat in view.out:
        return Reason.HAS_LEFT
    if move.action == Action.UNO:
        return Reason.NOTHING_TO_CALL
    if move.action == Action.CATCH:
        return Reason.NOTHING_TO_CATCH
    if reason := _wrong_cards(view, move) or _wrong_way(view, move):
        return reason
    if view.turn != view.seat:
        return Reason.NOT_ON_TURN
    if view.phase is Phase.COLOR:
        return Reason.COLOR_FIRST
    if move.action == Action.COLOR:
        return Reason.NO_COLOR_DUE
    if view.phase is Phase.PENALTY:
        return _under_penalty(view, move)
    return _on_turn(view, move)


def _wrong_cards(view: View, move: Move) -> Reason | None:
    cards = move.cards
    for card in cards:
        if card not in view.deck.counts:
            backs = backs_of(view.rules, view.night)
            return Reason.OTHER_SIDE if backs and card in backs.counts else Reason.NOT_IN_DECK
    if move.color and move.color not in view.deck.colors:
        return Reason.NO_SUCH_COLOR
    for card in cards:
        if cards.count(card) > view.hand.count(card):
            return Reason.NOT_HELD
    return None


def _wrong_way(view: View, move: Move) -> Reason | None:
    """The reason for refusing a move whose first card may be played, but not like that."""
    if not move.card or not (ways := view.plays(move.card)):
        return None
    ways = [way for way in ways if len(way.more) == len(move.more)]
    if move.more and (not ways or any(card.rank != move.card.rank for card in move.more)):
        several = view.rules.same_number and view.phase is Phase.PLAY and view.turn == view.seat
        return Reason.ONE_NUMBER if several else Reason.ONE_AT_A_TIME
    if ways[0].color:
        return Reason.NEEDS_COLOR
    return Reason.BARE if ways[0].target is None else Reason.NEEDS_SEAT


def _under_penalty(view: View, move: Move) -> Reason:
    if move.action == Action.CHALLENGE:
        return Reason.NO_CHALLENGE
    assert view.penalty_card
    if move.card and move.card in answers_to(view.deck, view.rules, view.penalty_card, view.top, view.color):
        last = cannot_finish(view.rules, view.hand, move.card)
        return Reason.NUMBER_TO_FINISH if last else Reason.STACK_LIMIT
    return Reason.FACING_PENALTY


def _on_turn(view: View, move: Move) -> Reason:
    drew = view.phase is Phase.DRAWN
    if move.card:
        if drew and move.card != view.drawn:
            return Reason.ONLY_DRAWN
        if move.card not in view.deck.fitting(view.top, view.color):
            return Reason.NO_FIT
        if cannot_finish(view.rules, view.hand, move.card):
            return Reason.NUMBER_TO_FINISH
        forbidden = view.would_bluff(move.card) and view.rules.wild_four == "strict"
        return Reason.BLUFF if forbidden else Reason.MUST_KEEP
    if move.action == Action.DRAW:
        if drew:
            return Reason.ALREADY_DREW
        any_left = view.draw_count or view.set_aside or len(view.discards) > 1
        return Reason.MUST_PLAY if any_left else Reason.NOTHING_TO_DRAW
    if move.action == Action.PASS:
        return Reason.DRAW_FIRST if view.moves(Action.DRAW) else Reason.MUST_PLAY
    return Reason.NO_PENALTY
