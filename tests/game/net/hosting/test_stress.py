"""A small share of `python -m tools.stress.network`."""

from tools.stress.network.tables import stress


def test_matches_finish_over_a_faulty_network_and_a_killed_host():
    counts = stress(matches=1, seed=1)
    assert counts["day_night"] == 1
    assert (counts["matches"], counts["kills"], counts["failures"]) == (1, 1, 0)
