"""Whom a match counts for when a seat changes hands."""

import pytest
from msgspec.structs import replace

from game.position import Deal, Start
from game.records.record import Handover, Player, Record
from tests.support.computer import summary_of

ADA, BO, BOT = Player("Ada", person=1), Player("Bo", person=2), Player(bot="easy")
#: Seat 0 makes four turn moves in a row and wins. Its call is no turn move.
MOVES = ("0 play RS", "0 play GS", "0 uno", "0 play BS", "0 play B1")
DEAL = Deal(Start(("RS GS BS B1", "W W4"), discard="R5"))
MATCH = Record(rules={"target": 300}, deals=(DEAL,) * 3, moves=MOVES, later_rounds=(MOVES, MOVES))


def credits(holder, *handovers, **more):
    """Return whether each person has won, and how many rounds count for them."""
    earlier = tuple(Handover(0, *handover) for handover in handovers)
    summary = summary_of(replace(MATCH, players=(holder, BOT), handovers=earlier, **more))
    return {summary.everybody[each.who].name: (each.won, each.facts.rounds_won) for each in summary.credits}


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (1, {"Ada": (None, 1), "Bo": (True, 2)}),
        (2, {"Ada": (None, 1), "Bo": (None, 1)}),
        (3, {"Ada": (None, 1), "Bo": (None, 1)}),
        (4, {"Ada": (True, 2), "Bo": (None, 1)}),
    ],
)
def test_a_round_needs_over_half_of_the_turn_moves_and_the_match_over_half_of_the_rounds(move, expected):
    assert credits(BO, (ADA, 1, move)) == expected


def test_what_a_stand_in_wins_is_nobodys():
    assert credits(ADA, (ADA, 0, 0), (BOT, 2, 0)) == {"Ada": (None, 1)}


def test_a_new_name_and_a_short_absence_cost_nothing():
    assert credits(replace(ADA, name="Adah"), (ADA, 1, 0), (BOT, 1, 1)) == {"Adah": (True, 3)}


def test_whoever_leaves_for_good_has_lost_and_a_removed_person_earns_nothing():
    assert credits(BOT, (ADA, 2, 1, "left")) == {"Ada": (False, 2)}
    assert credits(BOT, (ADA, 2, 1, "removed")) == {}


def test_a_match_that_was_ended_early_is_over_and_counts_for_nobody():
    summary = summary_of(replace(MATCH, players=(ADA, BOT), later_rounds=(), ended_early=True))
    assert (summary.over, summary.winners, summary.credits) == (True, (), ())


def test_help_marks_a_match_as_a_hint_does():
    assert summary_of(replace(MATCH, players=(replace(ADA, help=("calls",)), BOT))).helped
    assert not summary_of(replace(MATCH, players=(ADA, BOT))).helped
