"""How long the history, the statistics and the menu take to open with 2,000 matches stored."""

import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from msgspec import structs

from game.records.identity import Identity, fresh_id
from game.records.record import dumps, replay
from game.rules import Rules
from game.stats.archive import Archive
from game.store import Store
from scenes.screens.history.matches import HistoryPage
from scenes.screens.history.statistics import StatisticsPage
from scenes.screens.menu.page import Menu
from scenes.ui.context import Context
from scenes.ui.scene import Scene
from tests.support.driver import Driver
from tests.support.screens.history import played

MATCHES, TARGET = 2000, 250
_DISTINCT = 20


def _fill(store: Store) -> None:
    """Fill the store with four-seat matches to 500 points, and write their cache.

    Most are copies. Each gets its own identity.
    """
    store.matches.mkdir()
    originals = [played(seed, 4, Rules()) for seed in range(_DISTINCT)]
    winners = [replay(record).winners for record in originals]
    for index in range(MATCHES):
        identity = Identity(fresh_id(), "counted", begun=index + 1, played=index + 1)
        record = structs.replace(
            originals[index % _DISTINCT], identity=identity, won_by=winners[index % _DISTINCT]
        )
        (store.matches / f"20260301-120000-{index:06}-abcd.json").write_bytes(dumps(record))
    archive = Archive(store)
    names = archive.index.as_begun
    started = process_time()
    for name in names[:_DISTINCT]:
        archive.read(name)
    print(f"Replaying one match: {(process_time() - started) * 1000 / _DISTINCT:.1f} ms")
    for index, name in enumerate(names):
        original = archive.digests[names[index % _DISTINCT]]
        assert original
        archive.digests[name] = structs.replace(original, seed=index)
    archive.save()


def _open(game: Driver, make: Callable[[Context], Scene]) -> float:
    """Milliseconds up to the end of the first frame."""
    started = process_time()
    game.app.scenes.push(make(game.context))
    game.tick()
    taken = (process_time() - started) * 1000
    game.scene.close()
    return taken


def _launch(game: Driver) -> float:
    """The menu is the only part of the launch that looks at the matches."""
    started = process_time()
    Menu(game.context)
    return (process_time() - started) * 1000


def main() -> None:
    with TemporaryDirectory() as folder:
        game = Driver(Path(folder), (1920, 1080))
        store = game.app.store
        _fill(store)
        worst = 0.0
        for state in ("warm", "cold"):
            for page in (HistoryPage, StatisticsPage):
                times = []
                for _ in range(5):
                    if state == "cold":
                        store.cache.unlink(missing_ok=True)
                    times.append(_open(game, page))
                print(f"{page.__name__}, {state}: median {median(times):.0f} ms, worst {max(times):.0f} ms")
                worst = max(worst, *times)
        started = process_time()
        game.app.scenes.push(StatisticsPage(game.context))
        game.settle()
        print(f"Filling in the statistics from cold: {process_time() - started:.0f} s")
        many = median(_launch(game) for _ in range(11))
        for name in list(store.index().all_names)[1:]:
            (store.matches / name).unlink()
        one = median(_launch(game) for _ in range(11))
        print(f"The menu at launch: {many:.1f} ms, against {one:.1f} ms with one match")
        game.close()
    sys.exit(worst > TARGET)


if __name__ == "__main__":
    main()
