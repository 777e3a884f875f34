"""The match that Continue offers, and whether the deal of the day waits to be finished."""

from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from game.errors import GameError
from game.host.session import Session
from game.host.starting import seated
from game.records.daily import seed_of_the_day
from game.store import Store
from game.store.index import MatchIndex


class Offered(NamedTuple):
    name: str
    #: A copy to describe it by, which is never saved.
    preview: Session
    #: How many other matches are unfinished.
    others: int


def match_to_continue(store: Store, index: MatchIndex) -> Offered | None:
    """The first of the unfinished matches that opens. With none, the last one played, for its result."""
    store.refuse_lost_matches()
    unfinished = index.unfinished
    for place, name in enumerate([*unfinished, *index.last_played_first[:1]]):
        try:
            record = store.read_match(name)
            preview = Session(replace(record, players=seated(record), identity=index.identity(name)))
        except GameError as error:
            store.refuse(store.matches / name, error)
        else:
            return None if record.conceded_by else Offered(name, preview, len(unfinished[place + 1 :]))
    return None


def todays_deal_is_unfinished(store: Store, index: MatchIndex, today: date) -> bool:
    if not index.live_match_with(seed_of_the_day(today)):
        return False
    # It is seldom needed, and would slow every launch.
    from game.host.first_tries import FirstTries

    return bool(FirstTries(store, store.household).unfinished(today))
