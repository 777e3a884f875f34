"""A small share of the monkey's run, and proof that it notices what it looks for."""

import pytest

from game.host.host import Host
from scenes.table.input.controls import Controls
from scenes.table.motion.stage import Stage
from tools.stress.monkey.__main__ import scene_classes, stress


@pytest.fixture(autouse=True)
def _no_display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


def test_random_input_breaks_nothing():
    coverage = stress(900, first_seed=0, outing=300)
    assert not coverage.failures
    assert coverage.finished == 3
    assert coverage.compared
    assert {"Table"} < set(coverage.inputs) <= scene_classes()


@pytest.mark.parametrize(
    ("kind", "method", "broken", "symptom"),
    [
        (Controls, "point", lambda *args: 1 / 0, "ZeroDivisionError"),
        (Stage, "count", lambda *args: 99, "assert_table_shows_view"),
        (Host, "submit", lambda *args: None, "stalled"),
    ],
)
def test_a_fault_is_reported_with_its_seed(monkeypatch, capsys, kind, method, broken, symptom):
    monkeypatch.setattr(kind, method, broken)
    assert symptom in stress(5, first_seed=2, outing=5).failures[2]
    assert "5 --seed 2" in capsys.readouterr().out
