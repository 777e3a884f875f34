"""How long the menu, the history and the statistics take with 2,000 matches stored."""

import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time, thread_time

import pygame
from msgspec import structs

from game.records.identity import Identity, fresh_id
from game.records.record import Record, dumps, replay
from game.rules import Rules
from game.store import Store
from scenes.screens import routes
from scenes.ui.context import Route
from tests.support.driver import Driver
from tests.support.screens.history import played

MATCHES = 2000
#: Milliseconds for a page to open, and seconds for the statistics to fill in.
OPENING_TARGET, FILLING_TARGET = 250, 12


def _with_identity(record: Record, order: int, profile: str) -> Record:
    you, *bots = record.players
    return structs.replace(
        record,
        players=(structs.replace(you, profile=profile), *bots),
        identity=Identity(fresh_id(), "counted", order, order),
        won_by=replay(record).winners,
    )


def _store(folder: Path, records: list[Record]) -> None:
    matches = Store(folder).matches
    matches.mkdir(parents=True)
    for index, record in enumerate(records):
        (matches / f"20260301-120000-{index:06}-abcd.json").write_bytes(dumps(record))


def _milliseconds(work: Callable[[], object]) -> float:
    """Return the CPU time that the window's own thread takes over it."""
    started = thread_time()
    work()
    return (thread_time() - started) * 1000


def _opening(game: Driver, route: Route) -> float:
    taken = _milliseconds(lambda: game.go(route)) + _milliseconds(game.tick)
    game.scene.close()
    return taken


def _measure(title: str, folder: Path) -> bool:
    """Print the figures of a folder that has no cache yet, and return whether they meet the targets."""
    games: list[Driver] = []
    started = process_time()
    launch = _milliseconds(lambda: games.append(Driver(folder, (1920, 1080))))
    (game,) = games
    game.go(routes.ShowScorebook("statistics"))
    frames = []
    while game.app.catching_up or game.scene.busy:
        frames.append(_milliseconds(lambda: game.app.step(pygame.event.get(), game.frame)))
    filling = process_time() - started
    frames.sort()
    most = frames[len(frames) * 99 // 100]
    print(f"{title}, no cache: the menu after {launch:.0f} ms, the statistics after {filling:.1f} s.")
    print(f"  Its {len(frames)} frames: 99% under {most:.0f} ms, worst {frames[-1]:.0f} ms")
    print(f"  The next launch: the menu after {_milliseconds(game.relaunch):.0f} ms")
    game.until(lambda: not game.context.history.waiting)
    worst = 0.0
    for route in (routes.ShowScorebook(), routes.ShowScorebook("statistics")):
        times = [_opening(game, route) for _ in range(5)]
        print(f"  The {route.tab} tab opens in {median(times):.0f} ms, at worst {max(times):.0f} ms")
        worst = max(worst, *times)
    game.close()
    return worst <= OPENING_TARGET and filling <= FILLING_TARGET


def main() -> None:
    # A record with no identity is read as format 1 was.
    old = [played(seed, 4, Rules(), "Ada") for seed in range(MATCHES)]
    profile = fresh_id()
    new = [_with_identity(record, order, profile) for order, record in enumerate(old, 1)]
    with TemporaryDirectory() as name:
        # The first window of a process loads the code and the fonts, whatever the folder holds.
        Driver(Path(name, "first"), (1920, 1080)).close()
        empty = _milliseconds(lambda: Driver(Path(name, "empty"), (1920, 1080)).close())
        print(f"No matches: the menu after {empty:.0f} ms")
        met = []
        for title, records in (("Format 3", new), ("Format 1", old)):
            _store(Path(name, title), records)
            met.append(_measure(title, Path(name, title)))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
