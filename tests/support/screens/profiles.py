"""The screens of profiles, achievements and the board."""

from datetime import date, timedelta
from itertools import count

from msgspec.structs import replace

from game.host import starting
from game.progress.achievements import ACHIEVEMENTS
from game.progress.profiles.honors import DayResult, Honors
from game.progress.profiles.household import Looks
from game.progress.profiles.transfer import Export, ExportedProfile
from game.records.record import Player
from scenes.screens import routes
from scenes.screens.profiles.more import NamesakePage
from tests.support.driver import Driver
from tests.support.screens.catalogue import screen
from tests.support.screens.history import keep, played

_NAMES = ("Ana", "Christopher Robinson", "Bo")


def _household(game: Driver) -> None:
    """Three people who have met, two of whom have chosen a portrait."""
    pairs = [(Player(_NAMES[seed % 2]), Player(_NAMES[seed % 2 + 1])) for seed in range(7)]
    keep(game.app.store, *(replace(played(seed), players=pair) for seed, pair in enumerate(pairs)))
    game.catch_up()
    household = game.context.household
    ana, christopher = map(household.id_for, _NAMES[:2])
    honors = Honors(
        frozenset(f"table {number}/1" for number in range(14)),
        frozenset(achievement.id for achievement in ACHIEVEMENTS[::2]),
        {date.today() - timedelta(days): DayResult(True, True) for days in range(3)},
    )
    household = household.with_portrait(ana, "seal").with_portrait(christopher, "otto")
    game.context.change_household(household.switched_to(ana).awarded(ana, honors))


@screen
def profiles(game: Driver, seats: int) -> None:
    _household(game)
    game.go(routes.ShowProfiles())
    game.settle()


@screen
def profile_name(game: Driver, seats: int) -> None:
    profiles(game, seats)
    game.press("add")
    game.settle()
    game.type("bo")


@screen
def profile_portrait(game: Driver, seats: int) -> None:
    profiles(game, seats)
    game.press("portrait")
    game.settle()


@screen
def profile_removal(game: Driver, seats: int) -> None:
    profiles(game, seats)
    for key in ("more", "remove"):
        game.press(key)
        game.settle()


@screen
def profile_exported(game: Driver, seats: int) -> None:
    game.app.store.export_folders = [game.app.store.root / "Documents"]
    profiles(game, seats)
    for key in ("more", "export"):
        game.press(key)
        game.settle()


@screen
def profile_import(game: Driver, seats: int) -> None:
    profile_exported(game, seats)
    game.press("import")
    game.settle()


@screen
def profile_namesake(game: Driver, seats: int) -> None:
    profiles(game, seats)
    household = game.context.household
    export = Export(ExportedProfile("far", household.listed[household.current], Honors(), Looks(), 0), [])
    game.context.navigation.push(NamesakePage(game.context, export, household.current))
    game.settle()


@screen
def profile_merge(game: Driver, seats: int) -> None:
    profiles(game, seats)
    for key in ("more", "merge"):
        game.press(key)
        game.settle()


@screen
def profile_merge_question(game: Driver, seats: int) -> None:
    profile_merge(game, seats)
    game.press(f"profile {game.context.household.find(_NAMES[1])}")
    game.settle()


@screen
def achievements(game: Driver, seats: int) -> None:
    _household(game)
    game.go(routes.ShowScorebook("achievements"))
    game.settle()


@screen
def board(game: Driver, seats: int) -> None:
    _household(game)
    game.go(routes.ShowScorebook("board"))
    game.settle()


@screen
def board_alone(game: Driver, seats: int) -> None:
    game.go(routes.ShowScorebook("board"))
    game.settle()


@screen
def achievement_told(game: Driver, seats: int) -> None:
    won = next(record for seed in count() if (record := played(seed, 2, name="Ana")).moves[-1][0] == "0")
    game.catch_up()
    (name,) = keep(game.app.store, won)
    game.host(starting.resume(game.app.store, name))
    game.settle()
