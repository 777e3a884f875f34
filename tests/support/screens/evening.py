"""The screens of a networked table outside its lobby: joining, play, the results and the evening's end."""

from game.net.guest.client import NetworkClient
from game.net.hosting.table import HostedTable
from game.net.protocol import Close, Deal, Finish, GiveHelp, Pause, Request
from scenes.screens.results.evening import EveningResult
from scenes.screens.results.network import NetworkMatchResult, NetworkRoundResult
from tests.support.driver import Driver
from tests.support.screens.catalogue import screen
from tests.support.screens.network import host_position, in_room, make_move, send_away


def ask(game: Driver, client: NetworkClient, request: Request) -> None:
    """Make a request as the window, and wait for what it brings about."""
    client.ask(request)
    in_room(game, client, lambda table: None)


@screen
def join(game: Driver, seats: int) -> None:
    game.press("join")
    game.type("Ada")
    game.settle()


@screen
def shared_table(game: Driver, seats: int) -> None:
    client = host_position(game, seats, with_seat=False)
    send_away(game, client, 1)
    ask(game, client, GiveHelp(client.state.people[0].id, ("calls", "hints")))
    game.wait(1)


@screen
def shared_table_waiting(game: Driver, seats: int) -> None:
    send_away(game, host_position(game, seats, with_seat=False, turn=1), 1)
    game.wait(1)


@screen
def network_table(game: Driver, seats: int) -> None:
    client = host_position(game, seats, with_seat=True, turn=1)
    send_away(game, client, 1)
    game.wait(1)


@screen
def network_table_paused(game: Driver, seats: int) -> None:
    ask(game, host_position(game, seats, with_seat=True), Pause())
    game.wait(1)


@screen
def network_reactions(game: Driver, seats: int) -> None:
    host_position(game, seats, with_seat=True)
    game.press("react")
    game.settle()


@screen
def network_call_from_the_log(game: Driver, seats: int) -> None:
    host_position(game, seats, with_seat=True, hand="R7 G2")
    game.key("L")
    game.settle()


def _go_out(game: Driver, seats: int, with_seat: bool = True, **rules: object) -> NetworkClient:
    client = host_position(game, seats, with_seat=with_seat, hand="R7", rules=rules)
    make_move(game, client, "0 play R7")
    game.until(lambda: isinstance(game.scene, NetworkRoundResult | NetworkMatchResult))
    game.settle()
    if with_seat:
        game.press("next")
        game.until_heard(lambda: not game.scene.widget("next"))
        game.settle()
    return client


@screen
def network_round_result(game: Driver, seats: int) -> None:
    _go_out(game, seats, target=2000)


@screen
def shared_round_result(game: Driver, seats: int) -> None:
    _go_out(game, seats, with_seat=False, target=2000)


@screen
def network_match_result(game: Driver, seats: int) -> None:
    _go_out(game, seats, scoring="one_round")


@screen
def shared_match_result(game: Driver, seats: int) -> None:
    _go_out(game, seats, with_seat=False, scoring="one_round")


@screen
def network_finished_early(game: Driver, seats: int) -> None:
    ask(game, host_position(game, seats, with_seat=True), Finish())
    game.until(lambda: isinstance(game.scene, NetworkMatchResult))
    game.settle()


@screen
def network_pause(game: Driver, seats: int) -> None:
    client = _go_out(game, seats, with_seat=False, target=2000)
    ask(game, client, Deal())
    # The bot would otherwise play on, and the screen would never come to rest.
    ask(game, client, Pause())
    game.until(lambda: game.scene.widget("pause"))
    game.settle()
    game.key("ESCAPE")
    game.settle()


@screen
def network_last_result(game: Driver, seats: int) -> None:
    network_pause(game, seats)
    game.press("last result")
    game.settle()


@screen
def evening_result(game: Driver, seats: int) -> None:
    def note_deeds(table: HostedTable) -> None:
        people = [person for person in table.people if person.name]
        for index, fact in enumerate(("catches", "cards_drawn", "bluffs", "cards_inflicted")):
            people[index % len(people)].tallies[fact] = 3 + 9 * index

    client = _go_out(game, seats, with_seat=False, scoring="one_round")
    in_room(game, client, note_deeds)
    ask(game, client, Close())
    game.until(lambda: isinstance(game.scene, EveningResult))
    game.settle()
