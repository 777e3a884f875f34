"""The sound effects. Each is a list: either variations to pick from, or the steps of a rising series."""

import numpy as np
from numpy.random import Generator

from tools.sounds.instruments import bell, chord, marimba, paper, run, thump
from tools.sounds.waves import Wave, leveled, mix

_SEED = 108


def _shuffle(rng: Generator) -> Wave:
    """The pile parts, riffles ever faster, and is squared up."""
    starts = 0.18 + 0.34 * np.linspace(0, 1, 15) ** 0.8 + rng.uniform(-0.004, 0.004, 15)
    riffle = [(float(at), paper(rng, 0.04, 0.003, 800, 3800) * rng.uniform(0.7, 1)) for at in starts]
    return mix([(0, 0.4 * paper(rng, 0.18, 0.06, 500, 2600)), *riffle, (0.56, 0.6 * _land(rng))])


def _deal(rng: Generator) -> Wave:
    return mix([(0, paper(rng, 0.1, 0.014, 900, 3800)), (0.012, 0.3 * thump(rng))])


def _slide(rng: Generator) -> Wave:
    return mix([(0, paper(rng, rng.uniform(0.18, 0.23), 0.06, 600, 2900)), (0.03, 0.15 * thump(rng))])


def _land(rng: Generator) -> Wave:
    return mix([(0, paper(rng, 0.09, 0.003, 400, 2600)), (0, 0.8 * thump(rng))])


def _flip(rng: Generator) -> Wave:
    return mix([(0, 0.5 * paper(rng, 0.09, 0.04, 700, 2600)), (0.07, paper(rng, 0.07, 0.004, 1000, 4000))])


def _cards(rng: Generator) -> dict[str, list[Wave]]:
    makers = {
        "shuffle": (_shuffle, 3),
        "deal": (_deal, 4),
        "slide": (_slide, 3),
        "land": (_land, 4),
        "flip": (_flip, 2),
    }
    return {name: [make(rng) for _ in range(takes)] for name, (make, takes) in makers.items()}


def _actions(rng: Generator) -> dict[str, list[Wave]]:
    return {
        "skip": [mix([(0, marimba(5, 0.2)), (0.12, marimba(0)), (0.12, 0.4 * thump(rng))])],
        "reverse": [run((3, 5, 7, 5, 3), 0.07, 0.3)],
        "wild": [mix((index * 0.06, bell(note, 0.75)) for index, note in enumerate((5, 7, 8, 10)))],
        "four": [mix([(0, run((4, 2, 1, -1), 0.075)), (0.225, 0.6 * chord((-1, 2)))])],
        "stack": [mix([(0, 0.6 * marimba(note, 0.2)), (0.085, marimba(note))]) for note in range(3, 11)],
        "swap": [
            mix([(0, run((2, 8, 3, 7, 4, 5), 0.085, 0.3)), (0, 0.2 * paper(rng, 0.55, 0.25, 500, 2400))])
        ],
        "challenge": [mix([(0, run((-1, -1), 0.12, 0.25)), (0.26, 1.3 * chord((1, 6), 0.7))])],
        "call": [mix([(0, marimba(3, 0.3)), (0.11, marimba(5)), (0.11, chord((7, 8, 10)))])],
        "catch": [mix([(0, run((9, 7), 0.06, 0.2)), (0.15, marimba(-1)), (0.15, chord((2, 4), 0.6))])],
    }


def _prompts(rng: Generator) -> dict[str, list[Wave]]:
    return {
        "turn": [mix([(0, 0.7 * bell(3, 0.5, 0.015)), (0.12, bell(5, 0.8, 0.015))])],
        "refuse": [mix([(0, marimba(0, 0.16, 0.006)), (0.1, marimba(-1, 0.22, 0.006))])],
        "click": [mix([(0, marimba(6, 0.08)), (0, 0.25 * paper(rng, 0.025, 0.002, 800, 2800))])],
        "count": [marimba(note, 0.16) for note in range(5, 13)],
    }


def _results() -> dict[str, list[Wave]]:
    fanfare = [(0, run((0, 2, 3, 5, 3, 5, 7), 0.11)), (0.85, chord((5, 8, 10, 12), 1.9))]
    return {
        "round": [mix([(0, run((2, 3, 4), 0.1)), (0.32, 1.3 * chord((0, 5, 7), 1.2))])],
        "win": [mix([*fanfare, (0.85, 1.1 * chord((0, 3, 7), 2.1)), (0.85, 0.5 * marimba(-5, 1.4))])],
        "loss": [mix([(0, run((4, 3, 2), 0.22, 0.6)), (0.7, 1.3 * chord((-1, 2, 5), 1.6))])],
    }


def effects() -> dict[str, list[Wave]]:
    """Every effect by name. Each group has one loudness, low enough to leave room for other sounds."""
    rng = np.random.default_rng(_SEED)
    classes = ((_cards(rng), -28), (_actions(rng), -21), (_prompts(rng), -27), (_results(), -20))
    return {
        name: [leveled(take, decibels) for take in takes]
        for members, decibels in classes
        for name, takes in members.items()
    }
