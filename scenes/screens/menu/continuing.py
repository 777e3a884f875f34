"""The match that Continue offers, and whether the deal of the day waits to be finished."""

from collections.abc import Callable, Iterator
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from game.errors import GameError
from game.host.first_tries import FirstTries, is_secret, others_try
from game.host.session import Session
from game.host.starting import seated
from game.records.daily import seed_of_the_day
from game.records.record import Record
from game.store import Store
from game.store.index import MatchIndex


class Offered(NamedTuple):
    name: str
    #: A copy to describe it by, which is never saved.
    preview: Session
    #: How many other matches are unfinished.
    others: int


def match_to_continue(store: Store, index: MatchIndex, today: date) -> Offered | None:
    """The first of the unfinished matches that opens. With none, the last one played, for its result."""
    store.refuse_lost_matches()
    unfinished = set(index.unfinished)

    def refuse(name: str, error: GameError) -> None:
        store.refuse(store.matches / name, error)
        unfinished.discard(name)

    for names in (index.unfinished, index.last_played_first[:1]):
        for name, record in _own_first(store, names, today, refuse):
            try:
                preview = Session(replace(record, players=seated(record), identity=index.identity(name)))
            except GameError as error:
                refuse(name, error)
            else:
                return None if record.conceded_by else Offered(name, preview, len(unfinished - {name}))
    return None


def _own_first(
    store: Store, names: list[str], today: date, refuse: Callable[[str, GameError], None]
) -> Iterator[tuple[str, Record]]:
    """The matches that the current profile may open. Those in which it has no seat come last."""
    household, others = store.household, []
    for name in names:
        try:
            record = store.read_match(name)
        except GameError as error:
            refuse(name, error)
            continue
        if others_try(record, household) or is_secret(record, store, household, today):
            continue
        if len(household.listed) == 1 or household.current in household.owners(record.players).values():
            yield name, record
        else:
            others.append((name, record))
    yield from others


def deal_is_unfinished(store: Store, index: MatchIndex, day: date) -> bool:
    # The index is asked first, for a quick launch. The first release used the same seed, but positive.
    seed = seed_of_the_day(day)
    is_live = index.live_match_with(seed) or index.live_match_with(-seed)
    return bool(is_live and FirstTries(store, store.household).unfinished(day))
