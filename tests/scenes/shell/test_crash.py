import sys

import pygame
import pytest

from game.store import Store
from scenes.shell import launch
from scenes.shell.app import App


@pytest.fixture
def crashing(tmp_path, monkeypatch):
    """A store with one match, and a game that fails as it starts to run. Yields the boxes shown."""
    store, boxes = Store(tmp_path), []
    store.matches.mkdir()
    (store.matches / "match.json").write_text('{"players": [{}, {"bot": "normal"}]}', encoding="utf-8")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(launch, "Store", lambda: store)
    monkeypatch.setattr(App, "run", lambda app: 1 / 0)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, kind: boxes.append(message))
    return boxes


def test_a_packaged_crash_writes_a_log_and_says_where_it_and_the_match_are(crashing, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(SystemExit, match="1"):
        launch.run(None, None)
    (log,) = (tmp_path / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    (box,) = crashing
    assert str(log) in box
    assert str(tmp_path / "matches" / "match.json") in box


def test_the_box_still_comes_when_no_log_can_be_written(crashing, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    (tmp_path / "logs").touch()
    with pytest.raises(SystemExit):
        launch.run(None, None)
    assert "ZeroDivisionError" in crashing[0]


def test_from_source_a_crash_is_a_plain_traceback(crashing):
    with pytest.raises(ZeroDivisionError):
        launch.run(None, None)
    assert crashing == []
