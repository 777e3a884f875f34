"""Choose each table's deals, and write them into its file. The same code always chooses the same ones."""

import argparse
import re
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

import assets
from game.progress.tour.rewards import Place
from game.progress.tour.tables import TourTable, tables
from game.seeds import TOUR_SEEDS, stream
from game.sim.parallel import all_cores, spread
from tools.tour.players import play, play_for_stars

DEALS = 12
#: How often `normal` and `random` should win in each place. This is what makes the Tour get harder.
_TARGETS: dict[Place, tuple[float, float]] = {
    "garden": (0.85, 0.38),
    "harbor": (0.73, 0.31),
    "bazaar": (0.61, 0.24),
    "observatory": (0.49, 0.17),
    "volcano": (0.37, 0.08),
}
#: The dozen is picked from so many deals, which have to be found among so many.
_SHORT_LIST, _MOST_DEALS = 30, 20_000
#: How many tries a deal gets at all three stars.
_WITNESSES = 10


class Candidate(NamedTuple):
    seed: int
    witness: int
    #: How often each player has won it.
    expert: float
    normal: float
    random: float


def _rate(table: TourTable, seed: int, player: str, tries: int, most_losses: int | None = None) -> float:
    """Return the share of the tries that are won, or 0 as soon as too many are lost."""
    losses = 0
    for number in range(tries):
        losses += not play(table, seed, player, f"choice {number}").won
        # The first tries forgive nothing, so that most deals cost only one.
        if most_losses is not None and losses > min(most_losses, (number + 2) // 4):
            return 0
    return 1 - losses / tries


def _candidates(table: TourTable) -> Iterator[Candidate]:
    """Yield the deals that pass every test. The cheapest tests come first."""
    for seed in stream(0, table.id).sample(TOUR_SEEDS, _MOST_DEALS):
        if not _rate(table, seed, "expert", 2, most_losses=0):
            continue
        witnesses = (n for n in range(_WITNESSES) if len(play_for_stars(table, seed, n).stars) == 3)
        if (witness := next(witnesses, None)) is None:
            continue
        if expert := _rate(table, seed, "expert", 12, most_losses=3):
            normal, random = _rate(table, seed, "normal", 6), _rate(table, seed, "random", 12)
            yield Candidate(seed, witness, expert, normal, random)


def _merit(place: Place, deals: Sequence[Candidate]) -> float:
    normal, random = _TARGETS[place]
    return (
        fmean(deal.expert for deal in deals)
        - abs(fmean(deal.normal for deal in deals) - normal) / 2
        - abs(fmean(deal.random for deal in deals) - random)
    )


def choose(table: TourTable) -> list[Candidate]:
    """Return the dozen, the easiest first. It may find fewer."""
    deals = list(islice(_candidates(table), _SHORT_LIST))
    while len(deals) > DEALS:
        without_one = ([deal for deal in deals if deal is not out] for out in deals)
        deals = max(without_one, key=lambda rest: _merit(table.place, rest))
    return sorted(deals, key=lambda deal: -(deal.expert + deal.normal + deal.random))


def _write(table: TourTable, deals: Sequence[Candidate]) -> None:
    path = sorted(assets.path("tour").glob("*.toml"))[tables().index(table)]
    text = re.sub(r"(?m)^(deals|witnesses) = .*\n", "", path.read_text(encoding="utf-8"))
    lines = f"deals = {[deal.seed for deal in deals]}\nwitnesses = {[deal.witness for deal in deals]}\n"
    path.write_text(text.replace("\n[options]", f"{lines}\n[options]"), encoding="utf-8", newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="ID", help="the tables to choose for (default: all)")
    parser.add_argument("--cores", type=int, default=all_cores())
    options = parser.parse_args()
    if unknown := set(options.tables) - {table.id for table in tables()}:
        parser.error(f"the Tour has no table {min(unknown)}")
    wanted = [table for table in tables() if table.id in options.tables or not options.tables]
    for table, deals in zip(wanted, spread(choose, wanted, options.cores), strict=True):
        if len(deals) < DEALS:
            sys.exit(f"{table.id}: only {len(deals)} deals gave all three stars. Do its goals go together?")
        _write(table, deals)
        rates = (
            f"{name} {fmean(getattr(deal, name) for deal in deals):.0%}" for name in Candidate._fields[2:]
        )
        print(f"{table.id}: {', '.join(rates)}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
