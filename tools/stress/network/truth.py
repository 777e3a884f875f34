"""Compares what the guests were told with what the host has saved."""

from collections import defaultdict
from collections.abc import Sequence

from game.cards import notation
from game.match import Match
from game.moves import SHOUTS, parse_move
from game.net.protocol import State
from game.records.record import Record, replay
from game.records.sharing import cut
from tools.stress.network.guest import Guest, TableError


def _shown(state: State) -> object:
    table = state.top, state.color, state.turn, state.direction, state.pending, state.exposed, state.winner
    seen = state.out, state.side == "night", state.backs, state.draw_back, state.open_hands
    return state.hand, state.legal, state.counts, state.scores, table, seen


def _true(match: Match, seat: int | None) -> object:
    """What `_shown` has to give. It is read from the round itself, and not from a View."""
    round = match.round
    hand = "" if seat is None else notation(round.hands[seat])
    legal = () if seat is None else tuple(map(str, round.legal_moves(seat)))
    exposed = tuple(sorted(round.exposed))
    table = str(round.top), round.color, round.turn, round.direction, round.pending, exposed, round.winner
    backs, next_back = round.piles.backs, round.piles.draw_back
    shown = tuple(
        "" if seat in (None, owner) else notation(cards)
        for owner, cards in enumerate(backs.hands if backs else ())
    )
    seen = tuple(round.out), round.night, shown, next_back and str(next_back), _open_hands(match, seat)
    return hand, legal, tuple(map(len, round.hands)), match.scores, table, seen


def _open_hands(match: Match, seat: int | None) -> tuple[str, ...]:
    hands, rules = match.round.hands, match.rules
    if rules.open_hands == "all":
        return tuple(map(notation, hands))
    if rules.open_hands == "off" or not rules.teams:
        return ()
    team = () if seat is None else rules.side(seat, len(hands))
    return tuple(notation(hand) if owner in team else "" for owner, hand in enumerate(hands))


def check(records: Sequence[Record], guests: Sequence[Guest]) -> int:
    """Compare every state and every granted move with the records. Returns the number of moves."""
    seats = {guest.states[-1].seat for guest in guests}
    truths: dict[tuple[int, int | None], set[object]] = defaultdict(set)
    made, step = set(), 0
    for record in records:
        match = replay(cut(record, 0, 0))
        for index, moves in enumerate(record.rounds):
            if index:
                match.next_round()
            step += 1
            for move in (None, *map(parse_move, moves)):
                if move:
                    match.apply(move)
                    if move.action not in SHOUTS:
                        made.add((step, str(move)))
                        step += 1
                for seat in seats:
                    truths[step, seat].add(_true(match, seat))
        if not match.winners:
            raise TableError("a match is not finished")
    for guest in guests:
        steps = [state.step for state in guest.states]
        if steps != sorted(steps) or steps[-1] != step:
            raise TableError(f"a guest's steps went back, or did not end at {step}: {steps}")
        for state in guest.states:
            if state.stage != "lobby" and _shown(state) not in truths[state.step, state.seat]:
                raise TableError(f"seat {state.seat} saw {_shown(state)} at step {state.step}")
        if len(set(guest.made)) < len(guest.made) or not made.issuperset(guest.made):
            raise TableError(f"a move was granted twice, or lost: {sorted(set(guest.made) - made)}")
    return len(made)
