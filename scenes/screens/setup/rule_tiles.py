"""The six rules that families argue about, each as a picture that is switched on or off."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pygame import FRect, Vector2

from game.cards import parse_card
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.card_art import Pose
from scenes.ui.fields import Switch
from scenes.ui.widgets import Look, draw_row_focus

_PICTURE_WIDTH, _LEAST_HEIGHT, _RIM, _CARD_WIDTH = 216, 236, 10, 76


class Argument(NamedTuple):
    """A rule's values when it is off and when it is first switched on, and its picture."""

    off: Any
    on: Any
    ground: theme.Rgb
    #: Each card's notation, or "" for a back, with its place and its angle.
    cards: tuple[tuple[str, float, float, float], ...]
    #: An icon's name, or else a few figures, and where that lies.
    badge: str
    badge_at: tuple[float, float]


ARGUMENTS = {
    "stacking": Argument(
        "off",
        "mixed",
        (122, 28, 40),
        (("BD", -52, 8, -14), ("YD", -8, 0, -2), ("GD", 38, 6, 12)),
        "+6",
        (72, -44),
    ),
    "draw_to_match": Argument(
        False,
        True,
        (24, 104, 112),
        (("", -56, 10, -16), ("", -30, 3, -8), ("", -4, 0, 0), ("Y5", 46, 4, 12)),
        "icons/check",
        (76, -46),
    ),
    "force_play": Argument(
        False, True, (134, 76, 22), (("", -52, 4, -8), ("G8", 52, 4, 8)), "icons/forward", (0, 4)
    ),
    "wild_four": Argument("free", "challenge", (84, 48, 132), (("W4", -26, 2, -10),), "icons/eye", (46, -6)),
    "jump_in": Argument(
        False, True, (26, 104, 62), (("R3", -34, 10, -10), ("R3", 32, -2, 18)), "!", (76, -46)
    ),
    "seven_zero": Argument(
        False, True, (34, 68, 138), (("Y7", -52, 4, -8), ("R0", 52, 4, 8)), "icons/swap", (0, 4)
    ),
}


@dataclass(kw_only=True)
class RuleTile(Switch):
    """When it is on, it has a rim, a tick and a bright picture. When it is off, a cross and a dim one."""

    argument: Argument
    control_width: float = _PICTURE_WIDTH

    def _text_width(self) -> float:
        return self.rect.w - _PICTURE_WIDTH - _RIM - 36

    def natural_height(self, canvas: Canvas) -> float:
        return max(_LEAST_HEIGHT, super().natural_height(canvas))

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, lit = self.rect, look.focused or (look.hovered and not self.fixed)
        edge = theme.GOLD if self.value else theme.EDGE
        canvas.box(rect, theme.ROW_LIT if lit else theme.ROW, 18, edge, 5 if self.value else 2)
        picture = FRect(rect.x + _RIM, rect.y + _RIM, _PICTURE_WIDTH, rect.h - 2 * _RIM)
        canvas.box(picture, self.argument.ground if self.value else theme.DARK, 12)
        self._draw_picture(canvas, Vector2(picture.centerx, picture.centery - 30))
        self._draw_state(canvas, FRect(picture.x + 10, picture.bottom - 60, picture.w - 20, 50))
        self._draw_words(canvas, rect.move_to(x=picture.right + 20))
        if look.focused:
            draw_row_focus(canvas, rect.inflate(12, 0))
            draw_row_focus(canvas, rect)

    def _draw_picture(self, canvas: Canvas, center: Vector2) -> None:
        argument = self.argument
        for card, x, y, angle in argument.cards:
            pose = Pose(center.x + x, center.y + y, angle, _CARD_WIDTH)
            canvas.card(parse_card(card) if card else None, pose, dim=0 if self.value else 1)
        badge = centered(center + argument.badge_at, 56, 56)
        canvas.box(badge, theme.CREAM if self.value else theme.FAINT, edge=theme.DARK, thickness=3)
        if argument.badge.startswith("icons/"):
            canvas.art(argument.badge, badge.center, 34, theme.DARK)
        else:
            canvas.picture(
                canvas.lettering(argument.badge, theme.Style(32, "display", theme.DARK)), badge.center
            )

    def _draw_state(self, canvas: Canvas, pill: FRect) -> None:
        ink = theme.DARK if self.value else theme.CREAM
        canvas.box(pill, theme.GOLD if self.value else theme.ROW_LIT)
        canvas.art("icons/check" if self.value else "icons/close", (pill.x + 32, pill.centery), 28, ink)
        canvas.text(self.value_text, pill.move_to(x=pill.x + 48, w=pill.w - 72), theme.LABEL.inked(ink))
