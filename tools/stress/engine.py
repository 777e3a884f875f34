"""Plays rounds at random under random options, and checks the invariants after every move.

python -m tools.stress.engine [ROUNDS] [--seed N]
"""

import sys
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from itertools import chain

from game.cards import Card
from game.deck import Deck, backs_of
from game.moves import Action
from game.position import deal, prepare
from game.round import Round
from game.seeds import stream
from game.sim.parallel import all_cores, spread
from game.view import Phase
from tests.support.random_play import nearly_empty_piles, next_move, random_table

#: A round of more moves than this has stalled.
MAX_MOVES = 100_000
#: One round in this many starts with nearly empty piles, and the others from a deal.
_NEARLY_EMPTY_EVERY = 4
_CHUNK = 500
_UNO, _CATCH = Action.UNO, Action.CATCH


class BrokenInvariantError(Exception):
    pass


@cache
def _card_ids(deck: Deck) -> list[int]:
    return sorted(map(id, deck.cards))


def broken(round: Round) -> str | None:
    """The invariant that does not hold, if any."""
    hands, faces, backs = round.hands, round.piles.faces, round.piles.backs
    for side, deck in ((faces, round.deck), (backs, backs_of(round.rules, round.night))):
        # Each face is one object, and sorting their addresses is quicker than counting them.
        if side and deck and sorted(map(id, chain(*side.places))) != _card_ids(deck):
            return "the cards are conserved"
    if backs and list(map(len, backs.places)) != list(map(len, faces.places)):
        return "every card has two faces"
    if round.out and any(hands[seat] or round.legal_moves(seat) for seat in round.out):
        return "a seat that has left has no card and no move"
    if round.winner is not None:
        if (hands[round.winner] and round.seats_in != (round.winner,)) or round.legal_moves():
            return "the winner has gone out or is the last one in, and there is nothing left to do"
        return "a finished round has no penalty or window" if round.pending or round.exposed else None
    if len(round.seats_in) < 2 or not all(hands[seat] for seat in round.seats_in):
        return "a round goes on only while two seats or more hold cards"
    # The seat's turn moves are listed before its calls and catches.
    moves = round.legal_moves(round.turn)
    if not moves or moves[0].action in (_UNO, _CATCH):
        return "the seat on turn can move"
    facing, card = round.phase is Phase.PENALTY, round.penalty_card
    if facing != bool(card) or bool(round.pending) != bool(card and card.penalty):
        return "a penalty is pending only while a seat faces it"
    if card and round.pending > card.penalty and round.pending > round.rules.stack_limit > 0:
        return "a stack keeps to its limit"
    if round.top.color not in (None, round.color) or (round.color is None) != (round.phase is Phase.COLOR):
        return "the color in force is the top card's, or was named"
    if round.exposed and any(len(hands[seat]) != 1 or seat in round.called for seat in round.exposed):
        return "an exposed seat has one card and no call"
    if round.called and any(len(hands[seat]) > 2 for seat in round.called):
        return "taking a card cancels a call"
    return None


def _pairs(round: Round) -> Counter[tuple[Card, ...]]:
    sides = [chain(*side.places) for side in (round.piles.faces, round.piles.backs) if side]
    return Counter(zip(*(sides[::-1] if round.night else sides), strict=True))


def play(seed: int, index: int) -> int:
    """Play one round, and return its number of moves."""
    rng = stream(seed, f"stress {index}")
    rules, seats = random_table(rng)
    if index % _NEARLY_EMPTY_EVERY == 0:
        position = prepare(rules, nearly_empty_piles(rng, rules, seats), rng)
    else:
        position = deal(rules, seats, rng.randrange(seats), rng)
    round = Round(rules, position, rng)
    pairs = _pairs(round)
    while not (fault := broken(round)):
        if round.winner is not None:
            if _pairs(round) != pairs:
                fault = "a card's two faces stay together"
                break
            return len(round.moves)
        if len(round.moves) > MAX_MOVES:
            fault = "a round ends"
            break
        # Out of turn there are only calls, catches and jumps, so most moves need not ask every seat.
        twin_out = rules.jump_in and any(round.discards[-1] in hand for hand in round.hands)
        everybody = round.exposed or twin_out
        round.apply(next_move(round, rng, round.legal_moves(None if everybody else round.turn)))
    raise BrokenInvariantError(f"seed {seed}, round {index}, move {len(round.moves)}: not true that {fault}")


def _play_chunk(seed: int, rounds: range) -> tuple[list[int], list[str]]:
    """A fault does not end the run, so that one run shows them all."""
    lengths, faults = [], []
    for index in rounds:
        try:
            lengths.append(play(seed, index))
        except BrokenInvariantError as error:
            faults.append(str(error))
    return lengths, faults


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser("python -m tools.stress.engine", description="Stress the rules engine.")
    parser.add_argument("rounds", nargs="?", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    chunks = [range(options.rounds)[start : start + _CHUNK] for start in range(0, options.rounds, _CHUNK)]
    started, moves, longest, failed = time.monotonic(), 0, 0, 0
    results = spread(partial(_play_chunk, options.seed), chunks, all_cores())
    for done, (lengths, faults) in enumerate(results, 1):
        moves, longest, failed = moves + sum(lengths), max([longest, *lengths]), failed + len(faults)
        for fault in faults:
            print(fault, flush=True)
        if done % 100 == 0:
            print(f"{done * _CHUNK:,} rounds", file=sys.stderr, flush=True)
    print(
        f"{options.rounds:,} rounds, {moves:,} moves, the longest round {longest:,} moves;"
        f" {failed} faults, in {time.monotonic() - started:.0f} s"
    )
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
