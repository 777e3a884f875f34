"""The panel that tells people how to join: the QR code, the link and the table's code."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.net.codes import Link
from game.net.qr import qr_modules
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.translation import _

#: A scanner needs a light border of this many squares.
_BORDER = 4
_LONGEST_SHOWN = 44


@lru_cache(maxsize=2)
def _qr_picture(link: str, widest: int) -> Surface:
    """Each square is a whole number of pixels wide, so that it stays sharp."""
    rows = qr_modules(link)
    squares = len(rows) + 2 * _BORDER
    small = Surface((squares, squares), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            if dark:
                small.set_at((x + _BORDER, y + _BORDER), "black")
    return pygame.transform.scale_by(small, max(1, widest // squares))


def draw_invitation(canvas: Canvas, room: FRect, link: Link) -> None:
    canvas.text(_("Scan to join, with no app"), FRect(room.x, room.y, room.w, 56), theme.HEADING)
    side = min(room.w, room.h - 216)
    square = centered((room.centerx, room.y + 64 + side / 2), side, side)
    canvas.box(square, (255, 255, 255), 28)
    canvas.picture(_qr_picture(str(link), canvas.px(side)), square.center)
    # These two are drawn exactly as they have to be typed, whatever the language and the text size.
    address = link.short_address
    if len(address) > _LONGEST_SHOWN:
        address = address[: _LONGEST_SHOWN - 1] + "…"
    size = min(36, 1.6 * room.w / len(address)) / canvas.text_scale
    canvas.line(address, (room.centerx, square.bottom + 40), theme.Style(size))
    code = theme.Style(76 / canvas.text_scale, "display", theme.GOLD)
    canvas.line(" ".join(link.code), (room.centerx, square.bottom + 112), code)


def spoken_invitation(link: Link) -> str:
    return _("Open {address} and type the code {code}").format(address=link.address, code=" ".join(link.code))
