"""One seeded session: a start, a run of random inputs, and the match played to its end."""

import traceback
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from scenes.app import App
from scenes.table.scene import Table
from tools.gallery.screens import SCREENS
from tools.monkey.checks import assert_table_shows_view
from tools.monkey.driver import BurstDriver
from tools.monkey.finish import finish_match
from tools.monkey.inputs import SIZES, Monkey
from tools.monkey.lineups import random_party

#: The seconds from one input to the next.
_GAPS = (1 / 60, 0.1, 0.1, 0.5, 0.5, 1.5)


@dataclass
class Tally:
    #: Random inputs, by the class of the scene that got them.
    inputs: Counter[str] = field(default_factory=Counter)
    #: How often a table at rest was compared with its View.
    compared: int = 0
    finished: int = 0
    #: What went wrong, by the seed of the session.
    failures: dict[int, str] = field(default_factory=dict)


def start_of(seed: int) -> str | None:
    """Two seeds in three take the gallery's screens in turn; the third deals to a random party."""
    names = sorted(SCREENS)
    return names[(seed - seed // 3) % len(names)] if seed % 3 else None


def run_session(seed: int, inputs: int, tally: Tally) -> None:
    rng = Random(seed)
    with (
        TemporaryDirectory() as folder,
        patch.object(App, "new_seed", lambda app: rng.randrange(10**12)),
    ):
        game = BurstDriver(Path(folder), SIZES[0])
        game.app.store.exports = Path(folder, "exports")
        try:
            _start(game, start_of(seed), rng)
            game.watch = lambda: _compare(game, tally)
            _meddle(game, inputs, rng, tally)
            finish_match(game)
            tally.finished += 1
            game.close()
        except Exception:
            stack = " > ".join(type(scene).__name__ for scene in game.app.scenes.stack)
            tally.failures[seed] = f"from {start_of(seed) or 'a party'}, on {stack}\n{traceback.format_exc()}"
            game.app.window.destroy()


def _start(game: BurstDriver, screen: str | None, rng: Random) -> None:
    game.frame = 0.1
    game.app.change_settings(language="en")
    if screen:
        SCREENS[screen](game, rng.choice([2, 3, 4, 4, 10]))
    game.app.change_settings(
        lineup=random_party(rng),
        speed=rng.choice([1.0, 3.0]),
        speech=rng.random() < 0.3,
        auto_call=rng.random() < 0.2,
    )
    if not screen:
        game.press("play")


def _meddle(game: BurstDriver, inputs: int, rng: Random, tally: Tally) -> None:
    monkey = Monkey(game, rng)
    for _ in range(inputs):
        tally.inputs[type(game.scene).__name__] += 1
        game.frame = rng.choice(_GAPS)
        with game.burst():
            monkey.pick()()
        if not game.app.running:
            game.relaunch()


def _compare(game: BurstDriver, tally: Tally) -> None:
    table = game.scene
    if not isinstance(table, Table) or not table.playback.settled or table.stage.busy or table.controls.grip:
        return
    # At the end of a round the table shows every hand.
    if table.director.round.winner is None:
        assert_table_shows_view(game)
        tally.compared += 1
