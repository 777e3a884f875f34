"""The ways in which a window comes to a networked table."""

import socket
from collections.abc import Callable

from game.errors import GameError
from game.net.access import NetworkAccess
from game.net.codes import Link, LinkError, parse_link
from game.net.discovery import Announcement
from game.net.guest.client import NetworkClient
from game.net.guest.http import HttpTransport
from game.net.hosting.table import HostedTable
from game.net.hosting.thread import HostThread
from game.net.protocol import PROTOCOL, Join, OpenTable
from game.net.remembered import Opening, recall, remember
from game.records.identity import fresh_id
from game.records.record import Player
from game.store import Store
from game.wording.language import Language
from game.wording.network import trouble_message


def host(
    store: Store, access: NetworkAccess, table: HostedTable, language: Callable[[], Language]
) -> NetworkClient:
    """Serve a table for this window. Raises `GameError` if the system lets the game listen on no port."""
    known = recall(store)
    table.saved.port = table.saved.port or known.port
    try:
        transport = HostThread(table, access.host, language().code)
    except GameError:
        table.stop()
        raise
    remember(store, port=table.saved.port)
    client = NetworkClient(transport, store, language)
    if access.discovery:
        client.on_close.append(Announcement(known.name or socket.gethostname(), table.saved.port).close)
    client.poll()
    return client


def open_on_server(
    store: Store, access: NetworkAccess, address: str, key: str, you: Player, language: Callable[[], Language]
) -> NetworkClient:
    """Ask a server for a table. Until `opened_on_server` is called, asking again gives the same one."""
    if not access.may_reach(address):
        raise GameError(trouble_message(language(), "no_server"))
    opening = recall(store).opening
    device = opening.device if opening and opening.address == address else fresh_id()
    remember(store, opening=Opening(address, device))
    request = OpenTable(
        protocol=PROTOCOL,
        name=you.name,
        language=language().code,
        device=device,
        key=key,
        app=True,
        portrait=you.portrait,
    )
    return NetworkClient(HttpTransport(Link(address), request), store, language, you)


def opened_on_server(store: Store, address: str, key: str) -> None:
    remember(store, hosts_on_server=True, server=address, server_key=key, opening=None)


def join(
    store: Store,
    access: NetworkAccess,
    link: Link,
    you: Player,
    language: Callable[[], Language],
    *,
    device: str,
    watch: bool = False,
    claim: bool | None = None,
    take_back: bool = False,
) -> NetworkClient:
    """Ask to join a table. The client has no state until the host has answered.

    At the table that was joined last, the same name is the same person. At any other, the same `device` is.
    """
    if not access.may_reach(link.address):
        raise GameError(trouble_message(language(), "unreachable"))
    known = recall(store)
    if known.opening and known.device == known.opening.device:
        # The table that was being opened has been found after all, so the next one has to be new.
        remember(store, opening=None)
    is_known = known.name_at_last_table == you.name and _leads_to(known.link, link)
    request = Join(
        protocol=PROTOCOL,
        code=link.code,
        name=you.name,
        language=language().code,
        watch=watch,
        app=True,
        portrait=you.portrait,
        device=(known.device if is_known else "") or device,
        claim=claim,
    )
    return NetworkClient(
        HttpTransport(link, request, known.token if is_known else None, take_back), store, language, you
    )


def _leads_to(stored: str, link: Link) -> bool:
    try:
        return parse_link(stored) == link
    except LinkError:
        return False
