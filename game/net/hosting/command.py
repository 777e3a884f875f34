"""`down-to-one serve`: one table, or many, with no window."""

import asyncio
import gc
import json
import logging
import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import nullcontext, suppress
from ipaddress import ip_network
from pathlib import Path
from socket import socket
from traceback import format_tb
from typing import get_args
from urllib.parse import unquote, urlsplit

from msgspec.structs import replace

from game.errors import GameError, RecordError, brief, quote
from game.host import starting
from game.host.timings import Timings
from game.net.access import LOOPBACK
from game.net.addresses import addresses_of
from game.net.codes import Link, link_to, parse_link
from game.net.hosting.database import Database, usual_folder
from game.net.hosting.folder import Opener
from game.net.hosting.limits import MOST_CONNECTIONS, allow_many_connections
from game.net.hosting.server import listen, listen_again, serve
from game.net.hosting.table import HostedTable
from game.net.hosting.tables import ManyTables, OneTable, Tables
from game.net.hosting.visitors import Network, Proxies
from game.net.loop_thread import new_loop
from game.net.protocol import LONGEST_SILENCE, Options
from game.net.qr import print_qr
from game.net.remembered import recall, remember
from game.progress.profiles.file import Profiles
from game.records.lineup import Lineup
from game.records.record import Level, Player, Record, check_seed, replay
from game.rules import PRESETS
from game.store import Store, read_record
from game.store.files import naming, rules_named
from game.store.folder import TABLE_SUFFIX, table_path
from game.store.news import DroppedValues, Refused

KEY_VARIABLE = "DOWN_TO_ONE_KEY"
_SEATS = "person,person"
#: Seconds.
_TURN_TIMER = 60
_LEVELS: tuple[Level, ...] = get_args(Level)


