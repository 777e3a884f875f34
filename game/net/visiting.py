"""The two ways in which a window comes to a networked table."""

import socket
from collections.abc import Callable

from game.errors import GameError
from game.host.timings import Timings
from game.net.addresses import own_addresses
from game.net.codes import Link, link_to
from game.net.discovery import Announcement
from game.net.guest.http import HttpLine
from game.net.guest.remembered import recall
from game.net.guest.visit import Visit
from game.net.hosting.plan import Plan
from game.net.hosting.thread import HostedTable
from game.net.protocol import PROTOCOL, Join
from game.net.reach import EVERY_INTERFACE, Reach
from game.store import Store
from game.wording.language import Language
from game.wording.network import trouble_message


def host(
    store: Store, reach: Reach, plan: Plan, timings: Callable[[], Timings], language: Callable[[], Language]
) -> Visit:
    """Raises `GameError` if the system lets the game listen on no port."""
    table = HostedTable(store, plan, timings, reach.host, language().code)
    addresses = (own_addresses() or ["127.0.0.1"]) if reach.host == EVERY_INTERFACE else [reach.host]
    visit = Visit(
        table, store, [link_to(address, table.room.port, table.room.code) for address in addresses], language
    )
    if reach.discovery:
        visit.on_close.append(Announcement(recall(store).name or socket.gethostname(), table.room.port).close)
    visit.poll()
    return visit


def join(
    store: Store, reach: Reach, link: Link, name: str, watch: bool, language: Callable[[], Language]
) -> Visit:
    """The visit has no state until the host has answered. A seat that is remembered is taken again."""
    if reach.joinable is not None and link.address not in reach.joinable:
        raise GameError(trouble_message(language(), "unreachable"))
    known = recall(store)
    token = known.token if (known.link, known.name, False) == (str(link), name, watch) else None
    request = Join(
        protocol=PROTOCOL, code=link.code, name=name, language=language().code, watch=watch, app=True
    )
    return Visit(HttpLine(link, request, token), store, [link], language, remembers_seat=not watch)
