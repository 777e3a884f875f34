"""Reads the arguments of `down-to-one serve`."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from game.errors import GameError, RecordError, brief, quote
from game.host import starting
from game.net.codes import parse_link
from game.net.hosting.plan import Plan, new_plan, plan_for
from game.net.hosting.saved import Options
from game.net.hosting.serve import serve
from game.net.hosting.server import listen, listen_again
from game.net.reach import LOOPBACK
from game.progress.profiles.file import Profiles
from game.records.lineup import Lineup
from game.records.record import Level, Player, check_seed, replay
from game.rules import PRESETS
from game.store import Store, read_record
from game.store.files import naming, rules_named
from game.store.news import DroppedValues, Refused

_SEATS = "person,person"
#: Seconds.
_TURN_TIMER = 60
_LEVELS: tuple[Level, ...] = get_args(Level)


def _parser(program: str) -> ArgumentParser:
    parser = ArgumentParser(
        program, description="Host a table, and print its link as one line of JSON. Ctrl+C closes the table."
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a saved match or a prepared position")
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
        help="default: any, or a saved table's own",
    )
    add("--public-url", metavar="URL", help="the address under which a proxy offers the table")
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


def run(program: str, arguments: list[str]) -> int:
    given = _parser(program).parse_args(arguments)
    if given.seed is not None:
        check_seed(given.seed)
    public = parse_link(given.public_url) if given.public_url else None
    store = Store()
    profiles = Profiles(store)
    try:
        # A port that cannot be had is reported before any match is saved.
        listener = listen(given.host, given.port) if given.port else None
        plan = _plan(profiles, given)
        _report_damage(store)
        if listener is None:
            listener = listen_again(given.host, plan.table.port)
            if plan.table.port not in (0, listener.getsockname()[1]):
                print(f"Port {plan.table.port} is taken, so the guests need the new link.", file=sys.stderr)
        serve(store, plan, listener, given.speed, public)
    finally:
        saved = store.close()
    if not saved:
        raise GameError(f"the latest moves could not be saved in {store.matches}")
    return 0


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


def _plan(profiles: Profiles, given: Namespace) -> Plan:
    if given.file:
        with naming(given.file):
            plan = _plan_from_file(profiles, given)
    else:
        lineup = Lineup(_players(given.seats or _SEATS), rules_named(given.rules or "standard"))
        plan = new_plan(lineup.players, lineup.rules, given.seed, Options())
    plan.household = profiles.household
    # With no window, nobody could unlock the table.
    hints = given.hints or plan.table.options.hints
    plan.table.options = Options(hints=hints, locked=False, turn_timer=given.turn_timer)
    # The seat that the host held in the window is free for a device.
    plan.table.guests = [guest for guest in plan.table.guests if not guest.owner]
    return plan


def _plan_from_file(profiles: Profiles, given: Namespace) -> Plan:
    store, record = profiles.store, read_record(given.file, pipes=True)
    if given.rules or (given.seats and record.players):
        print(f"{given.file} has its own rules and players, and they are used.", file=sys.stderr)
    if given.seed is not None:
        record = replace(record, seed=given.seed)
    if given.seats and not record.players:
        record = replace(record, players=_players(given.seats))
    replay(record)
    if record.players and all(player.bot for player in record.players):
        raise RecordError("all of its players are bots, so nobody could join")
    # Only a match that was hosted goes on as itself. No guest may take over any other.
    name = starting.stored_name(store, record)
    hosted = name and store.read_match(name).over_network
    session = profiles.resume(name) if name and hosted else starting.copy_to_serve(store, record)
    return plan_for(store, session, Options())