def _parser(program: str) -> ArgumentParser:
    parser = ArgumentParser(
        program,
        description="Host a table, or many, and print the link as one line of JSON. Ctrl+C stops it.",
        epilog=f"With --tables, opening a table needs the key in {KEY_VARIABLE}, if that is set.",
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a saved match or table, or a prepared position")
    add(
        "--tables",
        type=_number(int, 1, 1_000_000),
        metavar="N",
        help="let visitors open tables, and hold up to N at once",
    )
    add("--data", type=Path, metavar="DIR", help="where those tables are kept (default: in the data folder)")
    add(
        "--seats", metavar="SEAT,SEAT...", help=f"2 to 10 of person, {', '.join(_LEVELS)} (default: {_SEATS})"
    )
    add("--rules", help=f"{', '.join(PRESETS)}, or a JSON file with a record's rules (default: standard)")
    add(
        "--host",
        default=LOOPBACK,
        metavar="ADDRESS",
        help="where to listen (default: this computer alone)",
    )
    add(
        "--port",
        type=_number(int, 0, 65_535),
        default=0,
        metavar="N",
        help="default: the last one if it is free, or else any",
    )
    add("--public-url", metavar="URL", help="the address under which a proxy offers it")
    add(
        "--trust-proxy",
        type=_networks,
        action="extend",
        default=[],
        metavar="ADDRESS,...",
        help="the addresses or networks of proxies whose X-Forwarded-For is believed",
    )
    add("--speed", type=_number(float, 0.1, 1000), default=1.0, metavar="N", help="how quickly the bots move")
    add("--seed", type=int, metavar="N", help="fix the deal, which every guest is then told")
    add(
        "--turn-timer",
        type=_number(float, 0, 86_400),
        default=_TURN_TIMER,
        metavar="SECONDS",
        help=f"how long to wait for a person before a bot plays; 0 waits for ever (default: {_TURN_TIMER})",
    )
    add("--hints", action="store_true", help="allow hints")
    return parser


def _number(kind: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= (value := kind(text)) <= most:
            raise ArgumentTypeError(f"{quote(text)} is not a number from {least} to {most}")
        return value

    return number


def _networks(text: str) -> list[Network]:
    try:
        return [ip_network(each, strict=False) for each in text.replace(",", " ").split()]
    except ValueError:
        raise ArgumentTypeError(f"{quote(text)} is not an address, or a network such as 10.0.0.0/8") from None


def run(program: str, arguments: list[str]) -> int:
    parser = _parser(program)
    given = parser.parse_args(arguments)
    for_one = {"FILE": given.file, "--seats": given.seats, "--rules": given.rules, "--seed": given.seed}
    if given.tables and (named := [name for name, value in for_one.items() if value is not None]):
        parser.error(f"{named[0]} is for a single table, and does not go with --tables")
    if given.data and not given.tables:
        parser.error("--data goes only with --tables")
    if given.seed is not None:
        check_seed(given.seed)
    given.public_url = parse_link(given.public_url).address if given.public_url else None
    (_host_many if given.tables else _host_one)(given)
    return 0


def _host_many(given: Namespace) -> None:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    database = Database(given.data or usual_folder())
    try:
        listener = (
            listen(given.host, given.port) if given.port else listen_again(given.host, database.last_port)
        )
        database.last_port = listener.getsockname()[1]
        timings, options = Timings(given.speed), Options(hints=given.hints, turn_timer=given.turn_timer)
        tables = ManyTables(database, given.tables, key, lambda: timings, options)
        # With 500 tables, the usual search for garbage stops them all for 0.3 s every few seconds.
        gc.set_threshold(100_000, 1, 1)
        log = logging.StreamHandler()
        log.setFormatter(_Discreet())
        logging.basicConfig(handlers=[log])
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(_serve(given, tables, listener, "", allow_many_connections()))
    finally:
        saved = database.close()
    if not saved:
        raise GameError(f"the latest moves could not be saved in {database.path}")


class _Discreet(logging.Formatter):
    """Logs where an error happened but not its message, which could quote a name, a code or a token."""

    def format(self, record: logging.LogRecord) -> str:
        # asyncio puts the values that it knows of after the first line.
        line, error = record.getMessage().partition("\n")[0], record.exc_info and record.exc_info[1]
        if not error:
            return line
        return f"{line}\nTraceback:\n{''.join(format_tb(error.__traceback__))}{type(error).__name__}"


def _host_one(given: Namespace) -> None:
    store = Store()
    profiles = Profiles(store)
    try:
        opener = Opener(profiles, lambda: Timings(given.speed), Options(), with_window=False)
        # A table that is open elsewhere is reported before its busy port, and that before anything is saved.
        with naming(given.file) if given.file else nullcontext():
            record = _record_of(given)
            table = _saved_table(store, opener, given.file, record) if given.file else None
        listener = listen(given.host, given.port) if given.port else None
        table = table or _new_table(store, opener, given, record)
        # Its owner may never come back to unlock it.
        hints = given.hints or table.saved.options.hints
        table.saved.options = Options(hints=hints, locked=False, turn_timer=given.turn_timer)
        _report_damage(store)
        if listener is None:
            listener = listen_again(given.host, table.saved.port or recall(store).port)
            if table.saved.port not in (0, listener.getsockname()[1]):
                print(f"Port {table.saved.port} is taken, so the guests need the new link.", file=sys.stderr)
        table.saved.port = listener.getsockname()[1]
        remember(store, port=table.saved.port)
        tables = OneTable(table)
        table.follow_up()
        # Whoever has the link must find the table again after a crash.
        store.writer.wait()
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.get_loop().create_task(_watch(tables, store))
            runner.run(_serve(given, tables, listener, table.saved.code, MOST_CONNECTIONS))
    finally:
        saved = store.close()
    if not saved:
        raise GameError(f"the latest moves could not be saved in {store.matches}")


def _report_damage(store: Store) -> None:
    for news in store.news:
        if isinstance(news, Refused):
            print(f"{news.path} cannot be used: {news.cause}", file=sys.stderr)
        elif isinstance(news, DroppedValues):
            print(
                f"{news.file} has bad values, which are left out: {brief(', '.join(news.paths))}",
                file=sys.stderr,
            )


def _players(seats: str) -> tuple[Player, ...]:
    known = {"person": Player()} | {level: Player(bot=level) for level in _LEVELS}
    names = [name.strip().lower() for name in seats.split(",")]
    if unknown := [name for name in names if name not in known]:
        raise GameError(f"--seats takes {', '.join(known)}, and not {quote(unknown[0])}")
    return tuple(known[name] for name in names)


def _record_of(given: Namespace) -> Record | None:
    if not given.file or given.file.suffix == TABLE_SUFFIX:
        return None
    record = read_record(given.file, pipes=True)
    if given.rules or (given.seats and record.players):
        print(f"{given.file} has its own rules and players, and they are used.", file=sys.stderr)
    return record


def _saved_table(store: Store, opener: Opener, file: Path, record: Record | None) -> HostedTable | None:
    """Open the table that a file stands for. Only a match that was hosted goes on as itself."""
    if record is None:
        if not (path := store.matches / file.name).is_file():
            raise RecordError(f"there is no such table in {store.matches}")
        return opener.again(path)
    name = starting.stored_name(store, record)
    if name and (table_path(store.matches / name).exists() or store.read_match(name).over_network):
        return opener.again(store.matches / name)
    return None


def _new_table(store: Store, opener: Opener, given: Namespace, record: Record | None) -> HostedTable:
    if record is None:
        lineup = Lineup(_players(given.seats or _SEATS), rules_named(given.rules or "standard"))
        return opener.new(lineup.players, lineup.rules, given.seed)
    with naming(given.file):
        if given.seed is not None:
            record = replace(record, seed=given.seed)
        if given.seats and not record.players:
            record = replace(record, players=_players(given.seats))
        replay(record)
        if record.players and all(player.bot for player in record.players):
            raise RecordError("all of its players are bots, so nobody could join")
        return opener.for_match(starting.copy_to_serve(store, record))


async def _serve(
    given: Namespace, tables: Tables, listener: socket, code: str, most_connections: int
) -> None:
    """Print the link, and serve until the process is told to end or the tables are stopped."""
    # Windows has no such handlers. There Ctrl+C cancels this task.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, tables.stop)
    host, port = listener.getsockname()[:2]
    address = given.public_url or link_to(next(iter(addresses_of(host)), LOOPBACK), port).address
    link = str(Link(address, code))
    print(json.dumps({"url": link}), flush=True)
    if sys.stderr and sys.stderr.isatty():
        print_qr(link, sys.stderr)
    proxies = Proxies(tuple(given.trust_proxy), on_this_computer=given.public_url is not None)
    await serve(tables, listener, proxies, unquote(urlsplit(address).path).rstrip("/"), most_connections)


async def _watch(tables: OneTable, store: Store) -> None:
    """Report trouble with the disk, and stop soon after the table has been closed."""
    reported = False
    while not tables.runner.table.saved.closed:
        trouble = store.writer.trouble()
        if trouble and not reported:
            print(f"The match cannot be saved, and play goes on: {trouble.strerror}", file=sys.stderr)
        reported = trouble is not None
        await asyncio.sleep(1)
    # A guest who is just reconnecting still learns that it is closed.
    await asyncio.sleep(LONGEST_SILENCE)
    tables.stop()
