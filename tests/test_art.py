"""The committed art is complete, legible without color, and what the tool draws."""

import io
from itertools import combinations

import pygame
import pytest
import resvg_py

from tools.art.catalogue import ART_DIR, drawings

FACES = [color + rank for color in "RYGB" for rank in "0123456789SRD"] + ["W", "W4"]


def rasterize(name: str, width: int) -> pygame.Surface:
    text = (ART_DIR / name).read_text(encoding="utf-8")
    png = resvg_py.svg_to_bytes(svg_string=text, width=width, skip_system_fonts=True)
    return pygame.image.load(io.BytesIO(bytes(png)))


@pytest.mark.parametrize("card", [*FACES, "back"])
def test_every_card_fills_its_box_but_for_the_corners(card: str) -> None:
    image = rasterize(f"cards/{card}.svg", 120)
    assert image.get_bounding_rect() == (0, 0, 120, 180)
    assert image.get_at((0, 0)).a == 0
    assert image.get_at((60, 90)).a == 255


def test_everything_else_draws_something_on_a_clear_ground() -> None:
    for name in drawings():
        if not name.startswith(("cards/", "tables/")):
            image = rasterize(name, 64)
            assert image.get_bounding_rect().width > 16, name
            assert image.get_at((0, 0)).a == 0, name


def test_index_strips_differ_in_grey_on_the_smallest_card() -> None:
    def strip(card: str) -> bytes:
        corner = rasterize(f"cards/{card}.svg", 64).subsurface(0, 0, 56 * 64 // 240, 112 * 64 // 240)
        return pygame.image.tobytes(pygame.transform.grayscale(corner), "RGB")[::3]

    strips = {card: strip(card) for card in FACES}
    for a, b in combinations(FACES, 2):
        # Only ink against face counts: two faces' greys alone are too close to play by.
        assert sum(abs(p - q) > 64 for p, q in zip(strips[a], strips[b], strict=True)) >= 6, (a, b)


def test_committed_files_are_what_the_tool_writes() -> None:
    committed = {
        file.relative_to(ART_DIR).as_posix(): file.read_text(encoding="utf-8")
        for file in ART_DIR.rglob("*.svg")
    }
    assert committed == drawings(), "run python -m tools.art"
