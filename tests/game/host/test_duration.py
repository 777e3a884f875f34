"""The estimate of how long a match takes."""

from statistics import fmean

import pytest

from game.host.duration import Estimate
from game.rules import PRESETS, Rules
from game.wording.language import load_language
from game.wording.options import describe_duration
from tools.bench.duration import seconds_of_match

FOUR = (None, "normal", "normal", "normal")


@pytest.mark.parametrize("rules", [Rules(target=200), PRESETS["ruthless"].changed(scoring="one_round")])
def test_it_is_near_to_matches_that_a_host_runs(rules):
    played = fmean(seconds_of_match((rules, FOUR), seed) for seed in range(1000, 1020))
    assert Estimate(rules, FOUR).finish().seconds == pytest.approx(played, rel=0.3)


def test_more_people_make_it_longer_and_a_higher_speed_shorter():
    usual = Estimate(Rules(), FOUR).finish().seconds
    assert Estimate(Rules(), FOUR, speed=2).finish().seconds < usual
    assert Estimate(Rules(), (None,) * 4).finish().seconds > usual


@pytest.mark.parametrize(
    ("minutes", "text"),
    [(0.2, "1 minute"), (7.4, "7 minutes"), (23, "25 minutes"), (84, "80 minutes"), (131, "2 hours")],
)
def test_it_is_said_in_round_figures(minutes, text):
    assert describe_duration(load_language("en"), minutes * 60) == f"About {text}"
