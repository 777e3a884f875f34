"""What the history and the statistics need to know of one match."""

from collections import Counter

from msgspec import Struct, structs

from game import events as ev
from game.deeds.feats import Feats, count_feats
from game.match import Match
from game.moves import Action, parse_move
from game.records.identity import Identity
from game.records.lineup import catch_is_credited
from game.records.record import Player, Record, apply_recorded, replay
from game.rules import Rules


class SeatStats(Struct, frozen=True, array_like=True):
    """What one seat was dealt, and did."""

    cards: int = 0
    wilds: int = 0
    calls: int = 0
    #: Times that it drew cards for not calling.
    missed_calls: int = 0
    catches: int = 0
    bluffs: int = 0
    bluffs_exposed: int = 0
    challenges: int = 0
    challenges_won: int = 0


class Digest(Struct, frozen=True, array_like=True):
    players: tuple[Player, ...]
    rules: Rules
    #: None if the seed alone would not give the same cards again, and for a deal of the day.
    seed: int | None
    identity: Identity
    hinted: bool
    rounds: int
    finished_rounds: int
    scores: tuple[int, ...]
    #: A concession makes winners only if it leaves one side.
    winners: tuple[int, ...]
    conceded_by: tuple[int, ...]
    #: One per seat. Only finished rounds count, because an unfinished one would give away a hand.
    stats: tuple[SeatStats, ...]
    feats: tuple[Feats, ...]
    #: Each seat's place, if the match was played for places to its end.
    places: tuple[int, ...] = ()
    #: The id of the Tour's table at which it was played, if any.
    tour: str = ""

    @property
    def over(self) -> bool:
        return bool(self.winners or self.conceded_by)


def digest(record: Record, identity: Identity) -> Digest:
    """Replay the record. It raises a `GameError` if that cannot be done."""
    match = replay(structs.replace(record, moves=(), later_rounds=()))
    players = record.players or (Player(),) * match.seats
    counts: list[Counter[str]] = [Counter() for _ in range(match.seats)]
    feats = tuple(Feats() for _ in range(match.seats))
    for index, moves in enumerate(record.rounds):
        if index:
            match.next_round()
        bluffers = _play(record, match, moves)
        if match.round.winner is not None:
            count_feats(match.round.log, feats)
            for seat in bluffers:
                counts[seat]["bluffs"] += 1
            for event in match.round.log:
                if not _is_anonymous(event, players, identity):
                    _count(event, counts)
    conceded_by = (
        () if match.winners else tuple(seat for seat in range(match.seats) if seat in record.conceded_by)
    )
    others = tuple(seat for seat in range(match.seats) if seat not in conceded_by)
    one_side_left = bool(conceded_by and others) and others == tuple(match.side(others[0]))
    score = match.round_score() if match.rules.scoring == "places" else None
    return Digest(
        players,
        match.rules,
        None if record.start or record.deals or record.day else record.seed,
        identity,
        record.hinted,
        len(match.rounds),
        match.finished_rounds,
        match.scores,
        others if one_side_left else match.winners,
        conceded_by,
        tuple(SeatStats(**count) for count in counts),
        feats,
        score.match_end.places if score and score.match_end else (),
        record.tour,
    )


def _is_anonymous(event: ev.Event, players: tuple[Player, ...], identity: Identity) -> bool:
    """A match begun in format 1 credits every catch, so that its figures stay as they were."""
    if not isinstance(event, ev.Caught) or not identity.begun:
        return False
    return not catch_is_credited(players, event.seat, event.target)


def _play(record: Record, match: Match, moves: tuple[str, ...]) -> list[int]:
    """Make the moves, and return the seat of each bluff. An unchallenged bluff leaves no event."""
    bluffers = []
    for move in map(parse_move, moves):
        apply_recorded(record, match.round, move)
        if move.action is Action.PLAY and (claim := match.round.claim) and claim.bluff:
            bluffers.append(move.seat)
    return bluffers


def _count(event: ev.Event, counts: list[Counter[str]]) -> None:
    match event:
        case ev.Drew(seat=seat, cause=ev.Cause.MISSED_CALL):
            counts[seat]["missed_calls"] += 1
        case ev.Dealt(hands=hands):
            for count, hand in zip(counts, hands, strict=True):
                count["cards"] += len(hand)
                count["wilds"] += sum(card.color is None for card in hand if card)
        case ev.Called(seat=seat):
            counts[seat]["calls"] += 1
        case ev.Caught(seat=seat):
            counts[seat]["catches"] += 1
        case ev.Challenged(seat=seat, accused=accused, bluff=bluff):
            counts[seat]["challenges"] += 1
            counts[seat]["challenges_won"] += bluff
            counts[accused]["bluffs_exposed"] += bluff
