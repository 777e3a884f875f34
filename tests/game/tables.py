"""Tables for tests: prepared ones, and ones with random options."""

from game.match import Match
from game.moves import Action, parse_move
from game.position import Start
from game.rules import OPTIONS, Rules, suits_teams


def prepared(hands, *moves, discard="R5", draw="", color=None, **options):
    match = Match(Rules(**options), len(hands), 0, Start(tuple(hands), draw, discard, color))
    for move in moves:
        match.apply(parse_move(move))
    return match


def random_table(rng):
    """Random rules, and a number of seats that suits them."""
    seats = rng.randint(2, 10)
    options = {option: rng.choice(values) for option, values in OPTIONS.items()}
    options["stack_limit"] = rng.choice([0, 2, 4, 6, 16])
    options["target"] = rng.randint(50, 400)
    options["teams"] &= suits_teams(seats)
    return Rules(**options), seats


def any_move(moves, rng):
    """Any of `moves`, but mostly a play, so that rounds end."""
    return rng.choices(moves, [1 if move.action is Action.DRAW else 8 for move in moves])[0]
