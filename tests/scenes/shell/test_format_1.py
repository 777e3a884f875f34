"""Files that the game wrote in format 1. Every later version must open them: never write them again."""

import shutil
from pathlib import Path

import pytest

from game.records.lineup import Lineup
from game.records.record import Player, Record
from game.rules import Rules
from game.store import Store
from scenes.ui.settings import Settings, settings_file

PLAYERS = (Player("Zoë"), Player("نیلوفر", "easy"), Player("สมชาย", "normal"))
GRANDMOTHER = Rules(
    stacking="twos",
    stack_limit=16,
    wild_four="challenge",
    bluff="color",
    voluntary_draw=True,
    force_play=False,
    draw_to_match=False,
    missed_uno="caught",
    uno_penalty=4,
    skip_finish=False,
    seven_zero=False,
    jump_in=False,
    teams=False,
    scoring="winner",
    target=300,
    hand_size=3,
)
OUR_HOME = Rules(
    stacking="same",
    stack_limit=8,
    wild_four="strict",
    bluff="match",
    voluntary_draw=False,
    force_play=True,
    draw_to_match=True,
    missed_uno="automatic",
    uno_penalty=4,
    skip_finish=True,
    seven_zero=True,
    jump_in=True,
    teams=True,
    scoring="lowest",
    target=250,
    hand_size=5,
)
ROUNDS = (
    "2 play R6, 0 play W4 R, 1 accept, 2 uno, 2 play RS, 1 play R1, 2 draw, 2 uno, 2 play W B, 0 uno, "
    "0 play B4, 1 play BR, 0 draw, 0 pass, 2 play B3",
    "2 play Y6, 1 play Y2, 0 play W4 R, 2 accept, 1 draw, 1 play RD, 0 accept, 2 play R8, 1 draw, 1 pass, "
    "0 play R4, 2 play R7, 1 draw, 1 pass, 0 draw, 0 play R0, 2 draw, 2 pass, 1 draw, 1 play R6, 0 draw, "
    "0 play R1, 2 play B1, 1 play Y1, 0 play G1, 2 play G3, 1 play G1, 0 uno, 0 play G5, 2 draw, "
    "2 play W B, 1 uno, 1 play BS, 2 play BS, 0 play B5",
    "0 draw, 0 pass, 2 play GR",
)


@pytest.fixture
def store(tmp_path):
    return Store(shutil.copytree(Path(__file__).parents[2] / "fixtures" / "format-1", tmp_path / "old"))


def test_the_settings_and_house_rules(store):
    assert settings_file(store).read() == Settings(
        effects_volume=35,
        music_volume=10,
        fullscreen=True,
        speed=1.5,
        catch_window=6,
        sorting="number",
        table="dusk",
        reactions=False,
        language="fa",
        text_size=120,
        reduced_motion=True,
        auto_call=True,
        speech=True,
        keys={"draw": 9},
        welcomed=True,
        completed=frozenset({"matching", "first-steps"}),
        house_rules={"قوانین مادربزرگ": GRANDMOTHER, "บ้านเรา": OUR_HOME},
        lineup=Lineup(PLAYERS, GRANDMOTHER),
    )
    assert not store.news


def test_the_match_and_where_continue_finds_it(store, game):
    (name,) = store.index().all_names
    first, *later = (tuple(moves.split(", ")) for moves in ROUNDS)
    rules = {"preset": "standard", "stacking": "twos", "uno_penalty": 4, "target": 300, "hand_size": 3}
    assert store.read_match(name) == Record(
        rules=rules, seed=7, players=PLAYERS, moves=first, later_rounds=tuple(later)
    )
    shutil.copytree(store.matches, game.app.store.matches)
    game.relaunch()
    game.press("continue")
    match = game.session.match
    assert (match.rules, match.scores) == (GRANDMOTHER, (35, 0, 73))
    assert [" ".join(map(str, hand)) for hand in match.round.hands] == ["G5 G6 B1 G3", "Y2 B7 YD", "B6 G8"]
    assert (str(match.round.discards[-1]), match.round.turn) == ("GR", 0)
