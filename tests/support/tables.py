"""A prepared table for tests, and the record of a match."""

from game.match import Match
from game.moves import parse_move
from game.position import Start
from game.records.record import Player, Record
from game.rules import Rules, write_rules


def prepared(hands, *moves, discard="R5", draw="", color=None, side="day", **options):
    match = Match(Rules(**options), len(hands), 0, Start(tuple(hands), draw, discard, color, side=side))
    for move in moves:
        match.apply(parse_move(move))
    return match


def record_of(match: Match, players: tuple[Player, ...]) -> Record:
    first, *later = (tuple(map(str, round.moves)) for round in match.rounds)
    return Record(
        rules=write_rules(match.rules),
        seed=match.seed,
        players=players,
        start=match.start,
        deals=match.deals,
        moves=first,
        later_rounds=tuple(later),
    )
