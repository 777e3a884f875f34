"""The synthesized effects. Each is a list: variations to pick from, or the steps of a rising series."""

import numpy as np
from numpy.random import Generator

from tools.sounds.instruments import bell, chord, drum, glass, gong, marimba, pad, paper, run, thump
from tools.sounds.waves import Wave, mix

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
    return mix([(0, paper(rng, 0.09, 0.003, 400, 2600)), (0, 0.55 * thump(rng))])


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
        "stack": [mix([(0, 0.6 * marimba(note, 0.2)), (0.085, marimba(note))]) for note in range(5, 13)],
        "swap": [
            mix([(0, run((2, 8, 3, 7, 4, 5), 0.085, 0.3)), (0, 0.2 * paper(rng, 0.55, 0.25, 500, 2400))])
        ],
        "challenge": [mix([(0, run((-1, -1), 0.12, 0.25)), (0.26, 1.3 * chord((1, 6), 0.7))])],
        "call": [mix([(0, marimba(3, 0.3)), (0.11, marimba(5)), (0.11, chord((7, 8, 10)))])],
        "catch": [mix([(0, run((9, 7), 0.06, 0.2)), (0.15, marimba(-1)), (0.15, chord((2, 4), 0.6))])],
    }


def _turning(rng: Generator) -> Wave:
    """A wave of cards that turn over, loudest in its middle."""
    shares = np.linspace(0, 1, 13)
    return mix((0.8 * share, (0.06 + 0.14 * np.sin(np.pi * share)) * _flip(rng)) for share in shares)


def _flips(rng: Generator) -> dict[str, list[Wave]]:
    """Night falls down the scale to A minor, and day climbs back to C major."""
    falling = ((0.085 * index, 0.5 * glass(note, 0.7)) for index, note in enumerate((14, 12, 10, 9, 7, 5, 4)))
    dark = [(0.62, 0.6 * gong(-6, 1.1)), *((0.62, 0.45 * glass(note, 1.1, 0.02)) for note in (-1, 0, 2))]
    climbing = 0.6 * run((-2, 0, 2, 3, 5, 7, 8), 0.085)
    bright = [(0.62, chord((5, 7, 8, 10), 1.05)), (0.62, 0.25 * marimba(-5, 1))]
    return {
        "nightfall": [mix([(0, _turning(rng)), (0, 0.15 * pad(-1, 1.5)), *falling, *dark])],
        "daybreak": [mix([(0, _turning(rng)), (0, 0.15 * pad(0, 1.5)), (0, climbing), *bright])],
    }


def _blows(rng: Generator) -> dict[str, list[Wave]]:
    """The heaviest moments. Each begins with its impact."""
    crash = paper(rng, 0.5, 0.004, 200, 1800)
    ten = [
        (0, 0.3 * drum(110, 0.6)),
        (0, 0.4 * gong(-6, 1.5)),
        (0.02, gong(-1, 1.5)),
        (0.02, 0.6 * gong(4, 1.5)),
        (0, 0.4 * crash),
        (0.3, 0.22 * drum(82, 0.8)),
    ]
    ring = [(0.02 + 0.15 * index, 0.9 * gong(4, 0.45)) for index in range(3)]
    fall = [(0.52, 0.55 * run((4, 2, 0, -1), 0.11, 0.5)), (0.85, 0.25 * drum(110, 0.5))]
    return {"ten": [mix(ten)], "knockout": [mix([(0, 0.25 * drum(131, 0.3)), *ring, *fall])]}


def _actions_of_other_decks(rng: Generator) -> dict[str, list[Wave]]:
    strokes = [(0, 0.5 * paper(rng, 0.22, 0.12, 500, 2200)), (0.18, 0.7 * paper(rng, 0.36, 0.16, 900, 3600))]
    skips = [(0.1 * index, marimba(note, 0.16)) for index, note in enumerate((8, 7, 5, 3))]
    coins = ((0.055 * index, 0.6 * bell(note, 0.3)) for index, note in enumerate((10, 13, 10, 13, 12)))
    return {
        "sweep": [
            mix([*strokes, (0.2, 0.4 * run((0, 2, 3, 5, 7, 8), 0.04, 0.25)), (0.48, 0.7 * _land(rng))])
        ],
        "skipall": [mix([*skips, (0.42, marimba(0)), (0.42, 0.4 * thump(rng)), (0.56, bell(5, 0.5))])],
        "deflect": [
            mix([(0, gong(6, 0.22)), (0, 0.4 * thump(rng)), (0.07, 0.6 * run((7, 9, 12), 0.04, 0.3))])
        ],
        "jackpot": [mix([*coins, (0.28, chord((5, 8, 12, 15), 0.8))])],
    }


def _suspense(rng: Generator) -> dict[str, list[Wave]]:
    tick = 0.45 * paper(rng, 0.03, 0.002, 1000, 3800)
    heartbeat = [(0, 0.4 * drum(147, 0.2)), (0.17, 0.3 * drum(131, 0.26))]
    return {
        "lottery": [mix([(0, tick), (0, glass(note, 0.2, 0.002))]) for note in range(6, 14)],
        "last": [mix([(0, 0.5 * drum(196, 0.16)), (0.2, 0.4 * drum(175, 0.22)), (0.2, glass(9, 0.6))])],
        "danger": [
            mix(
                [
                    *heartbeat,
                    (0, 1.2 * gong(-1, 0.9)),
                    (0.55, 0.6 * gong(4, 0.45)),
                    *((0.55 + at, beat) for at, beat in heartbeat),
                ]
            )
        ],
    }


def _stakes(rng: Generator) -> dict[str, list[Wave]]:
    """Between "four" and "ten" in weight, and beyond "ten"."""
    six = [(0, 0.35 * drum(147, 0.3)), (0, run((6, 4, 2, 1, -1), 0.07)), (0.3, 0.9 * gong(-1, 0.9))]
    strokes = [(0.24 * index, gong(note, 0.9)) for index, note in enumerate((4, 2, -1))]
    roll = [(0.08 * index, 0.2 * drum(165, 0.16)) for index in range(9)]
    crash = [(0, 0.4 * paper(rng, 0.5, 0.004, 200, 1800)), (0.72, 0.5 * paper(rng, 0.9, 0.004, 200, 1800))]
    end = [(0.72, 0.7 * gong(-6, 1.6)), (0.74, 1.1 * gong(-1, 1.6)), (0.72, 0.35 * drum(98, 0.9))]
    return {"six": [mix(six)], "avalanche": [mix([*strokes, *roll, *crash, *end])]}


def _prompts(rng: Generator) -> dict[str, list[Wave]]:
    return {
        "turn": [mix([(0, 0.7 * bell(3, 0.5, 0.015)), (0.12, bell(5, 0.8, 0.015))])],
        "refuse": [mix([(0, marimba(0, 0.16, 0.006)), (0.1, marimba(-1, 0.22, 0.006))])],
        "click": [mix([(0, marimba(6, 0.08)), (0, 0.25 * paper(rng, 0.025, 0.002, 800, 2800))])],
        "count": [marimba(note, 0.16) for note in range(5, 13)],
    }


def effects() -> dict[str, list[Wave]]:
    """Every synthesized effect by name, at no particular loudness."""
    rng = np.random.default_rng(_SEED)
    # The groups share one stream of noise, so a new one goes last, where it changes no other.
    groups = (_cards, _actions, _prompts, _actions_of_other_decks, _flips, _blows, _suspense, _stakes)
    return {name: takes for group in groups for name, takes in group(rng).items()}
