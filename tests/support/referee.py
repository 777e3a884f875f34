"""Judges what a table's devices were sent against its saved records, with none of the host's own code."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.cards import notation
from game.events import Cause, Drew, NewHands
from game.match import Match
from game.moves import SHOUTS, TURN_ACTIONS, Move, parse_move
from game.net.protocol import State
from game.progress.credit import shares_of
from game.records.record import Record, replay
from game.records.sharing import cut

UNDER_WAY = ("playing", "round_over")
#: For each seat, the person who makes its moves, or None if a bot does.
_Movers = tuple[int | None, ...]


class TableError(AssertionError):
    """A table has done something wrong."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise TableError(fault)


class Position(NamedTuple):
    step: int
    #: The match, as its index among the records and as it stands.
    index: int
    match: Match
    #: The move that led here, or None after a deal.
    move: Move | None


def positions(records: Sequence[Record]) -> Iterator[Position]:
    """Go through every position of a table's matches, which are given oldest first."""
    step = 0
    for index, record in enumerate(records):
        match = replay(cut(record, 0, 0))
        for number, moves in enumerate(record.rounds):
            if number:
                match.next_round(record.head_starts(number))
            step += 1
            yield Position(step, index, match, None)
            for move in map(parse_move, moves):
                match.apply(move)
                step += move.action not in SHOUTS
                yield Position(step, index, match, move)


def check_seats(state: State) -> None:
    """Check that nobody has two seats, and that the state is for the seat of its own person."""
    holders = [seat.person for seat in state.seats]
    seated = [person for person in holders if person is not None]
    require(len(seated) == len(set(seated)), f"somebody has two seats: {holders}")
    own = holders.index(state.me) if state.me in holders else None
    require(state.seat == own, f"person {state.me} was sent seat {state.seat} of {holders}")
    for person in state.people:
        require(person.claims is None or person.id not in holders, f"claimant {person.id} has a seat")
        may_run = person.claims is None and not person.watch
        require(may_run or state.owner != person.id or person.seat is not None, f"{person} runs the table")


def check_cards(records: Sequence[Record], states: Iterable[State]) -> None:
    """Check that each state shows a position that there was, as its own seat may see it."""
    unexplained = defaultdict(list)
    for state in states:
        if state.stage == "lobby":
            require(not (state.hand or state.update or state.words), "a lobby showed cards")
        else:
            unexplained[state.step].append(state)
    for step, _index, match, _move in positions(records):
        truths = {seat: _true(match, seat) for seat in {state.seat for state in unexplained[step]}}
        unexplained[step] = [
            state
            for state in unexplained[step]
            if _shown(state) != truths[state.seat] or not _offers_and_events_fit(state, match)
        ]
    for state in (state for left in unexplained.values() for state in left):
        raise TableError(f"seat {state.seat} saw at step {state.step} what it should not: {_shown(state)}")


def _shown(state: State) -> object:
    if state.update is None:
        table = state.top, state.color, state.direction, state.pending, state.exposed, state.winner, state.out
        hidden = state.side == "night", state.backs, state.draw_back, state.open_hands
        return state.hand, state.counts, state.scores, state.turn, table, hidden
    view = state.update.view
    # A watcher looks on from the first seat, whose hand may lie open.
    hand = "" if state.seat is None and view.open_hands[:1] == (view.hand,) else notation(view.hand)
    exposed, next_back = tuple(sorted(view.exposed)), view.draw_back and str(view.draw_back)
    backs, faces = (
        tuple(notation(filter(None, cards)) for cards in hands) for hands in (view.backs, view.open_hands)
    )
    seen = str(view.top), view.color, view.direction, view.pending, exposed, view.winner, view.out
    return (
        hand,
        view.counts,
        state.scores,
        view.turn,
        seen,
        (view.night, backs, next_back, faces),
    )


def _true(match: Match, seat: int | None) -> object:
    """Return what `_shown` has to give. It is read from the round itself, and not from a View."""
    round, rules = match.round, match.rules
    exposed, next_back = tuple(sorted(round.exposed)), round.piles.draw_back and str(round.piles.draw_back)
    table = (
        str(round.top),
        round.color,
        round.direction,
        round.pending,
        exposed,
        round.winner,
        tuple(round.out),
    )
    backs = tuple(
        "" if seat in (None, owner) else notation(cards)
        for owner, cards in enumerate(round.piles.backs.hands if round.piles.backs else ())
    )
    any_open = rules.open_hands == "all" or (rules.open_hands != "off" and rules.teams)
    faces = tuple(
        notation(hand) if owner in _open_to(match, seat) else ""
        for owner, hand in enumerate(round.hands if any_open else ())
    )
    hand, counts = "" if seat is None else notation(round.hands[seat]), tuple(map(len, round.hands))
    return hand, counts, match.scores, round.turn, table, (round.night, backs, next_back, faces)


def _open_to(match: Match, seat: int | None) -> Sequence[int]:
    """Return the seats whose cards that seat may see."""
    if match.rules.open_hands == "all":
        return range(match.seats)
    return () if seat is None else (seat,) if match.rules.open_hands == "off" else match.side(seat)


