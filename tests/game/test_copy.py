"""A copy of a round plays on as its original would, and apart from it."""

from copy import deepcopy
from enum import Enum
from random import Random

import pytest
from msgspec import Struct

from game.events import Reshuffled
from game.match import Match
from game.piles import Piles
from game.position import Faces, Start
from game.rules import Rules
from tests.support.random_play import any_move, random_table


def play(round, moves, seed):
    rng = Random(seed)
    for _ in range(moves):
        if round.winner is None:
            round.apply(any_move(round.legal_moves(), rng))
    return round


def state(round):
    views = [round.view(seat) for seat in range(len(round.hands))]
    return views, deepcopy((round.hands, round.draw_pile, round.moves, round.log))


@pytest.mark.parametrize("seed", range(20))
def test_a_copy_and_its_original_play_on_alike_and_apart(seed):
    round = play(Match(*random_table(Random(seed)), seed).round, seed, seed)
    before = state(round)
    twin, stray = round.copy(), round.copy()
    play(twin, 300, "alike")
    play(stray, 300, "apart")
    assert state(round) == before
    assert state(play(round, 300, "alike")) == state(twin)


def test_a_copy_reshuffles_as_its_original_does():
    start = Start(("R1 G2 B3 Y4 R6 G7", "Y1 B2 G3 R4 B6 Y7"), discard="R5", rest="discard")
    round = Match(Rules(), 2, 0, start).round
    twin, second = play(round.copy(), 60, 1), play(round.copy().copy(), 60, 1)
    assert any(isinstance(event, Reshuffled) for event in twin.log)
    assert state(play(round, 60, 1)) == state(twin) == state(second)


def changeable_parts(value):
    """The identity of everything inside `value` that could be changed in place."""
    if value is None or isinstance(value, int | str | Enum):
        return set()
    if isinstance(value, Struct) and value.__struct_config__.frozen:
        return changeable_parts(tuple(getattr(value, name) for name in value.__struct_fields__))
    if isinstance(value, Piles):
        return {id(value)} | changeable_parts(tuple(vars(value).values()))
    if isinstance(value, Faces):
        return {id(value)} | changeable_parts((value.hands, *value.places))
    if isinstance(value, tuple | frozenset):
        return set().union(*map(changeable_parts, value))
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list | set) else ()
    return {id(value)} | changeable_parts(tuple(inner))


@pytest.mark.parametrize("seed", range(5))
def test_a_copy_has_every_field_and_shares_none_that_can_change(seed):
    round = play(Match(*random_table(Random(seed)), seed).round, 30, seed)
    ours, theirs = vars(round), vars(round.copy())
    assert ours.keys() == theirs.keys()
    for name, value in ours.items():
        assert isinstance(value, Piles) or value == theirs[name], name
        # A deck never changes, and a round only reads what the match has kept of earlier rounds.
        if name not in ("deck", "_past"):
            assert not changeable_parts(value) & changeable_parts(theirs[name]), name
    assert vars(ours["piles"]).keys() == vars(theirs["piles"]).keys()
    assert (ours["piles"].faces, ours["piles"].backs) == (theirs["piles"].faces, theirs["piles"].backs)
