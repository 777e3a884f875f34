"""What a card does when it is played, or turned as the first card. Its `Effect` says which steps apply."""

from game import events as ev
from game.cards import NO_EFFECT, Card, Color, Effect
from game.deck import deck_of
from game.drawing import penalize, skip, take
from game.events import Cause, WonBy, passed_on
from game.legal import bluff_proof
from game.moves import Move
from game.position import can_open
from game.rules import Rules
from game.state import RoundState
from game.view import Phase


def open_round(round: RoundState) -> None:
    piles = round.piles
    round.tell(ev.Dealt(round.all_hands(), round.dealer, backs=piles.hand_backs))
    while not can_open(round.rules, card := round.draw_pile[-1]):
        piles.bury()
        round.tell(ev.Turned(card, buried=True, draw_back=piles.draw_back))
    piles.turn_first()
    round.color = card.color
    round.tell(ev.Turned(card, draw_back=piles.draw_back))
    round.turn = round.after(round.dealer)
    effect = card.effect
    if effect.names_color:
        round.phase = Phase.COLOR
    elif effect.skips:
        skip(round)
    elif effect.penalty:
        penalize(round, Cause.PENALTY, effect.penalty)
    elif effect.reverses:
        _reverse(round)
        round.turn = round.dealer


def play(round: RoundState, move: Move) -> None:
    seat, card = move.seat, move.card
    assert card
    hand, effect = round.hands[seat], round.deck.effects[card]
    round.claim = _judge_bluff(round, seat, card) if effect.challengeable and len(hand) > 1 else None
    _lay_down(round, move, card, effect)
    round.drawn, round.phase, round.turn = None, Phase.PLAY, round.after(seat)
    if not hand:
        _go_out(round, seat, effect)
    elif round.rules.seven_zero and card.number in (0, 7):
        _move_hands(round, seat, move.target)
    else:
        if len(hand) == 1 and seat not in round.called:
            _expose(round, seat)
        if effect is not NO_EFFECT:
            _act(round, seat, effect)


def color_to_draw(round: RoundState) -> Color | None:
    """The color that the victim of the top card has to draw to, if it is a Draw Color."""
    return round.color if round.top.effect.draws_to_color else None


def _judge_bluff(round: RoundState, seat: int, card: Card) -> ev.Challenged | None:
    if round.rules.wild_four != "challenge" or round.pending:
        return None
    assert round.color
    proof, rest = tuple(bluff_proof(round, seat)), round.hands[seat].copy()
    rest.remove(card)
    return ev.Challenged(
        round.after(seat), seat, bool(proof), round.top, round.color, tuple(rest), proof, card
    )


def _lay_down(round: RoundState, move: Move, card: Card, effect: Effect) -> None:
    """Of two like faces the one held longest is played, but after a draw it is the drawn one."""
    seat, piles, discards = move.seat, round.piles, round.discards
    hand, before = round.hands[seat], len(discards)
    if effect.sweeps:
        _sweep(round, seat, card)
    piles.discard(seat, -1 if round.phase is Phase.DRAWN else hand.index(card))
    for other in move.more:
        piles.discard(seat, hand.index(other))
    top = discards[-1]
    round.color = top.color or move.color
    under, jumped = tuple(discards[before:-1]) if move.more or effect.sweeps else (), seat != round.turn
    backs = tuple(piles.backs.discards[before:]) if piles.backs else ()
    bluff = bool(round.claim and round.claim.bluff)
    round.tell(ev.Played(seat, top, round.color, jumped, under, backs, bluff))


def _sweep(round: RoundState, seat: int, card: Card) -> None:
    hand = round.hands[seat]
    swept = [other for other in hand if other.color is card.color]
    swept.remove(card)
    for other in swept:
        round.piles.discard(seat, hand.index(other))


