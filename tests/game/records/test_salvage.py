from typing import Any

import msgspec
import pytest
from msgspec import Struct, field

from game.errors import RecordError
from game.records.lineup import Lineup
from game.records.record import Player
from game.records.salvage import salvage
from game.rules import Rules

YOU, NORMAL = Player(), Player(bot="normal")


class Stamp(Struct):
    day: int
    note: str = ""


class Stored(Struct):
    size: int = 1
    names: frozenset[str] = frozenset()
    house_rules: dict[str, Rules] = {}
    lineup: Lineup = field(default_factory=Lineup)
    stamp: Stamp | None = None


@pytest.mark.parametrize(
    ("document", "expected", "paths"),
    [
        ({"size": "big", "names": ["a", 5, "b"]}, Stored(names=frozenset("ab")), ["size", "names[1]"]),
        (
            {"house_rules": {"Nan's": {"target": 7, "jump_in": True, "hand_size": 99, "x": 1}, "Bad": 3}},
            Stored(house_rules={"Nan's": Rules(jump_in=True)}),
            [f"house_rules.{path}" for path in ("Nan's.x", "Nan's.target", "Nan's.hand_size", "Bad")],
        ),
        (
            {"lineup": {"players": [{}, 7, {"name": "Bo", "bot": "genius"}]}},
            Stored(lineup=Lineup((YOU, NORMAL, Player("Bo", "normal")))),
            ["lineup.players[1]", "lineup.players[2].bot"],
        ),
        (
            {"lineup": {"players": [{}, {}, {}], "rules": {"teams": True, "target": 100}}},
            Stored(lineup=Lineup((YOU,) * 3, Rules(target=100))),
            ["lineup.rules.teams"],
        ),
        ({"lineup": {"players": [{}] * 11}}, Stored(lineup=Lineup((YOU,) * 10)), ["lineup.players[10]"]),
        ({"lineup": {"players": [{"name": 1}]}}, Stored(), ["lineup.players"]),
        ({"stamp": {"day": 3, "note": 4}}, Stored(stamp=Stamp(3)), ["stamp.note"]),
        ({"stamp": {"day": "x", "note": 4}, "size": 2}, Stored(size=2), ["stamp"]),
    ],
)
def test_only_the_smallest_bad_values_are_dropped(document: Any, expected: Stored, paths: list[str]) -> None:
    dropped: list[str] = []
    assert salvage(document, Stored, dropped) == expected
    assert dropped == paths


def test_a_document_that_cannot_be_mended_is_refused() -> None:
    dropped: list[str] = []
    with pytest.raises(RecordError, match="day"):
        salvage({"day": "x"}, Stamp, dropped)
    assert dropped == []


def test_a_clean_document_is_converted_once(monkeypatch: pytest.MonkeyPatch) -> None:
    calls, convert = [], msgspec.convert

    def counted(value: object, kind: type[Stored]) -> Stored:
        calls.append(kind)
        return convert(value, kind)

    monkeypatch.setattr(msgspec, "convert", counted)
    assert salvage({"size": 2, "lineup": {"rules": {"target": 100}}}, Stored, []).size == 2
    assert calls == [Stored]
