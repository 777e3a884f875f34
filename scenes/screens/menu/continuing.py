"""The match or the table that Continue offers, and whether the deal of the day waits to be finished."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.errors import GameError
from game.host.session import Session
from game.host.starting import seated
from game.progress.access import why_not_play
from game.progress.daily.deal import seed_of_the_day
from game.progress.daily.tries import FirstTries
from game.progress.profiles.file import Profiles
from game.records.identity import earns
from game.records.record import FORMAT, Record
from game.store import Store
from game.store.files import read_bytes
from game.store.folder import TABLE_SUFFIX
from game.store.index import MatchIndex
from scenes.ui.translation import language

#: For this many seconds a table that was left open is offered before the result of a later match.
_ONE_DAY = 24 * 3600


class Offered(NamedTuple):
    name: str
    #: A copy to describe it by, which is never saved.
    preview: Session
    #: How many other matches are unfinished.
    others: int


def match_to_continue(profiles: Profiles, index: MatchIndex, today: date) -> Offered | None:
    """Return the first unfinished match that opens. With none, return the last one played, for its result."""
    store = profiles.store
    store.refuse_lost_matches()
    unfinished = set(index.unfinished)

    def refuse(name: str, error: GameError) -> None:
        store.refuse(store.matches / name, error)
        unfinished.discard(name)

    for names in (index.unfinished, index.last_played_first[:1]):
        for name, stored in _own_first(profiles, names, today, refuse):
            identity = index.identity(name)
            try:
                record = profiles.household.record_as_now(stored, name, earns(identity.kind))
                preview = Session(replace(record, players=seated(record), identity=identity))
            except GameError as error:
                refuse(name, error)
            else:
                return None if record.stopped else Offered(name, preview, len(unfinished - {name}))
    return None


def _own_first(
    profiles: Profiles, names: list[str], today: date, refuse: Callable[[str, GameError], None]
) -> Iterator[tuple[str, Record]]:
    """Yield the matches that the current profile may play. Those in which it has no seat come last."""
    household, others = profiles.household, []
    for name in names:
        try:
            record = profiles.store.read_match(name)
        except GameError as error:
            refuse(name, error)
            continue
        if why_not_play(language(), profiles, record, name, today):
            continue
        if len(household.listed) == 1 or household.current in household.owners(record.players, name).values():
            yield name, record
        else:
            others.append((name, record))
    yield from others


class _Person(msgspec.Struct):
    name: str = ""
    window: bool = False
    gone: bool = False


class _TableFile(msgspec.Struct):
    """What the menu needs of a saved table. The host's own types would slow the launch."""

    format: int
    stage: str
    has_result: bool
    people: list[_Person]


class OfferedTable(NamedTuple):
    path: Path
    names: list[str]


def table_to_continue(store: Store, match: Offered | None) -> OfferedTable | None:
    """Return the table that this window last left open between two matches, unless `match` comes first."""
    with suppress(OSError):
        paths = store.matches.glob(f"*{TABLE_SUFFIX}")
        for saved_at, path in sorted(((path.stat().st_mtime, path) for path in paths), reverse=True):
            if match and _comes_first(store, match, path, saved_at):
                break
            with suppress(GameError, ValueError, RecursionError):
                table = msgspec.json.decode(read_bytes(path), type=_TableFile)
                is_between_matches = table.stage == "lobby" or table.has_result
                if table.format == FORMAT and is_between_matches and any(one.window for one in table.people):
                    return OfferedTable(path, [one.name for one in table.people if one.name and not one.gone])
    return None


def _comes_first(store: Store, match: Offered, table: Path, saved_at: float) -> bool:
    path = store.matches / match.name
    is_later = path.stem != table.stem and path.stat().st_mtime > saved_at
    return is_later and (not match.preview.over or time.time() - saved_at > _ONE_DAY)


def deal_is_unfinished(profiles: Profiles, index: MatchIndex, day: date) -> bool:
    # The index is asked first, as that reads no file. Version 0.1.0 used the same seed, but positive.
    seed = seed_of_the_day(day)
    is_live = index.live_match_with(seed) or index.live_match_with(-seed)
    return bool(is_live and FirstTries(profiles).unfinished(day))
