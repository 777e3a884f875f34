"""Random options, tables and moves."""

from collections.abc import Sequence
from random import Random

from game.moves import Action, Move
from game.rules import OPTIONS, SEATS, Rules, suits_teams


def random_rules(rng: Random, seats: int) -> Rules:
    options = {option: rng.choice(values) for option, values in OPTIONS.items()}
    options["stack_limit"] = rng.choice((0, 0, 1, 4, 6, 16))
    options["target"] = rng.randint(50, 400)
    options["teams"] &= suits_teams(seats)
    return Rules().changed(**options)


def random_table(rng: Random) -> tuple[Rules, int]:
    seats = rng.choice(SEATS)
    return random_rules(rng, seats), seats


def any_move(moves: Sequence[Move], rng: Random) -> Move:
    """Any move can come up. Calls and cards are favored, or else few rounds would ever end."""
    if rng.random() < 0.9:
        for move in moves:
            if move.action is Action.UNO:
                return move
        moves = [move for move in moves if move.card] or moves
    return moves[int(rng.random() * len(moves))]
