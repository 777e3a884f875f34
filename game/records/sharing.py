"""The copies of a match that a player can get at: exports, and the start of a practice.

A seed gives away every hand and every later deal. So while a match goes on, a copy of it has only the
finished rounds, and spells their cards out in place of the seed.
"""

from msgspec.structs import replace

from game.match import Match
from game.records.record import Record, replay
from game.seeds import fresh_seed


def shareable(record: Record, match: Match) -> Record | None:
    """Return the copy that may be shared, or None if no round may be yet. `match` is the record, replayed."""
    practice = record.practice or bool(record.identity and record.identity.kind == "practice")
    record = replace(record, identity=None, windows=(), won_by=(), practice=practice)
    if match.winners or record.stopped:
        return record
    finished = match.finished_rounds
    if not finished:
        return None
    return replace(
        record,
        seed=0,
        start=None,
        deals=match.spelled_out()[:finished],
        later_rounds=record.later_rounds[: finished - 1],
    )


def cut(record: Record, round_index: int, step: int) -> Record:
    """Return the same match, stopped after `step` moves of that round."""
    first, *later = (*record.rounds[:round_index], record.rounds[round_index][:step])
    return replace(unstopped(record), moves=first, later_rounds=tuple(later), won_by=())


def unstopped(record: Record) -> Record:
    """Return the record as one that can be played on, with no catch window open."""
    return replace(record, conceded_by=(), ended_early=False, windows=())


def practice_from(record: Record, round_index: int, step: int) -> Record:
    """Return the start of a practice from a finished round. Rounds that were never played get new cards."""
    shared = shareable(record, replay(record))
    assert shared
    start = cut(shared, round_index, step)
    return replace(start, seed=fresh_seed() if start.deals else start.seed, hinted=False)
