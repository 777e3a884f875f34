"""The lobby of a table that the window hosts on loopback, and the pages about its people."""

from game.net.codes import Link, link_to
from game.net.guest.client import NetworkClient
from game.net.hosting.saved import Result
from game.net.hosting.table import HostedTable
from game.net.protocol import Me
from game.records.record import Player
from scenes.screens.network.lobby import HELP_AFTER, Lobby
from scenes.screens.network.people import DEAF_FOR, ClaimPage
from tests.support.driver import Driver
from tests.support.screens.catalogue import screen
from tests.support.screens.network import NAMES, host, in_room, seat_guests, send_away
from tests.support.screens.setup import open_page, set_options


def give_addresses(game: Driver, client: NetworkClient, *addresses: str) -> None:
    give_links(game, client, [link_to(address, 8642, client.state.code) for address in addresses])


def give_links(game: Driver, client: NetworkClient, links: list[Link]) -> None:
    """Have the table show these links from now on. It still listens only on loopback."""
    transport = client._transport
    transport._find_links = lambda: links  # type: ignore[attr-defined]
    transport.links = links
    game.until_heard(lambda: set(client.links) == set(links))
    game.tick()


def add_wins(table: HostedTable, *winners: str) -> None:
    """Put one finished match for each of those names into the evening's score."""
    everybody = tuple(person.id for person in table.people if person.name)
    for name in winners:
        winner = table.people.named(name)
        assert winner
        players = winner.player, Player(bot="easy")
        table.saved.results.append(Result(players, (1, 0), (1, 2), (0,), (winner.id,), None, everybody, ""))


@screen
def lobby_empty(game: Driver, seats: int) -> None:
    host(game, seats)
    game.scene.age = HELP_AFTER
    game.wait(1)


@screen
def lobby_without_network(game: Driver, seats: int) -> None:
    give_addresses(game, host(game, seats))
    game.settle()


@screen
def lobby(game: Driver, seats: int) -> None:
    client = host(game, seats)
    seat_guests(game, client, NAMES[: max(2, seats - 2)])
    seat_guests(game, client, ("Uncle Ted",), watch=True)
    send_away(game, client, 1)

    def play_a_while(table: HostedTable) -> None:
        add_wins(table, NAMES[0], NAMES[1], NAMES[0])
        child = next(person for person in table.people if person.name == NAMES[0])
        child.help, child.head_start = ("calls", "hints", "no_timer"), 2

    in_room(game, client, play_a_while)
    give_addresses(game, client, "192.168.178.134", "10.8.0.2")
    game.settle()


@screen
def lobby_moving_a_seat(game: Driver, seats: int) -> None:
    lobby(game, seats)
    set_options(game, "teams")
    game.scene.focus = "seat 0"
    game.key("G")
    game.key("RIGHT")
    game.settle()


def _from_lobby(game: Driver, seats: int, *keys: str) -> None:
    lobby(game, seats)
    for key in keys:
        open_page(game, key)


@screen
def lobby_advice(game: Driver, seats: int) -> None:
    _from_lobby(game, seats, "advice")


@screen
def lobby_bot(game: Driver, seats: int) -> None:
    host(game, seats)
    open_page(game, "seat 1")


@screen
def lobby_own_seat(game: Driver, seats: int) -> None:
    host(game, seats)
    game.press("sit")
    game.type("Ada")
    game.settle()


@screen
def lobby_closing(game: Driver, seats: int) -> None:
    _from_lobby(game, seats, "back")


@screen
def table_people(game: Driver, seats: int) -> None:
    _from_lobby(game, seats, "people")


@screen
def table_person(game: Driver, seats: int) -> None:
    _from_lobby(game, seats, "seat 0")


@screen
def table_person_help(game: Driver, seats: int) -> None:
    _from_lobby(game, seats, "seat 0", "help")


@screen
def table_own_page(game: Driver, seats: int) -> None:
    client = host(game, seats)
    client.ask(Me("Christopher Robinson", watch=False))
    game.until_heard(lambda: game.scene.widget("deal"))
    open_page(game, "seat 0")


@screen
def table_claim(game: Driver, seats: int) -> None:
    lobby(game, seats)
    client = game.find(Lobby).client

    def make_owner(table: HostedTable) -> None:
        table.saved.owner = next(person.id for person in table.people if person.name == NAMES[1])

    # In a lobby, only a claim to the owner's seat has to be asked about.
    in_room(game, client, make_owner)
    seat_guests(game, client, NAMES[1:2])
    game.until_heard(lambda: isinstance(game.scene, ClaimPage))
    game.wait(DEAF_FOR + 0.2)
