"""What the bots say, when, and where."""

import pytest
from pygame import FRect, Vector2

from game.wording.occasions import Occasion
from game.wording.remarks import lines
from scenes.table.layout import Layout, bounds
from scenes.table.motion import remarks
from scenes.table.paint.bubble import place
from scenes.ui.translation import language
from tests.support.seeing import written


@pytest.fixture(autouse=True)
def talkative(monkeypatch):
    monkeypatch.setattr(remarks, "CHANCE", 1)


def said_on_two_hits(game):
    game.open({"preset": "official", "wild_four": "strict"}, hands=["W4 W4 B2 B3", "G7 G8"], discard="R5")
    said = []
    for _ in range(2):
        seen = set()
        game.after_frame = lambda seen=seen: seen.update(written(game))
        game.drop("W4")
        game.press("G")
        game.settle()
        said.append(len(seen & set(lines(language(), "mina", Occasion.HIT))))
    assert game.view.counts == (2, 10)
    return said


def test_a_bot_speaks_when_hit_but_not_again_so_soon(game):
    assert said_on_two_hits(game) == [1, 0]


def test_the_setting_silences_them(game):
    game.press("settings")
    game.press("reactions")
    assert said_on_two_hits(game) == [0, 0]


@pytest.mark.parametrize("seats", range(2, 11))
def test_no_bubble_covers_catch_or_the_piles(seats):
    layout = Layout(FRect(0, 0, 1920, 1080), seats, 0)
    for seat in range(1, seats):
        for exposed in range(1, seats):
            box = place(layout, seat, Vector2(300, 56), [exposed])
            kept = [layout.spots[exposed].catch, bounds(layout.draw_pile), bounds(layout.discard)]
            assert box.collidelist(kept) < 0 if box else seat == exposed
