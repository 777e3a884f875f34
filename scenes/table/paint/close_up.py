"""One seat's cards, enlarged on a panel beside it."""

import math

from pygame import FRect

from scenes.table.layout import rows_of
from scenes.table.motion.stage import Stage
from scenes.ui import theme
from scenes.ui.canvas import Canvas

_MARGIN = 22
#: The width of a card and the most cards in a row. The first of these that needs few enough rows is used.
_SIZES = ((124, 9), (100, 14), (72, 22))
_ROWS = 2


def draw_close_up(canvas: Canvas, stage: Stage, seat: int) -> None:
    hand, layout = stage.hands[seat], stage.layout
    width, most = next((size for size in _SIZES if len(hand) <= size[1] * _ROWS), _SIZES[-1])
    rows = math.ceil(len(hand) / most)
    step, pitch = width * 0.86, width * theme.CARD_ASPECT + 14
    panel = FRect(0, 0, (math.ceil(len(hand) / rows) - 1) * step + width, rows * pitch - 14)
    panel = panel.inflate(2 * _MARGIN, 2 * _MARGIN)
    plate = layout.spots[seat].plate
    panel.midtop = (plate.centerx, plate.bottom + 10)
    if panel.bottom > layout.area.bottom:
        panel.bottom = plate.top - 22
    panel.clamp_ip(layout.area.inflate(-24, -24))
    canvas.glow(panel.move(0, 10), (0, 6, 10, 170), 30, 24)
    canvas.box(panel, theme.PANEL, 24, theme.CREAM, 3)
    for sprite, pose in zip(hand, rows_of(panel, len(hand), rows, width, step, pitch), strict=True):
        # A card that is still on its way must not be given away here.
        if not (sprite.flight or sprite.turn):
            canvas.both_sides(sprite.card, sprite.back, pose, sprite.night)
