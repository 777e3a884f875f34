"""One seeded outing: short visits to several screens, a long stay, and its match played to the end."""

import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from scenes.table.scene import Table
from scenes.ui.context import Context
from tests.support.checks import assert_table_shows_view
from tests.support.lineups import random_party
from tests.support.screens.catalogue import SCREENS
from tools.stress.monkey.driver import BurstDriver
from tools.stress.monkey.finish import finish_match
from tools.stress.monkey.inputs import SIZES, Monkey

#: The seconds from one input to the next.
_GAPS = (1 / 60, 0.1, 0.1, 0.5, 0.5, 1.5)
#: The monkey soon strays from a screen, so half of its inputs go to visits of this length.
_VISIT = 70


@dataclass
class Coverage:
    #: Random inputs, by the class of the scene that got them.
    inputs: Counter[str] = field(default_factory=Counter)
    #: How often a table at rest was compared with its View.
    compared: int = 0
    finished: int = 0
    #: What went wrong, by the seed of the outing.
    failures: dict[int, str] = field(default_factory=dict)


def run_outing(seed: int, inputs: int, coverage: Coverage) -> None:
    """The stay of an even seed begins with a deal to a random party, that of an odd one on any screen."""
    rng, screens, visits = Random(seed), sorted(SCREENS), inputs // 2 // _VISIT
    try:
        with patch.object(Context, "new_seed", lambda context: rng.randrange(10**12)):
            for visit in range(seed * visits, (seed + 1) * visits):
                with _launched(screens[visit % len(screens)], rng, coverage) as game:
                    _meddle(game, _VISIT, rng, coverage)
            with _launched(rng.choice(screens) if seed % 2 else None, rng, coverage) as game:
                _meddle(game, inputs - visits * _VISIT, rng, coverage)
                finish_match(game)
        coverage.finished += 1
    except Exception:
        coverage.failures[seed] = traceback.format_exc()


@contextmanager
def _launched(screen: str | None, rng: Random, coverage: Coverage) -> Iterator[BurstDriver]:
    with TemporaryDirectory() as folder:
        game = BurstDriver(Path(folder), SIZES[0])
        game.app.store.exports = Path(folder, "exports")
        try:
            _start(game, screen, rng)
            game.after_frame = lambda: _compare(game, coverage)
            yield game
        except Exception as error:
            stack = " > ".join(type(scene).__name__ for scene in game.app.scenes.stack)
            error.add_note(f"from {screen or 'a party'}, on {stack}")
            raise
        finally:
            game.close()


def _start(game: BurstDriver, screen: str | None, rng: Random) -> None:
    game.frame = 0.2
    game.context.change_settings(language="en")
    if screen:
        SCREENS[screen](game, rng.choice([2, 3, 4, 4, 10]))
    game.context.change_settings(
        lineup=random_party(rng),
        speed=rng.choice([1.0, 3.0]),
        speech=rng.random() < 0.3,
        auto_call=rng.random() < 0.2,
        language=rng.choice(["en", "en", "fa", "th"]),
    )
    if not screen:
        game.press("play")


def _meddle(game: BurstDriver, inputs: int, rng: Random, coverage: Coverage) -> None:
    monkey = Monkey(game, rng)
    for _ in range(inputs):
        coverage.inputs[type(game.scene).__name__] += 1
        game.frame = rng.choice(_GAPS)
        with game.burst():
            monkey.pick()()
        if not game.app.running:
            game.relaunch()


def _compare(game: BurstDriver, coverage: Coverage) -> None:
    table = game.scene
    if (
        not isinstance(table, Table)
        or not table.playback.settled
        or table.stage.busy
        or table.controls.pointer.grip
    ):
        return
    # At the end of a round the table shows every hand.
    if game.view.winner is None:
        assert_table_shows_view(game)
        coverage.compared += 1
