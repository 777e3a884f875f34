"""The short cuts in making and painting pictures change no pixel."""

import pygame
import pytest

from scenes.ui import compositor, images
from scenes.ui.canvas import Canvas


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
