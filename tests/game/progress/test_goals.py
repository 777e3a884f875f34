"""Each goal, measured in a worked position."""

import json

import pytest

from game.progress.facts import read_round
from game.progress.tour.goals import Goal, GoalState, progress
from game.records.record import loads, replay


def facts_after(hands, moves, discard="R5", turn=0, **rules):
    start = {"hands": hands.split("|"), "discard": discard, "turn": turn}
    match = replay(loads(json.dumps({"rules": rules, "start": start, "moves": moves.split(", ")}).encode()))
    return read_round(match.view(0).events, 0, match.openings[0])


HIT = {"hands": "RD B1 B2|G1 G2 G3", "moves": "0 play RD, 1 accept"}
STACK = {"hands": "GD B1 B2|RD G2 G3", "moves": "1 play RD, 0 play GD, 1 accept", "turn": 1}
DEFLECT = {"hands": "RS B1 B2|RD G2 G3", "moves": "1 play RD, 0 play RS", "turn": 1, "deflect": True}
BLUFF = {"hands": "W4 R1 B2|G1 G2 G3", "moves": "0 play W4 B, 1 challenge"}
HONEST = {"hands": "W4 B1 B2|G1 G2 G3", "moves": "0 play W4 B, 1 challenge"}
RUN = {"hands": "G5 G1 B2 Y4|G7 G2 G3 G4", "moves": "0 play G5, 1 play G7, 0 play G1, 1 play G2, 0 draw"}


@pytest.mark.parametrize(
    ("kind", "position", "measured"),
    [
        ("catch", {"hands": "B1 B2|R1 G2", "moves": "1 play R1, 0 catch 1", "turn": 1}, 1),
        ("catch", {"hands": "R1 B2|G1 G2", "moves": "0 play R1, 1 catch 0"}, 0),
        ("challenge", {"hands": "B1 B2|W4 R1 G2", "moves": "1 play W4 G, 0 challenge", "turn": 1}, 1),
        ("challenge", {"hands": "B1 B2|W4 G1 G2", "moves": "1 play W4 G, 0 challenge", "turn": 1}, 0),
        ("trap", HONEST, 1),
        ("trap", BLUFF, 0),
        ("bluff", BLUFF, 1),
        ("bluff", HONEST, 0),
        ("bluff", {"hands": "W4 B5 B2|G1 G2 G3", "moves": "0 play W4 B", "bluff": "match"}, 1),
        ("bluff", BLUFF | {"moves": "0 play W4 B", "wild_four": "free"}, 0),
        ("bluff", {"hands": "W4 R1 B2|RD G2 G3", "moves": "1 play RD, 0 play W4 B", "turn": 1}, 0),
        ("stack", STACK, 1),
        ("stack", HIT, 0),
        ("stack", DEFLECT, 0),
        ("deflect", DEFLECT, 1),
        ("jump", {"hands": "R5 B1 B2|G1 G2", "moves": "0 play R5", "turn": 1, "jump_in": True}, 1),
        ("jump", {"hands": "R5 B1 B2|G1 G2", "moves": "0 play R5", "jump_in": True}, 0),
        ("swap", {"hands": "R7 B1 B2|G1 G2", "moves": "0 play R7 1", "seven_zero": True}, 1),
        ("flip", {"hands": "RF B1 B2|G1 G2", "moves": "0 play RF", "deck": "day_night"}, 1),
        ("at_once", {"hands": "R3 B3 G3 B1 B2|G1 G2", "moves": "0 play R3 B3 G3", "same_number": True}, 3),
        ("at_once", {"hands": "RX R1 R2 B1 B2|G1 G2", "moves": "0 play RX", "deck": "ruthless"}, 3),
        ("actions", HIT, 1),
        ("actions", HONEST, 0),
        ("colors", RUN, 1),
        ("colors", HONEST, 0),
        ("run", RUN, 2),
        ("hit", STACK, 4),
        ("hit", HONEST, 6),
        ("hit", BLUFF, 0),
        ("knock_out", HIT | {"hands": "RD B1 B2|G1 G2 G3 G4 G5 G6 G7 G8 G9 Y1", "knockout": 12}, 1),
        ("go_out", {"hands": "R1|G1", "moves": "0 play R1"}, 1),
        ("go_out", RUN, 0),
        ("wild_finish", {"hands": "W|G1", "moves": "0 play W"}, 1),
        ("wild_finish", {"hands": "R1|G1", "moves": "0 play R1"}, 0),
        ("comeback", {"hands": "B1 B2|RD G2 G3", "moves": "1 play RD, 0 accept, 1 draw", "turn": 1}, 4),
        ("no_penalty", BLUFF, 4),
        ("no_penalty", RUN, 0),
        ("few_draws", RUN, 1),
        ("few_draws", BLUFF, 0),
    ],
)
def test_what_a_goal_measures(kind, position, measured):
    assert progress(Goal(kind), facts_after(**position), None).measured == measured


@pytest.mark.parametrize(
    ("goal", "playing", "won", "lost"),
    [
        (Goal("run", 2), "MET", "MET", "MET"),
        (Goal("run", 3), "OPEN", "MISSED", "MISSED"),
        (Goal("comeback", 4), "OPEN", "MET", "MISSED"),
        (Goal("few_draws", 1), "OPEN", "MET", "MISSED"),
        (Goal("few_draws", 0), "MISSED", "MISSED", "MISSED"),
    ],
)
def test_only_some_goals_wait_for_a_win(goal, playing, won, lost):
    states = [progress(goal, facts_after(**RUN), end).state for end in (None, True, False)]
    assert states == [GoalState[name] for name in (playing, won, lost)]
