"""Trains the expert. The same arguments give the same weights, on any number of cores."""

import os

# The workers are the parallelism; threads inside numpy would only fight them.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from argparse import ArgumentParser
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path

import numpy as np

from game.bots.expert.network import WEIGHTS_FILE
from tools.train_expert.learn import Learner
from tools.train_expert.play import Batch, play

_ROUNDS = 600
#: Batches under way while the learner works on an earlier one.
_AHEAD = 2
#: Moves a round to stay under, with two and with four seats: about 1.4 times those between RLCard's agents.
_LENGTHS = np.array([63, 74])


def main() -> None:
    parser = ArgumentParser("python -m tools.train_expert", description=__doc__)
    parser.add_argument("--batches", type=int, default=750, help=f"of {_ROUNDS} rounds each")
    parser.add_argument("--refine", action="store_true", help="go on gently from the present weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    learner, costs, tally = Learner(options.seed), np.zeros(2), np.zeros((2, 3))
    if options.refine:
        learner.adopt(WEIGHTS_FILE.read_bytes())
    # Refining spends more rounds on four seats, where luck drowns out more of the lesson.
    mix, rate, curiosity = ((0.12, 0.68), 0.001, 0.008) if options.refine else ((0.3, 0.62), 0.003, 0.03)
    under_way: deque[Future[Batch]] = deque()
    with ProcessPoolExecutor() as pool:
        for index in range(options.batches):
            while len(under_way) <= _AHEAD:
                seed = f"training {options.seed}/{index + len(under_way)}"
                under_way.append(
                    pool.submit(play, learner.weights(), seed, _ROUNDS, mix, tuple(costs.tolist()))
                )
            batch = under_way.popleft().result()
            left = 1 - index / options.batches
            learner.learn(batch, 0.0002 + rate * left, 0.002 + curiosity * left**2)
            # A move costs whatever it takes to keep the rounds short.
            lengths = batch.tally[:, 2] / batch.tally[:, 0]
            costs = np.clip(costs + 0.0002 * np.clip(lengths / _LENGTHS - 1, -0.3, 0.3), 0.0002, 0.005)
            tally += batch.tally
            if (index + 1) % 25 == 0 or index + 1 == options.batches:
                wins, moves = (tally[:, 1:] / tally[:, :1]).T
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
                tally[:] = 0
                options.out.write_bytes(learner.weights())


if __name__ == "__main__":
    main()
