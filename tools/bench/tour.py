"""Whether skill wins the Tour, its places get harder, its tables are short, and each deal has three stars.

The players' random streams are not those by which `tools.tour` chose the deals.
"""

import argparse
import sys
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean, quantiles

from game.progress.tour.rewards import Place
from game.progress.tour.stars import STARS_TO_GO_ON
from game.progress.tour.tables import PLACES, TourTable, tables, tables_at
from game.sim.parallel import all_cores, spread
from tools.tour.players import PLAYERS, Try, play, play_for_stars

#: How often the slipping expert has to win in every place, and by how much it has to lead `random`.
LEAST_WINS, LEAST_LEAD = 0.7, 0.4
#: Nine of `normal`'s tries in ten have to end within this many seconds.
LONGEST = 300
#: Nine in ten who play like `normal` have to earn the stars that open the next place within this many tries.
MOST_TRIES = 12

#: The tries at one table, by player.
Tries = dict[str, list[Try]]


def _measure(count: int, table: TourTable) -> Tries:
    return {
        player: [play(table, seed, player, f"check {n}") for seed in table.deals for n in range(count)]
        for player in PLAYERS
    }


def _wins(measured: list[Tries]) -> dict[str, float]:
    return {player: fmean(each.won for tries in measured for each in tries[player]) for player in PLAYERS}


def _listed(wins: dict[str, float]) -> str:
    return ", ".join(f"{player} {share:.0%}" for player, share in wins.items())


def _tries_to_go_on(measured: list[Tries]) -> float:
    """For nine in ten of the players who go round the place's tables in order, aiming for nothing."""
    rng, counts = Random(0), []
    for _ in range(1000):
        stars: set[str] = set()
        count = 0
        while len(stars) < STARS_TO_GO_ON and count <= 10 * MOST_TRIES:
            stars |= rng.choice(measured[count % len(measured)]["normal"]).stars
            count += 1
        counts.append(count)
    return quantiles(counts, n=10)[-1]


def _report_table(table: TourTable, tries: Tries) -> list[str]:
    """Print its line, and return what it fails in."""
    deciles = quantiles((each.seconds for each in tries["normal"]), n=10)
    goals = ", ".join(
        f"{goal.kind} {fmean(star in each.stars for each in tries['expert']):.0%}"
        for goal, star in zip(table.goals, table.stars[1:], strict=True)
    )
    length = f"{deciles[4]:.0f} s, 9 in 10 within {deciles[-1]:.0f} s"
    print(f"  {table.id:20}{_listed(_wins([tries]))}; {length}; {goals}")
    return [f"{table.id} is too long"] * (deciles[-1] >= LONGEST) + [
        f"{table.id}: the witness of deal {seed} misses a star"
        for seed, witness in zip(table.deals, table.witnesses, strict=True)
        if len(play_for_stars(table, seed, witness).stars) < len(table.stars)
    ]


def _report_place(place: Place, measured: list[Tries]) -> list[str]:
    wins, tries = _wins(measured), _tries_to_go_on(measured)
    print(f"{place}: {_listed(wins)}; 9 in 10 have {STARS_TO_GO_ON} stars within {tries:.0f} tries")
    faults = {
        "the expert wins too seldom": wins["expert"] < LEAST_WINS,
        "the expert is too little ahead of random": wins["expert"] - wins["random"] < LEAST_LEAD,
        "players are held back for too long": tries > MOST_TRIES,
    }
    failures = [f"{place}: {fault}" for fault, found in faults.items() if found]
    for table, each in zip(tables_at(place), measured, strict=True):
        failures += _report_table(table, each)
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=20, help="per deal and player (default: %(default)s)")
    parser.add_argument("--cores", type=int, default=all_cores())
    options = parser.parse_args()
    if options.tries < 1:
        parser.error("--tries has to be at least 1")
    measured: dict[Place, list[Tries]] = {place: [] for place in PLACES}
    results = spread(partial(_measure, options.tries), tables(), options.cores)
    for table, tries in zip(tables(), results, strict=True):
        measured[table.place].append(tries)
    failures = [failure for place in PLACES for failure in _report_place(place, measured[place])]
    failures += [
        f"{later} is no harder than {first} for {player}"
        for first, later in pairwise(PLACES)
        for player in ("normal", "random")
        if _wins(measured[later])[player] >= _wins(measured[first])[player]
    ]
    print("\n".join(f"FAILED: {failure}" for failure in failures) or "All targets are met.")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
