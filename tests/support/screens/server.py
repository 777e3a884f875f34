"""The Host page, and the lobby of a table on a server. None of them reaches any address."""

from game.net.codes import Link
from game.net.guest.client import NetworkClient
from game.net.hosting.table import HostedTable
from game.net.protocol import Me
from game.net.remembered import remember
from game.net.transport import Ended
from game.wording.network import trouble_message
from scenes.screens import routes
from scenes.screens.network.host import HostPage
from scenes.ui.translation import language
from tests.support.driver import Driver
from tests.support.screens.catalogue import screen
from tests.support.screens.lobby import give_links
from tests.support.screens.network import host, in_room
from tests.support.screens.setup import open_page
from tests.support.transports import DeafTransport

_LINK = Link("https://cards.example.com/friends/", "WMKH3479")


@screen
def host_where(game: Driver, seats: int) -> None:
    open_page(game, "host")


@screen
def host_on_server(game: Driver, seats: int) -> None:
    remember(game.app.store, name="Ada", hosts_on_server=True, server=_LINK.address, link=str(_LINK))
    open_page(game, "host")


@screen
def host_needs_key(game: Driver, seats: int) -> None:
    host_on_server(game, seats)
    page, transport = game.find(HostPage), DeafTransport()
    transport.news.append(Ended(trouble_message(language(), "needs_key"), "key"))
    page._asked = _LINK.address, "", "Ada"
    page._waiting = NetworkClient(transport, game.app.store, language)
    game.wait(1)


@screen
def lobby_on_server(game: Driver, seats: int) -> None:
    """The window's own table stands in for the server's."""
    client = host(game, seats)
    client.ask(Me("Ada", watch=False))
    game.until_heard(lambda: game.scene.widget("deal"))

    def disguise(table: HostedTable) -> None:
        table.saved.code, table.saved.owner = _LINK.code, client.state.me
        table.person_changed(next(iter(table.people)))

    in_room(game, client, disguise)
    game.until_heard(lambda: client.owns_table_on_server)
    give_links(game, client, [_LINK])
    client.hosts = False
    game.go(routes.ShowNetworkTable(client))
    game.settle()


@screen
def lobby_on_server_leaving(game: Driver, seats: int) -> None:
    lobby_on_server(game, seats)
    open_page(game, "back")
