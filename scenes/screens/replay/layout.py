"""The table with a smaller hand at the bottom, which makes room for the controls."""

from pygame import FRect, Vector2

from scenes.table.layout import Layout, Spot
from scenes.ui.canvas import centered

_CARD = 88


class ReplayLayout(Layout):
    has_hand = False

    def __init__(self, area: FRect, seats: int, bottom_seat: int, text_scale: float) -> None:
        super().__init__(area, seats, bottom_seat, text_scale)
        self.bar = FRect(self._table.x + 24, area.bottom - 158, self._table.w - 48, 114)
        y = self.bar.top - 72
        plate = self.spots[bottom_seat].plate.move_to(centery=y + 8)
        self.spots[bottom_seat] = Spot(plate, Vector2(area.centerx, y), _CARD)
        self.line = centered((area.centerx, self.center.y + 184), 1040, 56 + 20 * (text_scale - 1))
        self.note = FRect(area.centerx - 520, self.line.bottom + 14, 1040, 88)
        self.upcoming = FRect(self.bar.right - 440, y - 46, 440, 108)
