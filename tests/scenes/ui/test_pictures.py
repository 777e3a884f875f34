"""The short cuts in making and painting pictures change no pixel."""

from itertools import pairwise

import pygame
import pytest
from pygame import FRect

from scenes.screens import routes
from scenes.ui import card_art, compositor, images
from scenes.ui.canvas import Canvas, centered


def pixels(surface):
    return surface.size, pygame.image.tobytes(surface, "RGBA")


def test_a_large_box_has_round_corners_and_an_even_edge(game):
    box = images.box(300, 200, 20, (0, 0, 255), (255, 0, 0), 3)
    across = [tuple(box.get_at((x, 100))) for x in range(300)]
    down = [tuple(box.get_at((150, y))) for y in range(200)]
    edge, fill = [(255, 0, 0, 255)], [(0, 0, 255, 255)]
    assert (across, down) == (edge * 3 + fill * 294 + edge * 3, edge * 3 + fill * 194 + edge * 3)
    assert box.get_at((0, 0)).a == 0
    assert pixels(pygame.transform.flip(box, True, True)) == pixels(box)


@pytest.mark.parametrize("from_middle", [False, True])
@pytest.mark.parametrize("share", [0, 0.3, 0.7])
def test_leaving_out_what_a_sweep_hides_changes_nothing(game, share, from_middle):
    canvas = Canvas((192, 108))
    new, old, together, in_turn = (images.opaque(images.blank(*canvas.pixels)) for _ in range(4))
    new.fill("teal")
    old.fill("orange")
    canvas.cover(new)
    canvas.box(canvas.area.inflate(-200, -200), (255, 0, 0, 128), 40)
    canvas.darken(0.3)
    canvas.sweep(old, share, from_middle)
    canvas.box(canvas.area.inflate(-100, -800), (0, 0, 255, 128), 40)
    compositor.paint(together, canvas.layers, [together.get_rect()])
    for layer in canvas.layers:
        compositor.paint(in_turn, [layer], [in_turn.get_rect()])
    assert pixels(together) == pixels(in_turn)


def painted(canvas):
    screen = images.opaque(images.blank(*canvas.pixels))
    screen.fill("teal")
    compositor.paint(screen, canvas.layers, [screen.get_rect()])
    return screen


@pytest.mark.parametrize("clip", [None, FRect(300, 120, 700, 500)])
def test_a_panel_looks_like_a_box_of_one_piece(game, clip):
    canvas, place = Canvas((960, 540)), FRect(200, 100, 1200, 800)
    with canvas.group(clip=clip):
        canvas.box(place, (0, 0, 255), 40, (255, 0, 0, 128), 6)
    in_pieces = painted(canvas)
    assert len(canvas.layers) > 1
    canvas.begin()
    with canvas.group(clip=clip):
        canvas.picture(images.box(600, 400, 20, (0, 0, 255), (255, 0, 0, 128), 3), place.center)
    assert pixels(in_pieces) == pixels(painted(canvas))


@pytest.mark.parametrize("width", [45, 104, 190])
def test_nothing_shows_through_a_card_of_any_size(game, width):
    picture = card_art.picture("cards/R5", 168, width, 1, 5, 0)
    assert picture.get_at(picture.get_rect().center).a == 255


@pytest.mark.parametrize("angle", [-9, 2, 6])
def test_the_glow_of_a_tilted_card_has_no_steps(game, angle):
    glow = card_art.aura(184, 10, angle)
    across = range(glow.width // 2 - 50, glow.width // 2 + 50)
    # The light in each column's upper part says where the edge lies, to a fraction of a pixel.
    edge = [sum(glow.get_at((x, y)).a for y in range(glow.height // 3)) / 255 for x in across]
    assert max(abs(left - right) for left, right in pairwise(edge)) < 0.5


def test_a_glow_has_its_color_and_fades_outward(game):
    canvas = Canvas((960, 540))
    canvas.glow(centered(canvas.area.center, 400, 400), (255, 0, 0), 100, 0, opacity=0.5)
    screen = painted(canvas)
    assert tuple(screen.get_at((480, 270)))[:3] == pytest.approx((128, 64, 64), abs=4)
    reds = [screen.get_at((480 + x, 270)).r for x in (0, 80, 100, 120, 160)]
    assert reds == sorted(set(reds), reverse=True) and reds[-1] == 0


@pytest.mark.parametrize("language", ["en", "fa"])
def test_what_is_left_out_under_a_leaving_screen_could_not_be_seen(game, monkeypatch, language):
    def frames():
        game.go(routes.MainMenu())
        game.settle()
        game.go(routes.MatchSetup())
        seen = []
        while game.app.scenes.busy:
            game.tick()
            seen.append((len(game.app.canvas.layers), pixels(game.screenshot())))
        return zip(*seen, strict=True)

    game.context.change_settings(language=language)
    game.frame = 0.05
    few, pictures = frames()
    monkeypatch.setattr(Canvas, "hides", lambda *_: False)
    many, whole = frames()
    assert few[0] < many[0]
    assert [index for index, picture in enumerate(pictures) if picture != whole[index]] == []
