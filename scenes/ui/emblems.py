"""The medal that stands for an achievement."""

from pygame import Vector2
from pygame.typing import Point

from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered

#: The degrees between two cards of a badge.
_FAN = 20


def draw_badge(canvas: Canvas, badge: str, center: Point, width: float, earned: bool = True) -> None:
    """A medal with an icon or a fan of cards. One that is not earned yet has no gold, and is dimmed."""
    disc = centered(center, width, width)
    canvas.box(disc, theme.GOLD if earned else theme.BUTTON)
    canvas.box(disc.inflate(-width * 0.1, -width * 0.1), theme.BUTTON if earned else theme.DARK)
    pictures, opacity = badge.split(), 1 if earned else 0.4
    for index, picture in enumerate(pictures):
        if picture.startswith("icons/"):
            canvas.art(picture, center, width * 0.56, theme.GOLD if earned else theme.MUTED, opacity=opacity)
        else:
            step = index - (len(pictures) - 1) / 2
            at = Vector2(center) + Vector2(step * 0.15, abs(step) * 0.03) * width
            angle = step * (-_FAN if canvas.mirrored else _FAN)
            canvas.art(picture, at, width * (0.44 - 0.03 * len(pictures)), angle=angle)
    if not earned and not badge.startswith("icons/"):
        canvas.box(disc.inflate(-width * 0.1, -width * 0.1), (*theme.DARK, 150))
