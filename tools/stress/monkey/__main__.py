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
from tools.stress.monkey.outing import Coverage, run_outing

#: Inputs in a outing. A run of `FULL` inputs has to reach every scene.
SESSION, FULL = 1000, 200_000


def _shown_kinds(kind: type[Scene]) -> Iterator[type[Scene]]:
    """A class that others build on is a screen in its own right only if it has a title."""
    for child in kind.__subclasses__():
        if not child.__subclasses__() or "title" in vars(child):
            yield child
        yield from _shown_kinds(child)


def scene_classes() -> set[str]:
    """The names of all the screens and dialogs."""
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        import_module(module.name)
    return {kind.__name__ for kind in _shown_kinds(Scene) if kind.__module__.startswith("scenes.")}


def stress(inputs: int, first_seed: int, outing: int = SESSION) -> Coverage:
    """A outing that fails ends there, and further ones make up its inputs."""
    coverage, seed = Coverage(), first_seed
    with thrift():
        while (left := inputs - coverage.inputs.total()) > 0 and len(coverage.failures) * outing < inputs:
            run_outing(seed, min(outing, left), coverage)
            if seed in coverage.failures:
                rerun = f"python -m tools.stress.monkey {min(outing, left)} --seed {seed}"
                print(f"FAILED: {rerun}\n{coverage.failures[seed]}", flush=True)
            seed += 1
            if (seed - first_seed) % 10 == 0:
                print(f"{coverage.inputs.total():,} inputs, {len(coverage.failures)} failures", flush=True)
    return coverage


def main() -> int:
    parser = ArgumentParser("python -m tools.stress.monkey", description=__doc__)
    parser.add_argument("inputs", nargs="?", type=int, default=FULL)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first outing")
    options = parser.parse_args()
    coverage = stress(options.inputs, options.seed)
    for name, count in coverage.inputs.most_common():
        print(f"{count:9,}  {name}")
    print(
        f"{coverage.inputs.total():,} inputs, {coverage.compared:,} tables compared with their View, "
        f"{coverage.finished} matches finished, {len(coverage.failures)} failures, "
        f"{time.process_time():.0f} s of CPU"
    )
    if unvisited := sorted(scene_classes() - set(coverage.inputs)):
        print("Never visited:", ", ".join(unvisited))
    return int(bool(coverage.failures or (unvisited and options.inputs >= FULL)))


if __name__ == "__main__":
    sys.exit(main())
