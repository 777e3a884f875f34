"""Gives random input to every screen. Nothing may raise, show a false table, or keep a match from its end.

The game keeps the default `NetworkAccess`: a table that the monkey hosts listens on loopback,
and it can join none.
"""

import sys
import time
from argparse import ArgumentParser

from game.sim.parallel import all_cores, spread
from tools.stress.monkey.outing import Findings, Outing, run_outing
from tools.stress.monkey.screens import screen_classes

#: A run of this many inputs has to reach every screen.
FULL = 200_000


def stress(inputs: int, first_seed: int, jobs: int = 1, per_outing: int = 1000) -> Findings:
    """Prints each fault as it is found, and goes on."""
    outings = [
        Outing(seed, min(per_outing, inputs - start))
        for seed, start in enumerate(range(0, inputs, per_outing), first_seed)
    ]
    total = Findings()
    for outing, found in zip(outings, spread(run_outing, outings, jobs), strict=True):
        total.add(found)
        for fault in found.faults:
            print(f"FAILED: python -m tools.stress.monkey {outing.inputs} --seed {outing.seed}\n{fault}")
        print(f"{total.inputs.total():,} of {inputs:,} inputs, {len(total.faults)} faults", flush=True)
    return total


def main() -> int:
    parser = ArgumentParser("python -m tools.stress.monkey", description=__doc__)
    parser.add_argument("inputs", nargs="?", type=int, default=FULL)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first outing")
    parser.add_argument("--jobs", type=int, default=all_cores(), help="outings at once")
    options = parser.parse_args()
    started = time.monotonic()
    found = stress(options.inputs, options.seed, options.jobs)
    for name, count in found.inputs.most_common():
        print(f"{count:9,}  {name}")
    screens = screen_classes()
    unvisited = sorted(screens - set(found.inputs))
    print(
        f"{found.inputs.total():,} inputs on {len(screens) - len(unvisited)} of {len(screens)} screens, "
        f"{found.compared:,} tables compared with their View, "
        f"{found.finished} matches finished and {found.left_running} left running, "
        f"{len(found.faults)} faults, in {time.monotonic() - started:.0f} s, with {found.cpu:.0f} s of CPU"
    )
    if unvisited:
        print("Never visited:", ", ".join(unvisited))
    return int(bool(found.faults or (unvisited and options.inputs >= FULL)))


if __name__ == "__main__":
    sys.exit(main())
