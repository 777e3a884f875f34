"""A seat's story is worked out from events alone, so it is held against what the engine knows."""

from collections import Counter
from random import Random

from game.deeds.story import stories_so_far
from game.match import Match
from game.moves import Action
from tests.support.random_play import next_move, random_table


def test_a_story_has_the_bluffs_that_the_engine_judged():
    judged_by = set()
    for seed in range(80):
        rng = Random(seed)
        rules, seats = random_table(rng)
        round, bluffs = Match(rules, seats, seed).round, Counter()
        while round.winner is None and len(round.moves) < 120:
            move = next_move(round, rng, None)
            round.apply(move)
            if move.action is Action.PLAY and round.claim and round.claim.bluff:
                bluffs[move.seat] += 1
                judged_by.add(rules.bluff)
        for seat in range(seats):
            (story,) = stories_so_far(round.view(seat))
            assert story.bluffs == bluffs[seat], (seed, seat)
    assert judged_by == {"color", "match"}
