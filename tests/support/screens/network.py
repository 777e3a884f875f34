"""The screens of a table that the window hosts on loopback. Its guests are put straight into the room."""

from collections.abc import Callable
from threading import Event

from msgspec.structs import replace

from game.host import starting
from game.moves import parse_move
from game.net.guest.visit import Visit
from game.net.hosting import owner
from game.net.hosting.room import Room
from game.net.protocol import LONGEST_SILENCE
from game.records.lineup import at_own_screens
from game.records.record import Player
from scenes.screens import routes
from scenes.screens.network.lobby import HELP_AFTER, Lobby
from scenes.screens.results.network import NetworkMatchResult, NetworkRoundResult
from tests.support.driver import Driver
from tests.support.screens.catalogue import line_up, screen, sit

NAMES = ("Ada", "Grandma Josephine", "Bo", "نازنین", "Christopher", "Eli", "น้ำฝน", "Fay", "Gus", "Hal")


def in_room(game: Driver, visit: Visit, change: Callable[[Room], object]) -> None:
    """Change the room, and wait until the window has heard of it."""
    table, told = visit.hosted, Event()
    assert table
    table.do(change)
    table.do(lambda room: room.outbox.append(told.set))
    assert told.wait(20)
    game.tick()
    game.tick()


def seat_guests(game: Driver, visit: Visit, names: tuple[str, ...]) -> None:
    def admit(room: Room) -> None:
        for name in names:
            room.start_stream(room.roster.admit(name, "en", watch=False, app=False), lambda state: None)

    in_room(game, visit, admit)


def send_away(game: Driver, visit: Visit, seat: int) -> None:
    def drop(room: Room) -> None:
        guest = room.roster.in_seat(seat)
        assert guest
        guest.stream, guest.silent_for = None, LONGEST_SILENCE

    in_room(game, visit, drop)


def make_move(game: Driver, visit: Visit, move: str) -> None:
    in_room(game, visit, lambda room: room.play and room.play.host.submit(parse_move(move)))


def host(game: Driver, seats: int) -> Visit:
    line_up(game, seats)
    return press_host(game)


def press_host(game: Driver) -> Visit:
    game.press("host")
    # On Windows the firewall is explained first.
    if game.scene.widget("confirm"):
        game.press("confirm")
    return game.find(Lobby).visit


def host_position(game: Driver, seats: int, with_seat: bool, **position: object) -> Visit:
    """A prepared position, with people in all seats but the third."""
    sit(game, seats, **position)  # type: ignore[arg-type]
    players = at_own_screens([Player(bot="expert") if seat == 2 else Player() for seat in range(seats)])
    record = replace(game.session.record, identity=None, players=players)
    game.go(routes.HostMatch(starting.copy_to_serve(game.app.store, record)))
    visit = game.find(Lobby).visit
    names = tuple(name for name, player in zip(NAMES, players, strict=False) if not player.bot)
    if with_seat and (table := visit.hosted):
        in_room(game, visit, lambda room: owner.take_seat(room, table.owner, NAMES[0]))
    seat_guests(game, visit, names[with_seat:])
    game.settle()
    return visit


@screen
def lobby_empty(game: Driver, seats: int) -> None:
    host(game, seats)
    game.scene.age = HELP_AFTER
    game.wait(1)


@screen
def lobby(game: Driver, seats: int) -> None:
    visit = host(game, seats)
    seat_guests(game, visit, NAMES[: max(2, seats - 2)])
    send_away(game, visit, 1)
    game.settle()


@screen
def lobby_options(game: Driver, seats: int) -> None:
    lobby(game, seats)
    game.press("options")
    game.settle()


@screen
def lobby_own_seat(game: Driver, seats: int) -> None:
    host(game, seats)
    game.press("sit")
    game.type("Ada")
    game.settle()


@screen
def lobby_closing(game: Driver, seats: int) -> None:
    lobby(game, seats)
    game.press("back")
    game.settle()


@screen
def join(game: Driver, seats: int) -> None:
    game.press("join")
    game.type("Ada")
    game.settle()


@screen
def shared_table(game: Driver, seats: int) -> None:
    send_away(game, host_position(game, seats, with_seat=False), 1)
    game.wait(1)


@screen
def shared_table_waiting(game: Driver, seats: int) -> None:
    send_away(game, host_position(game, seats, with_seat=False, turn=1), 1)
    game.wait(1)


@screen
def network_table(game: Driver, seats: int) -> None:
    visit = host_position(game, seats, with_seat=True, turn=1)
    send_away(game, visit, 1)
    game.wait(1)


@screen
def network_reactions(game: Driver, seats: int) -> None:
    host_position(game, seats, with_seat=True)
    game.press("react")
    game.settle()


@screen
def network_pause(game: Driver, seats: int) -> None:
    host_position(game, seats, with_seat=False)
    game.key("ESCAPE")
    game.settle()


@screen
def network_guest(game: Driver, seats: int) -> None:
    network_pause(game, seats)
    game.press("guests")
    game.settle()
    game.press("seat 1")
    game.settle()


def _go_out(game: Driver, seats: int, **position: object) -> None:
    make_move(game, host_position(game, seats, with_seat=True, hand="R7", **position), "0 play R7")
    game.until(lambda: isinstance(game.scene, NetworkRoundResult | NetworkMatchResult))
    game.settle()
    game.press("next")
    game.until_heard(lambda: not game.scene.widget("next"))
    game.settle()


@screen
def network_round_result(game: Driver, seats: int) -> None:
    _go_out(game, seats, rules={"target": 2000})


@screen
def network_match_result(game: Driver, seats: int) -> None:
    _go_out(game, seats, rules={"scoring": "one_round"})
