"""Trains the expert. The same arguments give the same weights, on any number of cores."""

import os

# The worker processes already use every core, so threads inside numpy would only slow them down.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from argparse import ArgumentParser
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from game.bots.expert.network import CLASSIC_WEIGHTS, VARIANT_WEIGHTS
from game.sim.parallel import all_cores
from tools.train_expert.learn import Learner
from tools.train_expert.play import Batch, play
from tools.train_expert.tables import Tables, classic_table, variant_table

_ROUNDS = 600
#: Batches under way while the learner works on an earlier one.
_BATCHES_AHEAD = 2
#: The most moves that a round should take, with two and with four seats. This is about 1.4 times what
#: RLCard's agents take.
_TARGET_LENGTHS = np.array([63, 74])
_VARIANT_MOVE_COST = 0.0005
#: A new critic knows nothing, so trained weights are left alone for this many batches while it learns.
_CRITIC_BATCHES = 3


def main() -> None:
    parser = ArgumentParser("python -m tools.train_expert", description=__doc__)
    parser.add_argument("--batches", type=int, default=750, help=f"of {_ROUNDS} rounds each")
    parser.add_argument(
        "--refine", action="store_true", help="start from the present weights, at a lower rate"
    )
    parser.add_argument(
        "--variants",
        action="store_true",
        help="train the weights for the other decks and options, starting from the classic ones",
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cores", type=int, default=all_cores())
    parser.add_argument("--out", type=Path, help="default: the game's own file")
    options = parser.parse_args()
    present = VARIANT_WEIGHTS if options.variants else CLASSIC_WEIGHTS
    learner, costs, totals = Learner(options.seed), np.zeros(2), np.zeros((2, 3))
    start = present if options.refine else CLASSIC_WEIGHTS if options.variants else None
    if start:
        learner.load(start.read_bytes())
    # Refining spends more rounds on four seats, where results are noisier.
    mix, rate, entropy_bonus = ((0.12, 0.68), 0.001, 0.008) if options.refine else ((0.3, 0.62), 0.003, 0.03)
    tables: Tables = partial(classic_table, mix)
    if options.variants:
        tables, entropy_bonus, costs = variant_table, 0.008, np.full(2, _VARIANT_MOVE_COST)
    under_way: deque[Future[Batch]] = deque()
    with ProcessPoolExecutor(options.cores) as pool:
        for index in range(options.batches):
            while len(under_way) <= _BATCHES_AHEAD:
                seed = f"training {options.seed}/{index + len(under_way)}"
                under_way.append(
                    pool.submit(play, learner.weights(), seed, _ROUNDS, tables, tuple(costs.tolist()))
                )
            batch = under_way.popleft().result()
            left = 1 - index / options.batches
            learner.learn(
                batch, 0.0002 + rate * left, 0.002 + entropy_bonus * left**2, 2 if options.variants else 1
            )
            if start and index < _CRITIC_BATCHES:
                learner.load(start.read_bytes())
            if not options.variants:
                # Raise the cost of a move while rounds are too long, and lower it while they are short.
                excess = batch.totals[:, 2] / batch.totals[:, 0] / _TARGET_LENGTHS - 1
                costs = np.clip(costs + 0.0002 * np.clip(excess, -0.3, 0.3), 0.0002, 0.005)
            totals += batch.totals
            if (index + 1) % 10 == 0 or index + 1 == options.batches:
                wins, moves = (totals[:, 1:] / totals[:, :1]).T
                print(
                    index + 1,
                    "won",
                    wins.round(3),
                    "moves",
                    moves.round(1),
                    "costs",
                    costs.round(4),
                    flush=True,
                )
                totals[:] = 0
                (options.out or present).write_bytes(learner.weights())


if __name__ == "__main__":
    main()
