"""The Tour's files, and the way from place to place."""

from typing import get_args

import pytest
from msgspec.structs import asdict

from game.progress.tour.goals import GoalKind
from game.progress.tour.rewards import REWARDS, next_reward, opened_by, stars_needed
from game.progress.tour.stars import next_table, stars_missing
from game.progress.tour.tables import PLACES, tables
from game.rules import OPTIONS, Rules


def test_there_are_four_tables_in_each_place_and_each_has_its_own_id():
    assert [table.place for table in tables()] == [place for place in PLACES for _ in range(4)]
    assert len({table.id for table in tables()}) == 20


@pytest.mark.parametrize("option", OPTIONS)
def test_the_tables_teach_every_house_rule_and_every_deck(option):
    used = {asdict(table.rules)[option] for table in tables()}
    values = OPTIONS[option]
    if len(values) <= 5:
        assert used == set(values)
    else:
        assert used - {getattr(Rules(), option)}


def test_every_goal_is_used():
    assert {goal.kind for table in tables() for goal in table.goals} == set(get_args(GoalKind))


def test_no_character_sits_twice_at_a_table_and_the_tour_ends_against_experts():
    for table in tables():
        assert len({opponent.character for opponent in table.opponents}) == len(table.opponents)
    assert {opponent.level for opponent in tables()[-1].opponents} == {"expert"}


def test_goals_alone_open_the_next_place():
    stars = {star for table in tables()[:2] for star in table.stars[1:]}
    assert [stars_missing(place, stars) for place in PLACES] == [0, 0, 4, 4, 4]
    assert stars_missing("harbor", stars - {tables()[0].stars[1]}) == 1


def test_the_next_table_is_open_and_one_that_is_not_yet_won_comes_first():
    first, second, third, fourth, fifth = tables()[:5]
    assert next_table(set()) == first
    assert next_table({first.stars[0]}) == second
    assert next_table({first.stars[0], second.stars[0]}, after=fourth) == third
    assert next_table({table.stars[0] for table in tables()[:4]}) == fifth
    assert next_table({table.stars[0] for table in tables()}) == first
    assert next_table({star for table in tables() for star in table.stars}) is None


def test_stars_open_the_rewards_one_by_one():
    assert opened_by(0) == ()
    assert stars_needed("cloth", "lagoon") == stars_needed("portrait", "mina") == 0
    for reward in REWARDS:
        assert next_reward(reward.stars - 1).stars == reward.stars
        assert reward in opened_by(reward.stars) and reward not in opened_by(reward.stars - 1)
    assert next_reward(3 * len(tables())) is None
