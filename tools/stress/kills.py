"""Kills a playing game again and again, and checks the profiles and what Continue brings back each time."""

import json
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Timer

from game.deck import DECKS
from game.progress.profiles.file import Profiles
from game.progress.profiles.honors import Honors
from game.progress.profiles.household import Household
from game.records.lineup import Lineup
from game.records.record import Player, Record
from game.rules import PRESETS, DeckName
from game.store import MatchFile, Store

#: Few enough that the match does not end before the last kill.
_KILLS_PER_MATCH = 10
#: Seconds after which a game that makes no move is given up.
_TIMEOUT = 120
#: Seconds that the person takes over a move.
_REACTION = 0.2


class LostMovesError(Exception):
    pass


class LostProfilesError(Exception):
    pass


def _report(record: Record) -> None:
    later = (step for moves in record.later_rounds for step in ("deal", *moves))
    print(json.dumps([*record.moves, *later]), flush=True)


def play(folder: Path) -> None:
    """Press Continue and play until killed. Prints the moves found, and then all of them after each move.

    Every save of the match earns an achievement, so that the profiles are written as often as the match.
    """
    import pygame

    from scenes.screens.menu.page import Menu
    from scenes.table.scene import Table
    from tests.support.driver import Driver
    from tests.support.tables import record_of

    class Hurried(Driver):
        def tick(self) -> None:
            """As in the real loop, no frame waits for the disk. The game's clock runs fast."""
            self.app.step(pygame.event.get(), 0.1)
            time.sleep(0.01)

    save = MatchFile.save

    def reporting(self: MatchFile, record: Record) -> None:
        _report(record)
        save(self, record)
        household = game.context.household
        new = Honors(achievements=frozenset({f"move {len(household.current_honors.achievements)}"}))
        game.context.change_household(household.awarded(household.current, new))

    game = Hurried(folder)
    game.context.change_settings(speed=3.0, reduced_motion=True, reactions=False)
    saved = game.find(Menu).saved
    if not saved:
        sys.exit("there is nothing to continue")
    _report(record_of(saved.preview.match, saved.preview.players))
    MatchFile.save = reporting  # type: ignore[method-assign]
    game.press("continue")
    while True:
        game.settle()
        time.sleep(_REACTION)
        if isinstance(game.scene, Table):
            game.submit(game.view.choices[0])
        else:
            game.take_turn()
        game.tick()


def _run_and_kill(folder: Path, moves: int, delay: float) -> list[list[str]]:
    """Run a game, kill it `delay` seconds after it has made `moves` moves, and return what it printed."""
    command = [sys.executable, "-m", "tools.stress.kills", "--play", str(folder)]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        watchdog = Timer(_TIMEOUT, child.kill)
        watchdog.start()
        states = []
        for line in child.stdout:
            # Skip lines that are not JSON: pygame prints a greeting, and the last line may be cut short.
            with suppress(ValueError):
                states.append(json.loads(line))
            if len(states) == moves + 1:
                time.sleep(delay)
                child.kill()
        watchdog.cancel()
    if len(states) <= moves or child.returncode != -9:
        raise LostMovesError(f"the game did not play on: status {child.returncode}")
    return states


def moves_behind(made: list[str], found: list[str]) -> int:
    """How many moves were lost. A call and its card count as one, since they are made in one frame."""
    lost = made[len(found) :]
    behind = sum(not move.endswith(" uno") for move in lost) or len(lost[:1])
    if made[: len(found)] != found or behind > 1:
        raise LostMovesError(f"{len(made)} moves were made, ending {made[-3:]}; found {len(found)}")
    return behind


def check_profiles(folder: Path, before: Household) -> Household:
    """Return the profiles as a launch finds them. They may have gained achievements, and lost nothing."""
    store = Store(folder)
    now = Profiles(store).household
    store.close()
    kept = (now.profiles, now.current) == (before.profiles, before.current)
    if store.news or not kept or not now.current_honors.achievements >= before.current_honors.achievements:
        raise LostProfilesError(f"the profiles were {before}, and are {now}: {store.news}")
    return now


def _prepare(store: Store, deck: DeckName, rng: Random) -> Household:
    """Store two profiles, and a long match that one of them has just begun."""
    profiles = Profiles(store)
    household = profiles.household.with_profile("Ada").with_profile("Bo")
    profiles.change(household.switched_to(household.id_for("Ada")))
    rules = next(rules for rules in PRESETS.values() if rules.deck == deck).changed(target=2000)
    players = (Player("Ada"), *[Player(bot="normal")] * rng.randint(1, 3))
    profiles.new_match(Lineup(players, rules), rng.randrange(10**9))
    store.close()
    return profiles.household


def _stress_match(seed: int, deck: DeckName, kills: range) -> Counter[str]:
    rng, counts = Random(f"{seed} {kills.start}"), Counter[str]({deck: len(kills)})
    with TemporaryDirectory() as name:
        store = Store(Path(name))
        made, household = None, _prepare(store, deck, rng)
        for moves in [*(rng.randint(1, 5) for _ in kills), 0]:
            # Half of the kills are aimed at the writes that follow a move.
            delay = rng.uniform(0, rng.choice([0.008, 0.3])) if moves else 0
            states = _run_and_kill(store.root, moves, delay)
            if made is not None:
                counts["behind" if moves_behind(made, states[0]) else "level"] += 1
            made, household = states[-1], check_profiles(store.root, household)
        if len(store.index().all_names) != 1 or store.damaged.exists():
            raise LostMovesError("the match was split or damaged")
        counts.update(
            moves=len(made or ()),
            achievements=len(household.current_honors.achievements),
            match_drafts=len(list(store.matches.glob(".*.tmp"))),
            profile_drafts=len(list(store.root.glob(f".{store.profiles.name}*.tmp"))),
        )
    return counts


def stress(kills: int, seed: int = 0, jobs: int = 4) -> Counter[str]:
    """The matches take the decks in turn."""
    batches = [range(kills)[start : start + _KILLS_PER_MATCH] for start in range(0, kills, _KILLS_PER_MATCH)]
    with ThreadPoolExecutor(jobs) as pool:
        return sum(pool.map(partial(_stress_match, seed), cycle(DECKS), batches), Counter())


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser("python -m tools.stress.kills", description=__doc__)
    parser.add_argument("kills", nargs="?", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=4, help="games at once")
    parser.add_argument("--play", type=Path, metavar="FOLDER", help="be the game that is killed")
    options = parser.parse_args(arguments)
    if options.play:
        play(options.play)
    started = time.monotonic()
    counts = stress(options.kills, options.seed, options.jobs)
    decks = ", ".join(f"{counts[deck]} on {deck}" for deck in DECKS)
    print(
        f"{options.kills} kills ({decks}) over {counts['moves']:,} moves,"
        f" in {time.monotonic() - started:.0f} s\n"
        f"{counts['match_drafts']} came in the midst of a write of the match, and"
        f" {counts['profile_drafts']} of the profiles\n"
        f"Continue lost nothing {counts['level']} times and one move {counts['behind']} times\n"
        f"The profiles stayed whole, and gained {counts['achievements']:,} achievements"
    )


if __name__ == "__main__":
    main()
