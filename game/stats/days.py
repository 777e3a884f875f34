"""The results of the deals of the day, and the streak."""

from collections.abc import Collection
from datetime import date

from game.match import Match
from game.records.daily import SEAT, day_of_seed, margin
from game.records.identity import Identity
from game.records.lineup import Lineup
from game.records.record import Record
from game.rules import parse_rules
from game.store.honors import DayResult


def day_tried(record: Record, identity: Identity) -> date | None:
    """The day whose first try this record is, if it is one."""
    if identity.kind == "daily":
        return record.day or day_of_seed(record.seed)
    # Format 1 had no kinds, so its deals of the day are known by their seed, their seats and their rules.
    usual = Lineup()
    if (
        identity.kind == "counted"
        and not identity.begun
        and [player.bot for player in record.players] == [player.bot for player in usual.players]
        and parse_rules(record.rules) == usual.rules
    ):
        return day_of_seed(record.seed)
    return None


def days_of(record: Record, match: Match, identity: Identity) -> dict[date, DayResult]:
    """A first try has its entry from the start, so that giving it up or deleting it brings no other."""
    if (day := day_tried(record, identity)) is None:
        return {}
    finished, whole_match = bool(match.winners), record.seed > 0
    return {
        day: DayResult(
            won=SEAT in match.winners,
            finished=finished,
            margin=margin(match.view(SEAT)) if finished and not whole_match else None,
            hinted=record.hinted,
            whole_match=whole_match,
        )
    }


def streak(days: Collection[date], today: date) -> int:
    """How many days in a row have been played, won or not. Today does not end it by being unplayed.

    A day after today counts too, as it may have been played in another time zone.
    """
    played = {day.toordinal() for day in days}
    last = today.toordinal() - (today.toordinal() not in played)
    while last + 1 in played:
        last += 1
    length = 0
    while last - length in played:
        length += 1
    return length
