"""The two ways in which a window comes to a networked table."""

import socket
from collections.abc import Callable

from game.errors import GameError
from game.host.timings import Timings
from game.net.addresses import addresses_of
from game.net.codes import Link, link_to
from game.net.discovery import Announcement
from game.net.guest.http import HttpLine
from game.net.guest.remembered import recall
from game.net.guest.visit import Visit
from game.net.hosting.plan import Plan
from game.net.hosting.thread import HostedTable
from game.net.protocol import PROTOCOL, Join
from game.net.reach import Reach
from game.records.record import Player
from game.store import Store
from game.wording.language import Language
from game.wording.network import trouble_message


def host(
    store: Store, reach: Reach, plan: Plan, timings: Callable[[], Timings], language: Callable[[], Language]
) -> Visit:
    """Raises `GameError` if the system lets the game listen on no port."""
    table = HostedTable(store, plan, timings, reach.host, language().code)
    links = [link_to(address, table.room.port, table.room.code) for address in addresses_of(reach.host)]
    visit = Visit(table, store, links, language)
    if reach.discovery:
        visit.on_close.append(Announcement(recall(store).name or socket.gethostname(), table.room.port).close)
    visit.poll()
    return visit


def join(
    store: Store, reach: Reach, link: Link, you: Player, watch: bool, language: Callable[[], Language]
) -> Visit:
    """The visit has no state until the host has answered. A seat that is remembered is taken again."""
    if reach.joinable is not None and link.address not in reach.joinable:
        raise GameError(trouble_message(language(), "unreachable"))
    known, name = recall(store), you.name
    same_seat = not watch and (known.link, known.name_at_last_table) == (str(link), name)
    request = Join(
        protocol=PROTOCOL,
        code=link.code,
        name=name,
        language=language().code,
        watch=watch,
        app=True,
        portrait=you.portrait,
    )
    line = HttpLine(link, request, known.token if same_seat else None)
    return Visit(line, store, [link], language, seated_as=None if watch else you)
