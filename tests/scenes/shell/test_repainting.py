"""What speed must not cost: the pixels, the pointer's hold on a card, and the pace of motion."""

import gc
import sys
import threading
import weakref

import pygame
import pytest
from pygame import Vector2

from scenes.screens.results.match_result import MatchResult
from scenes.shell import displays
from scenes.shell.speed import Sketch, load_code
from scenes.ui import compositor, images
from scenes.ui.picture_cache import PictureCache

HANDS = ["R1 W R7 Y2", "R2 G2 B3", "RS Y5 G7", "RD B8 B4"]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_partial_repainting_gives_the_pixels_of_a_whole_redraw(game):
    seen = set()

    def compare():
        screen = game.app.window.get_surface()
        whole = screen.copy()
        whole.fill("magenta")
        compositor.paint(whole, game.app.canvas.layers, [whole.get_rect()])
        assert pixels(screen) == pixels(whole)
        seen.add(type(game.scene).__name__)

    game.frame, game.after_frame = 1 / 15, compare
    game.open({"target": 50}, hands=["W R7", "GS GR B3", "YS YR G7"], discard="R5", draw="B1 B2 B4")
    for _ in range(2):
        game.key("ESCAPE")
        game.settle()
    while not isinstance(game.scene, MatchResult):
        game.take_turn()
        game.settle()
    assert {"Table", "Pause", "RoundResult", "MatchResult"} < seen


def test_the_dragged_card_is_under_the_pointer_on_the_next_frame(game):
    game.open(hands=HANDS, discard="R5")
    game.settle()
    sprite = game.sprite("R7")
    game.down(sprite.pose[:2])
    for at in (Vector2(300, 400), Vector2(1600, 420), Vector2(500, 600)):
        place = at * game.app.canvas.scale
        patch = pygame.Rect(place - (10, 10), (20, 20))
        before = pixels(game.screenshot().subsurface(patch))
        game.move(at)
        assert at.distance_to(sprite.pose[:2]) < 3
        assert pixels(game.screenshot().subsurface(patch)) != before


def test_motion_is_the_same_at_any_frame_rate(game):
    def poses(rate):
        table = game.open(hands=HANDS, discard="R5")
        game.settle()
        game.frame = 1 / rate
        sprites = list(table.stage.sprites())
        table.controls.play(game.sprite("R7"))
        path = []
        for _ in range(3):
            game.wait(1 / 6)
            path += [value for sprite in sprites for value in sprite.pose]
        return path

    usual = poses(60)
    assert usual[: len(usual) // 3] != usual[-len(usual) // 3 :]
    assert poses(30) == pytest.approx(usual, abs=1)
    assert poses(144) == pytest.approx(usual, abs=1)


def test_an_idle_table_paints_nothing(game):
    game.open(hands=HANDS, discard="R5")
    game.settle()
    layers, screen = game.app.canvas.layers, game.app.window.get_surface()
    screen.fill("magenta")
    marked = pixels(screen)
    game.wait(30)
    assert game.app.canvas.layers is layers
    assert pixels(screen) == marked


def test_a_full_cache_drops_only_what_the_last_frames_did_not_use():
    cache = PictureCache(0.001)
    blank = cache(images.blank)
    old, shown = blank(100, 100), blank(101, 100)
    for _ in range(2):
        cache.next_frame()
        assert blank(101, 100) is shown
    blank(102, 100)
    assert blank(101, 100) is shown
    assert blank(100, 100) is not old


def test_a_cache_does_not_keep_alive_what_a_picture_was_made_from():
    copy = PictureCache(1)(pygame.Surface.copy)
    source = images.blank(4, 4)
    assert copy(source) is copy(source)
    held = weakref.ref(source)
    del source
    gc.collect()
    assert held() is None


@pytest.mark.parametrize(("display", "expected"), [(0, 60), (30, 60), (120, 120), (240, 144)])
def test_the_loop_keeps_up_with_the_display_only_while_something_moves(game, monkeypatch, display, expected):
    monkeypatch.setattr(displays, "refresh_rate", lambda window: display)
    game.open(hands=HANDS, discard="R5")
    game.app.turn(game.frame)
    assert game.app.frame_rate == expected
    game.settle()
    game.app.turn(2)
    game.wait(2)
    assert game.app.frame_rate == 25


def test_the_dummy_display_tells_its_rate(game):
    assert displays.refresh_rate(game.app.window) == 60


def test_the_launch_makes_its_large_pictures_off_the_loop_and_then_shows_them(game, monkeypatch):
    threads, rasterize = {}, images.rasterize

    def noting(name, width):
        threads[name] = threading.current_thread()
        return rasterize(name, width)

    monkeypatch.setattr(images, "rasterize", noting)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(game.app, "start_sound", lambda: None)
    game.app.window.size = 1002, 600
    monkeypatch.setattr(game.app, "_draw", lambda: None)
    game.tick()
    monkeypatch.delattr(game.app, "_draw")
    game.app.begin()
    assert "Settings" in game.text and isinstance(game.app.canvas, Sketch)
    for _ in range(8):
        game.app.turn(0.1)
        game.app.prewarmer.finish()
    assert "Settings" in game.text and not isinstance(game.app.canvas, Sketch)
    assert threading.main_thread() not in (
        threads["title"],
        threads["menu/tour"],
        threads["tables/lagoon-weave"],
    )


def test_the_code_that_is_loaded_ahead_is_all_there(monkeypatch):
    """On its thread a wrong name would go unnoticed, and only make the first match slow to open."""
    monkeypatch.setattr(gc, "freeze", lambda: None)
    load_code()
    assert "scenes.screens.results.match_result" in sys.modules


def test_the_winner_s_screen_is_made_ahead_unseen_and_unheard(game, monkeypatch):
    game.frame = 0.1
    game.open({"target": 50}, ("0 play R1",), hands=["R1", "W G9"], discard="R5")
    game.settle()
    heard, shown = [], game.app.canvas.layers
    monkeypatch.setattr(game.context.sound, "play", lambda name, *_: heard.append(name))
    while game.app.prewarmer.step():
        pass
    assert (heard, game.app.canvas.layers) == ([], shown)
    monkeypatch.setattr(images, "rasterize", lambda name, width: pytest.fail(f"{name} is made late"))
    game.press("next")
    assert isinstance(game.scene, MatchResult) and "win" in heard
