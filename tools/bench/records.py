"""How the time and memory to open a record grow with its length, and how soon a bad file is refused.

Each figure is the CPU time of a fresh process, whose address space is capped unless it has a window.
It needs Linux.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.records.record import MAX_MOVES
from game.store import read_record
from tests.support.big_records import ABSURD, long_round
from tests.support.opening_cost import Cost, measure, report


def _opener(where: str, folder: Path) -> Callable[[Path], object]:
    """Open a window, and return a function that shows a record at the table or in the viewer."""
    import pygame

    from game.host import starting
    from tests.support.driver import Driver

    game = Driver(folder)

    def show(path: Path) -> None:
        if where == "viewer":
            game.post(pygame.DROPFILE, file=str(path))
        else:
            game.host(starting.open_record(game.app.store, read_record(path)))
        game.tick()

    return show


def _measure(path: Path, where: str) -> Cost:
    # A window gets no memory cap: its threads and libraries reserve address space that they never use.
    return measure(path) if where == "replay" else measure(path, ("tools.bench.records", "--open", where))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=MAX_MOVES, help="the longer of the two records")
    parser.add_argument(
        "--open", nargs=2, metavar=("WHERE", "FILE"), help="show one file in the table or the viewer"
    )
    options = parser.parse_args()
    if options.open:
        where, path = options.open[0], Path(options.open[1])
        report(partial(_opener(where, path.parent / "data"), path))
        return
    with TemporaryDirectory() as folder:
        short, long = Path(folder, "short.json"), Path(folder, "long.json")
        for name, (make, _) in ABSURD.items():
            long.write_bytes(make())
            print(name, measure(long), flush=True)
        short.write_bytes(long_round(options.moves // 4))
        long.write_bytes(long_round(options.moves))
        for where in ("replay", "table", "viewer"):
            quarter, whole = _measure(short, where), _measure(long, where)
            ratio = whole["seconds"] / quarter["seconds"]
            print(where, quarter, whole, f"4 times the moves take {ratio:.1f} times as long", flush=True)


if __name__ == "__main__":
    main()
