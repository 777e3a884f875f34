"""A table that the window hosts on loopback. Its guests are put straight at the table, with no socket."""

from collections.abc import Callable
from threading import Event
from typing import Any

from msgspec.structs import replace

from game.host import starting
from game.moves import parse_move
from game.net.guest.client import NetworkClient
from game.net.hosting import requests
from game.net.hosting.table import HostedTable
from game.net.hosting.thread import HostThread
from game.net.protocol import LONGEST_SILENCE, PROTOCOL, Join, Me
from game.records.lineup import at_own_screens
from game.records.record import Player
from scenes.screens import routes
from scenes.screens.network.lobby import Lobby
from tests.support.driver import Driver
from tests.support.screens.catalogue import line_up, sit

NAMES = ("Ada", "Grandma Josephine", "Bo", "نازنین", "Christopher", "Eli", "น้ำฝน", "Fay", "Gus", "Hal")


def in_room(game: Driver, client: NetworkClient, change: Callable[[HostedTable], object]) -> None:
    """Change the table on its own thread, and wait until the window has heard of it."""
    transport, told = client._transport, Event()
    assert isinstance(transport, HostThread)

    def job() -> None:
        change(transport.table)
        transport.table.follow_up()
        transport.table.outbox.append(told.set)

    transport._thread.call(lambda: transport._tables.runner.do(job))
    assert told.wait(20)
    game.tick()
    game.tick()


def seat_guests(game: Driver, client: NetworkClient, names: tuple[str, ...], **more: Any) -> None:
    def admit(table: HostedTable) -> None:
        for name in names:
            device = requests.join(table, Join(protocol=PROTOCOL, code=table.saved.code, name=name, **more))
            device.stream = lambda state: None

    in_room(game, client, admit)


def send_away(game: Driver, client: NetworkClient, seat: int) -> None:
    def drop(table: HostedTable) -> None:
        device = table.people.device_of(next(one for one in table.people if table.seat_of(one) == seat))
        assert device
        device.stream, device.silent_for = None, LONGEST_SILENCE

    in_room(game, client, drop)


def make_move(game: Driver, client: NetworkClient, move: str) -> None:
    in_room(game, client, lambda table: table.play and table.play.host.submit(parse_move(move)))


def host(game: Driver, seats: int) -> NetworkClient:
    line_up(game, seats)
    return press_host(game)


def press_host(game: Driver) -> NetworkClient:
    game.press("host")
    game.press("open")
    # On Windows the firewall is explained first.
    if game.scene.widget("confirm"):
        game.press("confirm")
    return game.find(Lobby).client


def host_position(game: Driver, seats: int, with_seat: bool, **position: object) -> NetworkClient:
    """A prepared position, with people in all seats but the third."""
    sit(game, seats, **position)  # type: ignore[arg-type]
    players = at_own_screens([Player(bot="expert") if seat == 2 else Player() for seat in range(seats)])
    record = replace(game.session.record, identity=None, players=players)
    game.go(routes.HostMatch(starting.copy_to_serve(game.app.store, record)))
    client = game.find(Lobby).client
    names = tuple(name for name, player in zip(NAMES, players, strict=False) if not player.bot)
    if with_seat:
        client.ask(Me(NAMES[0], watch=False))
    seat_guests(game, client, names[with_seat:])
    game.settle()
    return client
