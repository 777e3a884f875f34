"""The screens of the Tour, and the looks that its stars open."""

from itertools import count
from random import Random

from game.bots import LEVELS
from game.host.agents import BotAgent, bots_of
from game.host.connection import Attention
from game.host.host import Host
from game.host.session import Session
from game.host.timings import Timings
from game.progress.profiles.honors import Honors
from game.progress.tour.tables import TourTable, tables
from game.records.record import Player, Record
from game.rules import write_rules
from scenes.screens import routes
from tests.support.driver import Driver
from tests.support.screens.catalogue import screen


def give_stars(game: Driver, number: int) -> None:
    """Two at each table, in order, and then the third ones."""
    stars = [star for table in tables() for star in table.stars[:2]] + [table.stars[2] for table in tables()]
    household = game.context.household
    game.context.change_household(household.awarded(household.current, Honors(frozenset(stars[:number]))))


def begin(game: Driver, table: TourTable, seed: int = 1) -> Session:
    return game.context.profiles.new_match(
        table.lineup(game.context.household.current_player), seed, table.id
    )


def play_out(session: Session) -> None:
    """A normal bot plays for the person, with no screen."""
    host = Host(
        session, Timings, lambda session: {**bots_of(session), 0: BotAgent(LEVELS["normal"](Random()))}
    )
    while not session.over:
        if host.round.winner is not None:
            host.next_round()
        host.advance(1, Attention(frozenset(range(len(session.players))), caught_up=True))


def finished(game: Driver, table: TourTable, won: bool) -> Session:
    """A stored try with that ending, which has not been counted yet."""
    players = table.lineup(Player()).players

    def ends_so(seed: int) -> bool:
        play_out(trial := Session(Record(rules=write_rules(table.rules), seed=seed, players=players)))
        return (0 in trial.match.winners) == won

    play_out(session := begin(game, table, next(filter(ends_so, count(1)))))
    return session


def _table(seats: int) -> TourTable:
    return tables()[11 if seats == 4 else 18 if seats > 4 else 0]


@screen
def tour_map(game: Driver, seats: int) -> None:
    give_stars(game, 13 if seats == 4 else 0)
    game.go(routes.ShowTour())
    game.settle()


@screen
def tour_card(game: Driver, seats: int) -> None:
    give_stars(game, 37)
    game.go(routes.ShowTour())
    game.press(tables()[11 if seats == 4 else 17].id)
    game.settle()


@screen
def tour_table(game: Driver, seats: int) -> None:
    game.host(begin(game, _table(seats)))
    game.settle()


@screen
def tour_goals(game: Driver, seats: int) -> None:
    tour_table(game, seats)
    game.press("goals")
    game.settle()


def _show_result(game: Driver, session: Session) -> None:
    game.host(session)
    game.until(lambda: game.scene.widget("again"))
    game.settle()


@screen
def tour_won(game: Driver, seats: int) -> None:
    give_stars(game, 3)
    _show_result(game, finished(game, tables()[2], won=True))


@screen
def tour_lost(game: Driver, seats: int) -> None:
    give_stars(game, 4)
    _show_result(game, finished(game, tables()[3], won=False))


@screen
def looks(game: Driver, seats: int) -> None:
    give_stars(game, 20)
    game.go(routes.SettingsList())
    game.settle()
    game.press("looks")
    game.settle()
