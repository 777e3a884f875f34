"""The middle of the table: the ring of direction, the draw pile, the color in force and the pending total."""

import math

from pygame import Vector2

from game.cards import Color
from game.wording.names import color_title
from scenes.table.layout import RING_WIDTH
from scenes.table.motion.stage import Stage
from scenes.ui import images, theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.translation import language
from scenes.ui.tween import ease_in_out, overshoot, progress


def draw_suit(canvas: Canvas, color: Color, center: Vector2, size: float) -> None:
    """Draw a color's badge, which always has its shape."""
    canvas.box(centered(center, size, size), theme.SUITS[color], edge=theme.CREAM, thickness=4)
    canvas.art(f"shapes/{color}", center, 52, theme.ink_on(color), size / 92)


def _pulse(canvas: Canvas, stage: Stage, label: str) -> float:
    return 1 if canvas.reduced_motion else stage.pulse(label)


def _grown(canvas: Canvas, stage: Stage, label: str) -> float:
    """Return the share of its size that a badge has reached since it changed."""
    return 0.5 + 0.5 * overshoot(progress(_pulse(canvas, stage, label), 0, 0.5))


def draw_middle(canvas: Canvas, stage: Stage) -> None:
    layout, view = stage.layout, stage.shown
    _draw_ring(canvas, stage)
    if view.color:
        canvas.glow(centered(layout.discard[:2], 200, 270), (*theme.SUITS[view.color], 170), 64, 60)
        size = 92 * _grown(canvas, stage, "color")
        draw_suit(canvas, view.color, layout.color_badge, round(size / 4) * 4)
        canvas.text(
            color_title(language(), view.color),
            centered(layout.color_badge + Vector2(0, 76), 150, 50),
            theme.Style(28),
        )

    _draw_pile(canvas, stage)
    if view.pending:
        _draw_total(canvas, layout.pending_badge, view.pending, _grown(canvas, stage, "pending"))
    elif view.penalty_card and view.color:
        _draw_color_owed(canvas, layout.pending_badge, view.color, _grown(canvas, stage, "penalty_card"))


def _draw_pile(canvas: Canvas, stage: Stage) -> None:
    view, pile = stage.shown, stage.layout.draw_pile
    canvas.box(
        centered(pile[:2], pile.width, pile.width * theme.CARD_ASPECT), (0, 0, 0, 50), 16, theme.EDGE, 3
    )
    if view.set_aside:
        canvas.card(None, stage.layout.set_aside, dim=1)
    # A card that the player has pulled off the pile has taken its back along.
    top = None if stage.pulled else view.draw_back
    for depth in reversed(range(min(5, math.ceil(view.draw_count / 16)))):
        pose = pile._replace(x=pile.x + depth * 1.5, y=pile.y + depth * 4)
        canvas.card(None, pose, dim=0.34 * bool(depth), back=None if depth else top, night=view.night)


def _draw_total(canvas: Canvas, at: Vector2, total: int, grown: float) -> None:
    """Draw the pending total. Its badge grows with it, and a large one is ringed with flames."""
    zoom = (0.8 + min(total, 16) * 0.02) * grown
    for least, ink, size, angle in ((20, theme.GOLD, 1.32, 0), (10, theme.EMBER, 1.17, 13)):
        if total >= least:
            canvas.art("burst", at, 190, ink, zoom * size, angle)
    canvas.art("burst", at, 190, theme.RED, zoom)
    canvas.posed(canvas.lettering(f"+{total}", theme.Style(62, "display")), at, zoom, 0)


def _draw_color_owed(canvas: Canvas, at: Vector2, color: Color, grown: float) -> None:
    """Draw the color that a Draw Color asks for, in the place of a total."""
    ink = theme.ink_on(color)
    canvas.art("burst", at, 190, theme.SUITS[color], grown)
    canvas.posed(canvas.lettering("+?", theme.Style(54, "display", ink)), at - Vector2(0, 22), grown, 0)
    canvas.art(f"shapes/{color}", at + Vector2(0, 28), 52, ink, grown * 0.9)


def _draw_ring(canvas: Canvas, stage: Stage) -> None:
    """Draw the ring of direction. When the direction changes, it lights up and turns over like a coin."""
    turned = ease_in_out(progress(_pulse(canvas, stage, "direction"), 0, 0.75))
    ring = images.art("ring", canvas.px(RING_WIDTH))
    if (stage.shown.direction == 1) != (turned >= 0.5):
        ring = images.mirrored(ring)
    # The ring glows orange in a round that can decide the match.
    resting = (*theme.EMBER, 220) if stage.near_target else (*theme.CREAM, 255 if canvas.inks else 80)
    ring = images.tinted(ring, resting if turned == 1 else theme.GOLD)
    squash = max(0.1, round(abs(turned * 2 - 1) * 6) / 6)
    canvas.picture(
        images.transformed(ring, round(ring.width * squash), ring.height, 0), stage.layout.center - (0, 8)
    )
