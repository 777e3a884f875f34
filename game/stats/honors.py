"""What one record has earned the people who played it."""

from game.match import Match
from game.records.daily import SEAT
from game.records.identity import Identity, counts
from game.records.record import Record
from game.stats.achievements import achievements_of
from game.stats.days import days_of
from game.store.honors import Honors
from game.store.profile_ids import profile_ids
from game.tour.stars import stars_of


def honors_of(record: Record, match: Match, identity: Identity) -> dict[str, Honors]:
    """By profile id. `match` is the record replayed, and may be unfinished."""
    if not counts(identity.kind):
        return {}
    earned = {}
    for seat, profile_id in profile_ids(record.players).items():
        honors = Honors(stars_of(record, match, seat), achievements_of(record, match, seat))
        if seat == SEAT:
            honors |= Honors(days=days_of(record, match, identity))
        earned[profile_id] = honors
    return earned
