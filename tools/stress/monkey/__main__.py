"""Gives random input to every screen. Nothing may raise, show a false table, or keep a match from its end.

python -m tools.stress.monkey [INPUTS] [--seed N]
"""

import pkgutil
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from importlib import import_module

import scenes
from scenes.ui.scene import Scene
from tools.stress.monkey.driver import thrift
from tools.stress.monkey.session import Tally, run_session

#: Inputs in a session. A run of `FULL` inputs has to reach every scene.
SESSION, FULL = 1000, 200_000


def _leaves(kind: type[Scene]) -> Iterator[type[Scene]]:
    for child in kind.__subclasses__():
        if not child.__subclasses__():
            yield child
        yield from _leaves(child)


def scene_classes() -> set[str]:
    """Those with no subclass, and those that are shown themselves although they have one."""
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        import_module(module.name)
    leaves = {kind.__name__ for kind in _leaves(Scene) if kind.__module__.startswith("scenes.")}
    return leaves | {"Table", "Pause", "RoundResult"}


def stress(inputs: int, first_seed: int, session: int = SESSION) -> Tally:
    """A session that fails ends there, and further ones make up its inputs."""
    tally, seed = Tally(), first_seed
    with thrift():
        while (left := inputs - tally.inputs.total()) > 0 and len(tally.failures) * session < inputs:
            run_session(seed, min(session, left), tally)
            if seed in tally.failures:
                rerun = f"python -m tools.stress.monkey {min(session, left)} --seed {seed}"
                print(f"FAILED: {rerun}\n{tally.failures[seed]}", flush=True)
            seed += 1
            if (seed - first_seed) % 10 == 0:
                print(f"{tally.inputs.total():,} inputs, {len(tally.failures)} failures", flush=True)
    return tally


def main() -> int:
    parser = ArgumentParser("python -m tools.stress.monkey", description=__doc__)
    parser.add_argument("inputs", nargs="?", type=int, default=FULL)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first session")
    options = parser.parse_args()
    tally = stress(options.inputs, options.seed)
    for name, count in tally.inputs.most_common():
        print(f"{count:9,}  {name}")
    print(
        f"{tally.inputs.total():,} inputs, {tally.compared:,} tables compared with their View, "
        f"{tally.finished} matches finished, {len(tally.failures)} failures, "
        f"{time.process_time():.0f} s of CPU"
    )
    if unvisited := sorted(scene_classes() - set(tally.inputs)):
        print("Never visited:", ", ".join(unvisited))
    return int(bool(tally.failures or (unvisited and options.inputs >= FULL)))


if __name__ == "__main__":
    sys.exit(main())
