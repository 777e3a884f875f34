"""The deal of the day: its page and its result."""

import time
from datetime import date, timedelta

from game.moves import parse_move
from game.progress.daily.par import played_by_expert
from game.progress.daily.tries import FirstTries
from game.progress.profiles.honors import DayResult, Honors
from scenes.screens import routes
from scenes.screens.daily.result import DailyResult
from tests.support.driver import Driver
from tests.support.screens.catalogue import screen

#: A Thursday, and a Friday in a month that takes six rows.
THURSDAY, FRIDAY = date(2027, 1, 21), date(2027, 5, 28)


def open_page(game: Driver, today: date) -> None:
    game.context.today = lambda: today
    game.go(routes.MainMenu())
    game.wait(0.5)
    game.press("daily")
    await_par(game)


def await_par(game: Driver) -> None:
    """Par is worked out on a thread, which takes real time."""
    game.until(lambda: time.sleep(0.002) or not game.scene.busy)
    game.wait(0.5)


def play_like_the_expert(game: Driver, day: date) -> None:
    """Make the moves of par in the current profile's try, and wait for its result."""
    session = FirstTries(game.context.profiles).play(day)
    for move in played_by_expert(day).record.moves:
        session.match.apply(parse_move(move))
    session.save()
    game.host(session)
    game.until(lambda: isinstance(game.scene, DailyResult))
    await_par(game)


def _stock(game: Driver, today: date) -> None:
    margins = (3, -2, 1, -16, 5, -1, 12, -4, 2)
    days = {
        today - timedelta(1 + index + index // 5): DayResult(margin > 0, True, margin, index % 4 - 2 or 2)
        for index, margin in enumerate(margins)
    }
    days[today - timedelta(13)] = DayResult()
    days[today - timedelta(15)] = DayResult(won=True, finished=True, whole_match=True)
    household = game.context.household
    game.context.change_household(household.awarded(household.current, Honors(days=days)))


@screen
def daily(game: Driver, seats: int) -> None:
    open_page(game, THURSDAY if seats < 6 else FRIDAY)


@screen
def daily_calendar(game: Driver, seats: int) -> None:
    today = FRIDAY if seats < 6 else THURSDAY
    _stock(game, today)
    open_page(game, today)
    game.press(f"day {today.day - (4 if seats < 6 else 15)}")


@screen
def daily_result(game: Driver, seats: int) -> None:
    _stock(game, THURSDAY)
    game.context.today = lambda: THURSDAY
    for _ in range(1 if seats < 6 else 2):
        play_like_the_expert(game, THURSDAY)


def add_family(game: Driver, day: date, size: int) -> None:
    """Add that many profiles. They have won, lost, taken a hint, begun, or not played at all."""
    results = (
        DayResult(False, True, -12),
        DayResult(True, True, 6, hinted=True),
        DayResult(),
        None,
        DayResult(True, True, 1),
    )
    names = ("Anna", "Christopher Robinson", "Bo", "Nan", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal")
    household = game.context.household
    for index, name in enumerate(names[:size]):
        household = household.with_profile(name)
        if result := results[index % len(results)]:
            household = household.awarded(household.id_for(name), Honors(days={day: result}))
    game.context.change_household(household)


@screen
def daily_household(game: Driver, seats: int) -> None:
    add_family(game, THURSDAY, seats)
    open_page(game, THURSDAY)


@screen
def daily_missed(game: Driver, seats: int) -> None:
    add_family(game, THURSDAY, seats + 2)
    open_page(game, THURSDAY + timedelta(2))
    game.press(f"day {THURSDAY.day}")
    await_par(game)


@screen
def daily_household_result(game: Driver, seats: int) -> None:
    add_family(game, THURSDAY, seats)
    game.context.today = lambda: THURSDAY
    play_like_the_expert(game, THURSDAY)
