"""Settings take effect at once and are remembered; the log tells the round."""

import pygame
import pytest

from scenes.screens.settings.page import SettingsPage
from scenes.table.dialogs.log import Log

POSITION = {"hands": ["B1 R9 G2 R3", "Y1 Y2 Y3 R4"], "discard": "R5"}


def hand(game):
    return " ".join(str(sprite.card) for sprite in sorted(game.table.stage.hand, key=lambda s: s.pose.x))


def change(game, key, side=1, times=1):
    game.press("pause")
    game.settle()
    game.press("settings")
    game.wait(0.5)
    for _ in range(times):
        game.press(key, side)
    game.key("ESCAPE")
    game.key("ESCAPE")


def test_settings_open_from_the_menu_and_outlive_the_window(game):
    game.press("settings")
    assert isinstance(game.scene, SettingsPage)
    game.wait(0.5)
    for key in ("speed", "catch_window", "sorting"):
        game.press(key, 1)
    for key in ("looks", "cloth dusk", "close"):
        game.press(key)
        game.wait(0.5)
    game.press("music_volume")
    slider = game.scene.widget("music_volume")
    y = game.scene.place(slider).centery
    game.drag((slider.control.centerx, y), (slider.control.left, y))
    game.relaunch()
    settings = game.context.settings
    assert (settings.speed, settings.catch_window, settings.music_volume) == (1.5, 4, 0)
    assert (settings.sorting, settings.table) == ("number", "dusk")


@pytest.mark.parametrize(("times", "order"), [(0, "R3 R9 G2 B1"), (1, "B1 G2 R3 R9"), (2, "B1 R9 G2 R3")])
def test_the_hand_is_sorted_as_set_from_pause(game, times, order):
    game.open(**POSITION)
    change(game, "sorting", times=times)
    game.settle()
    assert hand(game) == order


def test_each_table_has_its_own_cloth(game):
    game.open(**POSITION)
    cloths = set()
    for table in ("lagoon", "dusk", "forest"):
        for key in ("pause", "settings", "looks", f"cloth {table}", "close"):
            game.settle()
            game.press(key)
        assert table.title() in game.scene.widget("looks").spoken
        game.key("ESCAPE")
        game.settle()
        game.key("ESCAPE")
        game.settle()
        cloths.add(tuple(game.screenshot().get_at((200, 200))))
    assert len(cloths) == 3


def test_f11_switches_full_screen_and_back(game):
    game.key("F11")
    assert game.context.settings.fullscreen
    assert game.app.window.size == pygame.display.get_desktop_sizes()[0] == game.app.canvas.pixels
    game.key("F11")
    assert game.app.canvas.pixels == (960, 540)


def test_the_log_tells_the_round_latest_first_and_hides_what_others_drew(game):
    game.open(**POSITION, draw="G7", moves=("0 play R9", "1 draw", "1 pass"))
    game.key("L")
    assert isinstance(game.scene, Log)
    entries = [widget.label for widget in game.scene.widgets if widget.scrolls]
    assert entries == ["Mina passes", "Mina draws 1 card", "You play red 9"]
    game.key("L")
    assert game.scene is game.table


def test_enter_does_not_play_a_card_whose_focus_was_hidden(game):
    game.open(hands=["R9 R3 R1", "Y1 Y2"], discard="R5")
    game.move((900, 300))
    game.key("RETURN")
    assert game.moves == []
    game.key("RETURN")
    assert game.moves == ["0 play R1"]


class ScaledWindow:
    """As on a display at 150%: the surface is in pixels, the size and the events in points."""

    def __init__(self, window):
        self.get_surface, self.flip, self.destroy = window.get_surface, window.flip, window.destroy
        self.id = window.id
        self.size = (window.size[0] / 1.5, window.size[1] / 1.5)


def test_on_a_scaled_display_the_picture_is_sharp_and_clicks_land(game):
    game.resize((1440, 810))
    game.open(**POSITION)
    game.settle()
    unscaled = pygame.image.tobytes(game.screenshot(), "RGB")
    game.app.window = ScaledWindow(game.app.window)
    game.post(pygame.WINDOWEXPOSED)
    assert pygame.image.tobytes(game.screenshot(), "RGB") == unscaled

    # 960 points span the 1920 units.
    point = tuple(game.corner("R9") / 2)
    game.post(pygame.MOUSEBUTTONDOWN, pos=point, button=pygame.BUTTON_LEFT)
    game.post(pygame.MOUSEBUTTONUP, pos=point, button=pygame.BUTTON_LEFT)
    assert game.moves == ["0 play R9"]