def _act(round: RoundState, seat: int, effect: Effect) -> None:
    """The round goes on, and the turn has passed to the seat after `seat`."""
    stays = seat not in round.out
    one_rival = stays and len(round.seats_in) == 2
    deflected = round.pending and effect.deflects
    if effect.reverses:
        _reverse(round)
        round.turn = seat if one_rival and not deflected else round.after(seat)
    if deflected:
        round.phase, round.deflected = Phase.PENALTY, True
        round.tell(ev.Deflected(seat, round.turn, round.pending))
    elif effect.penalty or effect.draws_to_color:
        _threaten(round, effect)
    elif effect.skips:
        skip(round)
        if round.rules.skip_finish and one_rival and len(round.hands[seat]) == 1:
            round.finisher = seat
    elif effect.skips_all and stays:
        round.turn = seat
        round.tell(ev.SkippedAll(seat))
    elif effect.flips:
        _flip(round)
    # A Lottery, or a wild that a Flip has brought to the top, leaves the color to the next seat.
    if round.color is None:
        round.phase = Phase.COLOR


def _threaten(round: RoundState, effect: Effect) -> None:
    if _can_be_answered(round.rules, effect):
        round.pending += effect.penalty
        round.penalty_card, round.phase = round.top, Phase.PENALTY
        round.tell(ev.Threatened(round.turn, round.pending, color_to_draw(round)))
    else:
        penalize(round, Cause.PENALTY, effect.penalty, color_to_draw(round))


def _can_be_answered(rules: Rules, effect: Effect) -> bool:
    """Whether the options allow an answer to that kind of card, whatever its victim holds."""
    if effect.challengeable and rules.wild_four == "challenge":
        return True
    stacks = not effect.names_color if rules.stacking == "twos" else rules.stacking != "off"
    return bool(effect.penalty) and (stacks or rules.deflect)


def _reverse(round: RoundState) -> None:
    round.direction = -round.direction
    round.tell(ev.Reversed(round.direction))


def _flip(round: RoundState) -> None:
    piles = round.piles
    piles.turn_over()
    round.deck, round.color = deck_of(round.rules, round.night), round.top.color
    discards = tuple(round.discards)
    round.tell(ev.Flipped(round.all_hands(), round.night, discards, piles.draw_back, backs=piles.hand_backs))


def _move_hands(round: RoundState, seat: int, target: int | None) -> None:
    """Swap with `target` on a 7; with no target, pass every hand on for a 0."""
    piles = round.piles
    receivers = passed_on(round.seats_in if target is None else (seat, target), round.direction)
    piles.move_hands(receivers)
    if target is None:
        round.tell(ev.Rotated(round.all_hands(), round.direction, backs=piles.hand_backs))
    else:
        round.tell(ev.Swapped(round.all_hands(), seat, target, backs=piles.hand_backs))
    round.called = round.called.difference(receivers)
    for receiver in sorted(receivers):
        if len(round.hands[receiver]) == 1:
            _expose(round, receiver)


def _expose(round: RoundState, seat: int) -> None:
    round.exposed |= {seat}
    round.tell(ev.Exposed(seat))


def _go_out(round: RoundState, seat: int, effect: Effect) -> None:
    if round.rules.scoring != "places":
        _act_last(round, seat, effect)
        round.end(seat, WonBy.GOING_OUT)
        return
    goes_on = round.outlasts_going_out
    round.leave(seat)
    round.tell(ev.Placed(seat, len(round.out)))
    if goes_on:
        _act(round, seat, effect)
    else:
        _act_last(round, seat, effect)
        round.end(round.out[0], WonBy.FIRST_PLACE)


def _act_last(round: RoundState, seat: int, effect: Effect) -> None:
    """The card that ends a round does only what changes the count."""
    total = round.pending + effect.penalty
    if total and effect.reverses:
        _reverse(round)
    if total or effect.draws_to_color:
        take(round, round.after(seat), Cause.PENALTY, total, color_to_draw(round))
    elif effect.flips:
        _flip(round)
