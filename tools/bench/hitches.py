"""The slowest frames of the real loop, from launch through the menu, setup and a whole match."""

import sys
import time
from argparse import ArgumentParser
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from game.deck import DECKS
from game.records.lineup import Lineup
from game.records.record import Player
from game.rules import DeckName, Rules
from game.store.pictures import PictureFolder
from scenes.screens.results.match_result import MatchResult
from scenes.table.scene import Table
from scenes.ui import images
from tests.support.driver import Driver
from tools.bench.frames import SIZES

#: The milliseconds that a frame may take in a window of each size.
_LIMITS = {"1080p": 16, "4K": 33}
#: Seconds that the player spends on the menu, and again on the setup.
_LOOKING = 4


class TimedLoop(Driver):
    """It goes round the game's own loop, and keeps each turn's milliseconds under the part of the game."""

    def __init__(self, folder: Path, size: tuple[int, int]) -> None:
        self.times: dict[str, list[float]] = defaultdict(list)
        super().__init__(folder, size)

    def tick(self) -> None:
        self.app.store.writer.wait()
        started = time.thread_time()
        if self.times:
            shown = self.app.canvas.layers
            self.app.turn(self.frame)
            part = type(self.scene).__name__ if self.app.canvas.layers != shown else "Nothing moves"
        else:
            self.app.begin()
            part = "Launch"
        self.times[part].append((time.thread_time() - started) * 1000)
        self.after_frame()


def play_match(game: Driver, deck: DeckName) -> None:
    """Ten seats play to a low target, so that the match is short."""
    players = (Player(), *[Player(bot="normal")] * 9)
    game.context.change_settings(lineup=Lineup(players, Rules(deck=deck, hand_size=4, target=50)))
    game.wait(_LOOKING)
    game.press("setup")
    game.wait(_LOOKING)
    game.press("start")
    flipped = False
    while not isinstance(game.scene, MatchResult):
        flipped |= game.app.scenes.sky.night
        if not game.app.scenes.busy and (not isinstance(game.scene, Table) or game.view.choices):
            game.wait(0.5)
            game.take_turn()
        game.tick()
    game.settle()
    if len(DECKS[deck]) > 1 and not flipped:
        raise RuntimeError("the match had no Flip")


def time_launch(folder: Path, size: tuple[int, int], deck: DeckName) -> dict[str, list[float]]:
    """The pictures are kept beside the data folder, so that launches can share them and nothing else."""
    with images.kept_in(pictures := PictureFolder(folder.with_name("pictures"))):
        game = TimedLoop(folder, size)
        play_match(game, deck)
        game.close()
    pictures.writer.wait()
    return game.times


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--size", choices=SIZES, default="1080p")
    parser.add_argument("--deck", choices=DECKS, help="default: each in turn")
    options = parser.parse_args()
    size, limit = SIZES[options.size], _LIMITS[options.size]
    missed = False
    print(f"| Deck | Launch | Part | Frames | Over {limit} ms | Worst |\n" + "|---" * 6 + "|")
    for deck in [options.deck] if options.deck else DECKS:
        with TemporaryDirectory() as folder:
            # The second launch plays the same match, and finds the pictures that the first has kept.
            for launch in ("first", "second"):
                # In a process of its own, it finds no text set and no screen loaded.
                with ProcessPoolExecutor(1, get_context("spawn")) as process:
                    parts = process.submit(time_launch, Path(folder, launch), size, deck).result()
                for part, times in parts.items():
                    slow = sum(ms > limit for ms in times)
                    missed |= slow > 0
                    print(
                        f"| {deck} | {launch} | {part} | {len(times)} | {slow} | {max(times):.0f} |",
                        flush=True,
                    )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