def legal_moves(state: State) -> tuple[str, ...]:
    return tuple(map(str, state.update.view.legal)) if state.update else state.legal


def _offers_and_events_fit(state: State, match: Match) -> bool:
    update, halted = state.update, state.paused or state.closed or state.stage == "match_over"
    legal = set() if halted or state.seat is None else set(map(str, match.round.legal_moves(state.seat)))
    # Whether a catch is still offered depends on the clock.
    offered, needed = set(legal_moves(state)), {move for move in legal if " catch " not in move}
    shown = set()
    for event in (*update.events, *update.view.events) if update else state.events:
        if isinstance(event, NewHands):
            shown |= {seat for seat, hand in enumerate(event.hands) if any(hand)}
        elif isinstance(event, Drew) and event.cause is not Cause.LOTTERY and any(event.cards):
            shown.add(event.seat)
    return needed <= offered <= legal and shown <= set(_open_to(match, state.seat))


def _movers(state: State) -> _Movers:
    return tuple(None if seat.stand_in else seat.person for seat in state.seats)


def check_credit(
    records: Sequence[Record], seen: Sequence[State], removed: set[int], window: int | None = None
) -> None:
    """Check the records' shares and the evening's wins against the rules of credit.

    `seen` is every state that one watcher was sent. Whoever has gone and is not `removed` has left. The
    person of a hosting `window` stays, though they are not listed while they only watch.
    """
    match_at = {step: index for step, index, _match, _move in positions(records)}
    movers: dict[int, _Movers] = {}
    seated: dict[int, set[int | None]] = defaultdict(set)
    gone: dict[int, set[int]] = defaultdict(set)
    last_movers: dict[int, _Movers] = {}
    last_listed = {one.id: state for state in seen for one in state.people if one.id != window}
    for before, state in pairwise(seen):
        if before.stage in UNDER_WAY:
            index = match_at[before.step]
            seated[index].update(seat.person for seat in before.seats)
            gone[index] |= {one.id for one in before.people if last_listed.get(one.id) is before}
            last_movers[index] = tuple(None if one in gone[index] else one for one in _movers(before))
        # A state that ends the match no longer says for whom a bot stood in. Skipped moves have one state.
        told = _movers(before if state.stage == "match_over" else state)
        movers |= dict.fromkeys(range(before.step + 1, state.step + 1), told)
    wins: Counter[int] = Counter()
    for index, rounds in enumerate(_rounds_of(records, movers, last_movers)):
        record, match = records[index], replay(records[index])
        left = (gone[index] & seated[index]) - removed
        earned = {
            person: (rounds.get(person, {}), person in left)
            for person in (rounds.keys() | left) - (gone[index] & removed)
        }
        results = {one for one, (own, _) in earned.items() if 2 * len(own) > len(record.rounds)} | left
        expected = {one: (own, one in results, lost) for one, (own, lost) in earned.items()}
        given = {
            record.everybody[share.who].person: (share.rounds, share.has_result, share.left)
            for share in shares_of(record, match)
            if share.rounds or share.has_result
        }
        require(
            not (match.winners or record.stopped) or given == ({} if record.ended_early else expected),
            f"match {index} is credited as {given}, and not as {expected}",
        )
        winners = _winners(record, match)
        wins.update(one for one in results - left if rounds[one][max(rounds[one])] in winners)
    last = seen[-1]
    shown_wins = {person.id: person.wins for person in last.people}
    require(shown_wins == {one: wins[one] for one in shown_wins}, f"the wins are {shown_wins}, not {wins}")
    crowned = {row.person for row in last.evening.standings if row.won}
    require(
        crowned == {one for one in wins if wins[one] == max(wins.values())},
        f"{crowned} lead the evening, and the wins are {wins}",
    )


def _rounds_of(
    records: Sequence[Record], movers: Mapping[int, _Movers], last_movers: Mapping[int, _Movers]
) -> list[dict[int, dict[int, int]]]:
    """Return, for each match and person, the rounds that count for them, each with their seat in it."""
    made: dict[tuple[int, int, int], list[int | None]] = defaultdict(list)
    at_end: dict[tuple[int, int], _Movers] = {}
    for step, index, match, move in positions(records):
        number = len(match.rounds) - 1
        if move is None:
            at_end[index, number] = last_movers.get(index, ())
        elif move.action not in SHOUTS:
            at_end[index, number] = movers[step]
            if move.action in TURN_ACTIONS:
                made[index, number, move.seat].append(movers[step][move.seat])
    rounds: list[dict[int, dict[int, int]]] = [{} for _ in records]
    for (index, number), holders in at_end.items():
        for seat, holder in enumerate(holders):
            # A round in which a seat never moved counts for whoever held it at the end.
            moves = made[index, number, seat] or [holder]
            person, count = Counter(moves).most_common(1)[0]
            if person is not None and 2 * count > len(moves):
                rounds[index].setdefault(person, {})[number] = seat
    return rounds


def _winners(record: Record, match: Match) -> Sequence[int]:
    if not record.ended_early:
        return match.winners
    best = (min if match.rules.scoring == "lowest" else max)(match.scores)
    leaders = [seat for seat, score in enumerate(match.scores) if score == best]
    return leaders if leaders == list(match.side(leaders[0])) else ()
