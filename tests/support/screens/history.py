"""The screens of past matches and of the statistics."""

from datetime import date, datetime, tzinfo
from functools import cache
from itertools import count
from unittest.mock import patch

from msgspec import structs

from game.bots.normal import NormalBot
from game.host import starting
from game.match import Match
from game.moves import Action
from game.progress.daily.tries import FirstTries
from game.records.record import Level, Player, Record
from game.rules import PRESETS, Rules
from game.seeds import stream
from game.store import Store
from scenes.screens import routes
from scenes.ui.working import Working
from tests.support.driver import Driver
from tests.support.saves import save_match
from tests.support.screens.catalogue import SCREENS, line_up, screen
from tests.support.tables import record_of

_QUICK = Rules(scoring="one_round", hand_size=4)
LONGEST_SEED = 2**64 - 1
_LEVELS: tuple[Level, ...] = ("easy", "normal", "expert")


class _FixedClock:
    @staticmethod
    def now(zone: tzinfo) -> datetime:
        return datetime(2026, 3, 2, 9, 30, tzinfo=zone)


@cache
def played(seed: int, seats: int = 2, rules: Rules = _QUICK, name: str = "") -> Record:
    """A finished match, in which every seat calls whenever it can."""
    match, bot = Match(rules, seats, seed), NormalBot(stream(seed, "gallery"))
    while not match.winners:
        if match.round.winner is not None:
            match.next_round()
        view = match.view(match.round.turn)
        calls = view.moves(Action.UNO)
        match.apply(calls[0] if calls else bot.choose(view))
    return record_of(match, (Player(name), *[Player(bot=_LEVELS[seed % 3])] * (seats - 1)))


def keep(store: Store, *records: Record) -> list[str]:
    """Store them as if they had been played an hour apart, and return their names."""
    names = [
        f"202603{1 + index // 24:02}-{index % 24:02}3000-000000-abcd.json" for index in range(len(records))
    ]
    for name, record in zip(names, records, strict=True):
        save_match(store.matches / name, record)
    return names


def _stock(game: Driver, seats: int) -> None:
    game.app.store.export_folders = [game.app.store.root / "Documents"]
    unfinished = played(1, seats, _QUICK.changed(scoring="winner", target=600))
    keep(
        game.app.store,
        *(played(seed) for seed in range(2, 10)),
        played(10, 4, _QUICK.changed(teams=True)),
        structs.replace(unfinished, later_rounds=((),)),
        played(LONGEST_SEED, seats, name="Christopher Robinson"),
    )


@screen
def history_empty(game: Driver, seats: int) -> None:
    game.go(routes.ShowScorebook())
    game.settle()


@screen
def history(game: Driver, seats: int) -> None:
    _stock(game, seats)
    history_empty(game, seats)


@screen
def history_match(game: Driver, seats: int) -> None:
    history(game, seats)
    game.press("match 1")
    game.settle()
    game.press("export")


@screen
def history_finished_match(game: Driver, seats: int) -> None:
    history(game, seats)
    game.press("match 0")
    game.settle()


@screen
def history_deletion(game: Driver, seats: int) -> None:
    history(game, seats)
    game.press("delete all")
    game.settle()


@screen
def history_wait_for_honors(game: Driver, seats: int) -> None:
    """The count would be over within a few frames, so it is held back for the dialog's first seconds."""
    history_deletion(game, seats)
    keep(game.app.store, *[played(20)] * 30)
    catch_up = game.context.history.catch_up

    def unless_held_back(seconds: float) -> None:
        if not (isinstance(game.scene, Working) and game.scene.age < 5):
            catch_up(seconds)

    game.context.history.catch_up = unless_held_back  # type: ignore[method-assign]
    game.press("confirm")
    game.wait(0.5)


@screen
def statistics_empty(game: Driver, seats: int) -> None:
    game.go(routes.ShowScorebook("statistics"))
    game.settle()


@screen
def statistics(game: Driver, seats: int) -> None:
    _stock(game, seats)
    statistics_empty(game, seats)


@screen
def statistics_end(game: Driver, seats: int) -> None:
    statistics(game, seats)
    game.press("wilds")


def _leave_matches_unfinished(game: Driver, seats: int) -> None:
    line_up(game, seats)
    day = FirstTries(game.context.profiles).play(date(2026, 3, 2))
    for start in (lambda: game.host(day), *[lambda: game.press("play")] * 2):
        start()
        game.go(routes.MainMenu())
        game.wait(1)


@screen
def menu_with_matches(game: Driver, seats: int) -> None:
    with (
        patch("game.host.starting.datetime", _FixedClock),
        patch("scenes.ui.context.fresh_seed", count(2).__next__),
    ):
        _leave_matches_unfinished(game, seats)


@screen
def unfinished_matches(game: Driver, seats: int) -> None:
    menu_with_matches(game, seats)
    game.press("others")
    game.settle()


@screen
def match_result_with_seed(game: Driver, seats: int) -> None:
    (name,) = keep(game.app.store, structs.replace(played(LONGEST_SEED, seats), hinted=True))
    game.host(starting.resume(game.app.store, name))
    game.until(lambda: game.scene.widget("seed"))
    game.settle()


@screen
def seed(game: Driver, seats: int) -> None:
    match_result_with_seed(game, seats)
    game.press("seed")
    game.settle()


@screen
def history_of_all_kinds(game: Driver, seats: int) -> None:
    decks = (PRESETS[name].changed(scoring="one_round") for name in ("day_night", "ruthless"))
    keep(game.app.store, *(played(3, 3, rules) for rules in decks))
    game.catch_up()
    FirstTries(game.context.profiles).play(date(2026, 3, 2))
    SCREENS["tour_won"](game, seats)
    game.go(routes.MainMenu())
    history_empty(game, seats)
