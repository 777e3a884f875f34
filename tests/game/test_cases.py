"""Each entry of cases/*.toml is a record, and what must hold after it."""

import json
import tomllib
from pathlib import Path

import pytest

from game.moves import parse_move
from game.records.record import loads, printed_position, replay
from game.refusals import IllegalMoveError

CASES = [
    pytest.param(case, id=f"{path.stem}: {case.pop('name')}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.toml"))
    for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]
]


def unordered(key, value):
    if key == "hands":
        return [sorted(hand.split()) for hand in value]
    return sorted(value) if key == "legal" else value


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    start = dict(case)
    expect, allowed, refused = start.pop("expect", {}), start.pop("allowed", []), start.pop("refused", [])
    document = {"rules": start.pop("rules", {}), "moves": start.pop("moves", []), "start": start}
    record = loads(json.dumps(document).encode())

    result = printed_position(replay(record).round)
    result["counts"] = [len(hand.split()) for hand in result["hands"]]

    for key, value in expect.items():
        assert unordered(key, result[key]) == unordered(key, value), key
    for move in allowed:
        assert move in result["legal"]
        replay(record).apply(parse_move(move))
    for move in refused:
        assert move not in result["legal"]
        with pytest.raises(IllegalMoveError):
            replay(record).apply(parse_move(move))
