"""The screens of the Tour, and the looks that its stars open."""

from itertools import chain, count
from random import Random

from game.bots import LEVELS
from game.host import starting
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
from tests.support.stars import give_stars


def give_all_but(game: Driver, *missing: str) -> None:
    stars = frozenset(star for table in tables() for star in table.stars).difference(missing)
    game.context.change_household(
        game.context.household.awarded(game.context.household.current, Honors(stars))
    )


def begin(game: Driver, table: TourTable, seed: int = 1) -> Session:
    """Begin a try on any seed, chosen or not."""
    profiles, you = game.context.profiles, game.context.household.current_player
    profiles.change(profiles.household.credited([you]))
    return starting.new_try(profiles.store, table.lineup(you), seed, table.id)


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

    play_out(session := begin(game, table, next(filter(ends_so, chain(table.deals, count(1))))))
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
def tour_greeting(game: Driver, seats: int) -> None:
    give_stars(game, 40)
    game.host(begin(game, _table(seats)))
    game.wait(2)


@screen
def tour_goals(game: Driver, seats: int) -> None:
    tour_table(game, seats)
    game.press("goals")
    game.settle()


def show_result(game: Driver, session: Session) -> None:
    game.host(session)
    game.until(lambda: game.scene.widget("replay"))
    game.settle()


@screen
def tour_won(game: Driver, seats: int) -> None:
    give_stars(game, 3)
    show_result(game, finished(game, tables()[2], won=True))


@screen
def tour_lost(game: Driver, seats: int) -> None:
    give_stars(game, 4)
    show_result(game, finished(game, tables()[3], won=False))


@screen
def tour_given_up(game: Driver, seats: int) -> None:
    tour_table(game, seats)
    for key in ("pause", "concede", "confirm"):
        game.press(key)
        game.wait(0.5)
        game.settle()


@screen
def tour_opened(game: Driver, seats: int) -> None:
    give_all_but(game, *(table.stars[2] for table in tables()[:15]), tables()[16].stars[0])
    show_result(game, finished(game, tables()[16], won=True))


@screen
def tour_summit_card(game: Driver, seats: int) -> None:
    give_all_but(game, tables()[-1].stars[2])
    game.go(routes.ShowTour())
    game.press(tables()[-1].id)
    game.settle()


@screen
def tour_complete(game: Driver, seats: int) -> None:
    give_all_but(game)
    game.go(routes.ShowTour())
    game.settle()


@screen
def tour_finale(game: Driver, seats: int) -> None:
    tour_complete(game, seats)
    game.press("finale")
    game.wait(3)


@screen
def tour_all_stars(game: Driver, seats: int) -> None:
    tour_complete(game, seats)
    game.press("all stars")
    game.settle()
    game.press("use back")
    game.settle()


@screen
def looks(game: Driver, seats: int) -> None:
    give_stars(game, 20)
    game.go(routes.SettingsList())
    game.settle()
    game.press("looks")
    game.settle()
