"""How long one person waits between two decisions, at the real table on the driver's clock."""

import statistics
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.bots import LEVELS
from game.host.session import Session
from game.records.lineup import Lineup
from game.records.record import Player, Record
from game.rules import PRESETS, write_rules
from scenes.table.dialogs.verdict import Verdict
from scenes.ui.commands import Command
from tests.support.driver import Driver


class Wait(NamedTuple):
    seconds: float
    #: The CPU time of its slowest frame, without painting.
    worst_frame: float


def _has_to_decide(game: Driver) -> bool:
    shown = game.table.stage.shown
    on_turn = shown.turn == shown.seat and bool(shown.choices) and not shown.forced_move
    return game.table.playback.settled and on_turn


def _wait(game: Driver, skipping: bool) -> Wait | None:
    """Run up to the next decision. None if the round ends first, or the person has left it."""
    scenes, frames, worst = game.app.scenes, 0, 0.0
    while not _has_to_decide(game):
        if game.view.winner is not None or game.view.seat in game.view.out:
            return None
        if isinstance(game.scene, Verdict) and not game.scene.busy:
            game.scene.back()
        started = time.thread_time()
        if skipping and game.table.controls.may_skip:
            scenes.handle(Command.SKIP)
        # Nothing is laid out or painted, as that takes no time on this clock.
        scenes.top.update(game.frame)
        frames, worst = frames + 1, max(worst, time.thread_time() - started)
    return Wait(frames * game.frame, worst)


def waits(game: Driver, lineup: Lineup, skipping: bool = False) -> Iterator[Wait]:
    """`normal` decides for the person, always calls and never catches, so rings run their course.

    A decision that follows with no move of a bot in between, as after drawing a card that fits, is no wait.
    """
    for seed in count(1):
        # The match has no file, so that the disk holds nothing up.
        game.host(Session(Record(rules=write_rules(lineup.rules), seed=seed, players=lineup.players)))
        person = LEVELS["normal"](Random(seed))
        going_on = _wait(game, skipping=False)
        while going_on:
            if game.scene is not game.table:
                game.scene.close()
            view, made = game.view, len(game.round.moves)
            move = person.choose(view)
            for each in filter(None, (view.call_before(move), move)):
                game.submit(each)
            going_on = _wait(game, skipping)
            if going_on and any(later.seat != view.seat for later in game.round.moves[made:]):
                yield going_on


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, nargs="+", default=[1, 3, 5, 9])
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--rules", choices=PRESETS, default="official")
    parser.add_argument("--waits", type=int, default=200)
    parser.add_argument("--skip", action="store_true", help="skip ahead whenever that is offered")
    options = parser.parse_args()
    for bots in options.bots:
        lineup = Lineup((Player(), *[Player(bot=options.level)] * bots), PRESETS[options.rules])
        with TemporaryDirectory() as folder:
            game = Driver(Path(folder))
            measured = list(islice(waits(game, lineup, options.skip), options.waits))
            game.close()
        seconds = [wait.seconds for wait in measured]
        print(
            f"{options.rules}, {bots} {options.level} bots, {len(seconds)} waits: "
            f"median {statistics.median(seconds):.1f} s, "
            f"90th percentile {statistics.quantiles(seconds, n=10)[-1]:.1f} s, "
            f"slowest frame {max(wait.worst_frame for wait in measured) * 1000:.0f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()
