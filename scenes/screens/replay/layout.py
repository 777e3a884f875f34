"""The table with a smaller hand at the bottom, which makes room for the controls."""

from pygame import FRect, Vector2

from scenes.table.layout import Layout, Spot
from scenes.ui.canvas import centered
from scenes.ui.card_art import Pose

_CARD, _HAND = 88, 900


class ReplayLayout(Layout):
    def __init__(self, area: FRect, seats: int, bottom_seat: int, text_scale: float) -> None:
        super().__init__(area, seats, bottom_seat, text_scale)
        self.bar = FRect(self._table.x + 24, area.bottom - 158, self._table.w - 48, 114)
        y = self.bar.top - 72
        plate = self.spots[bottom_seat].plate.move_to(centery=y + 8)
        self.spots[bottom_seat] = Spot(plate, Vector2(area.centerx, y), _CARD)
        self.line = centered((area.centerx, self.center.y + 184), 1040, 56 + 20 * (text_scale - 1))
        self.note = FRect(area.centerx - 520, self.line.bottom + 14, 1040, 88)
        self.upcoming = FRect(self.bar.right - 440, y - 46, 440, 108)

    def hand(self, count: int) -> list[Pose]:
        return _row(self.spots[self.bottom_seat].cards, count, _CARD, _HAND)

    def fan(self, seat: int, count: int, face_up: bool) -> list[Pose]:
        """An open hand lies flat, and as wide as its neighbors allow."""
        if not face_up:
            return super().fan(seat, count, face_up)
        spot = self.spots[seat]
        alone = len(self.spots) < 5 and spot.plate.centerx == self.area.centerx
        room = _HAND if alone else 330 if len(self.spots) > 6 else 380
        return _row(Vector2(spot.plate.centerx, spot.cards.y), count, spot.card_width, room)


def _row(middle: Vector2, count: int, width: float, room: float) -> list[Pose]:
    step = min(width * 0.8, (room - width) / max(1, count - 1))
    return [Pose(middle.x + (i - (count - 1) / 2) * step, middle.y, 0, width) for i in range(count)]
