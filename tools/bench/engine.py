"""Two-seat rounds of random bots, beside RLCard 1.2's UNO environment.

    uv run --group bench python -m tools.bench.engine

The two take turns in one process and are timed in CPU time, so that other load falls on both alike.
"""

import platform
import runpy
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from time import process_time

import rlcard  # type: ignore[import-untyped, import-not-found, unused-ignore]

from game.rules import PRESETS
from game.sim.simulation import Simulation

GOAL = 5.0
ROUNDS_PER_BATCH = 200


def ours(preset: str) -> Callable[[int], int]:
    """Return a function that plays one batch of rounds, and returns the number of turn moves made."""
    return lambda batch: Simulation(["random"] * 2, PRESETS[preset], batch).run(ROUNDS_PER_BATCH).turn_moves


def theirs() -> Callable[[int], int]:
    # Importing rlcard.agents runs pip, which a uv environment does not have.
    agent = runpy.run_path(str(Path(rlcard.__file__).parent / "agents" / "random_agent.py"))["RandomAgent"]
    env = rlcard.make("uno", config={"seed": 1})
    env.set_agents([agent(num_actions=env.num_actions) for _ in range(env.num_players)])

    def play(batch: int) -> int:
        before = env.timestep
        for _ in range(ROUNDS_PER_BATCH):
            # Training is RLCard's faster path: its agents skip listing each action's probability.
            env.run(is_training=True)
        return int(env.timestep - before)

    return play


def main() -> int:
    parser = ArgumentParser(description="Compare the engine's speed with RLCard's.")
    parser.add_argument("--batches", type=int, default=10, help=f"of {ROUNDS_PER_BATCH} rounds each")
    parser.add_argument("--rules", choices=PRESETS, default="official")
    options = parser.parse_args()
    engines = {"Down to One": ours(options.rules), f"RLCard {rlcard.__version__}": theirs()}
    seconds = dict.fromkeys(engines, 0.0)
    moves = dict.fromkeys(engines, 0)
    for batch in range(options.batches):
        for name, play in engines.items():
            started = process_time()
            moves[name] += play(batch)
            seconds[name] += process_time() - started

    rounds = options.batches * ROUNDS_PER_BATCH
    print(f"{rounds} rounds each, {options.rules} rules, Python {platform.python_version()}")
    for name in engines:
        print(f"{name:13} {rounds / seconds[name]:6.0f} rounds/s  {moves[name] / rounds:5.1f} moves/round")
    our_seconds, their_seconds = seconds.values()
    ratio = their_seconds / our_seconds
    our_moves, their_moves = moves.values()
    print(f"ratio {ratio:.2f} for a round, and {ratio * our_moves / their_moves:.2f} for a move")
    print(f"The goal of {GOAL:.0f} for a round is {'met' if ratio >= GOAL else 'missed'}.")
    return int(ratio < GOAL)


if __name__ == "__main__":
    sys.exit(main())
