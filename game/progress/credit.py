"""Whom a match and its rounds count for, where seats have changed hands."""

from collections import Counter
from typing import NamedTuple

from game.match import Match
from game.moves import TURN_ACTIONS
from game.records.record import Record


class Share(NamedTuple):
    """One person's part in a match."""

    #: Their place in the record's `everybody`.
    who: int
    #: The seat that they held last.
    seat: int
    #: The rounds that count for them, each with the seat in which they played it.
    rounds: dict[int, int]
    #: Whether the match's result is theirs, and whether they left before its end and so lost it.
    has_result: bool
    left: bool = False


def shares_of(record: Record, match: Match) -> list[Share]:
    """Return the share of each person who may earn something from the match.

    A round counts for whoever made over half of a seat's turn moves in it, and the match for whoever has
    over half of its rounds. Somebody who was removed earns nothing, and nor does anybody if it ended early.
    """
    if record.ended_early:
        return []
    seats = [*range(len(record.players)), *(handover.seat for handover in record.handovers)]
    # Somebody with no number can be known only by their seat.
    people = {
        who: ("seat", seats[who]) if player.person is None else ("person", player.person)
        for who, player in enumerate(record.everybody)
        if not player.bot
    }
    in_order = [*range(match.seats, len(seats)), *range(match.seats)]
    latest = {people[who]: who for who in in_order if who in people}
    reasons = {(people.get(who), each.reason) for who, each in enumerate(record.handovers, match.seats)}
    shares = []
    for person, who in latest.items():
        own = {other for other in people if people[other] == person}
        rounds = {
            index: seat
            for index in range(len(match.rounds))
            for seat in {seats[other] for other in own}
            if _played_most(record, match, index, seat, own)
        }
        left = (person, "left") in reasons
        if (person, "removed") not in reasons:
            seat = rounds[max(rounds)] if rounds else seats[who]
            shares.append(Share(who, seat, rounds, left or 2 * len(rounds) > len(match.rounds), left))
    return shares


def _played_most(record: Record, match: Match, round_index: int, seat: int, own: set[int]) -> bool:
    """Check whether those of `everybody` in `own` made over half of a seat's turn moves in a round.

    If the seat made none, the round is theirs if they held the seat at its end.
    """
    ends = [
        ((handover.round, handover.move), who)
        for who, handover in enumerate(record.handovers, match.seats)
        if handover.seat == seat
    ]
    if not ends:
        return True

    def held_at(number: int) -> bool:
        return next((who for end, who in ends if (round_index, number) < end), seat) in own

    moves = match.rounds[round_index].moves
    made = Counter(
        held_at(number)
        for number, move in enumerate(moves)
        if move.seat == seat and move.action in TURN_ACTIONS
    )
    return made[True] > made[False] if made else held_at(max(0, len(moves) - 1))
