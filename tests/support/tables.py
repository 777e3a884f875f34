"""A prepared table for tests."""

from game.match import Match
from game.moves import parse_move
from game.position import Start
from game.rules import Rules


def prepared(hands, *moves, discard="R5", draw="", color=None, side="day", **options):
    match = Match(Rules(**options), len(hands), 0, Start(tuple(hands), draw, discard, color, side=side))
    for move in moves:
        match.apply(parse_move(move))
    return match
