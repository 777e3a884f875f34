"""Points out the move that a hint recommends."""

from collections.abc import Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from game.moves import Move
from scenes.table.input.widgets import card_with, key_for
from scenes.table.motion.stage import Stage
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.card_art import Pose
from scenes.ui.widgets import Widget


def _draw_bulb(canvas: Canvas, at: Point) -> None:
    canvas.box(centered(at, 58, 58), theme.GOLD, edge=theme.DARK, thickness=4)
    canvas.art("icons/hint", at, 34, theme.DARK)


def mark_box(canvas: Canvas, rect: FRect, radius: float = 26) -> None:
    canvas.box(rect.inflate(18, 18), None, radius + 9, theme.GOLD, 6)
    inset = min(radius, rect.h / 2) * 0.2
    _draw_bulb(canvas, (rect.left + inset, rect.top + inset))


def _mark_card(canvas: Canvas, pose: Pose) -> None:
    """On the edge that a fan leaves visible, clear of the buttons. In a hand of several rows, on top."""
    down = 0.02 if pose.width > theme.CARD_WIDTH - 4 else -0.95
    _draw_bulb(canvas, Vector2(pose[:2]) + (Vector2(-0.36, down) * pose.width).rotate(pose.angle))


def draw_hint(canvas: Canvas, stage: Stage, move: Move, widgets: Sequence[Widget]) -> None:
    key = key_for(stage, move)
    if sprite := card_with(stage, key):
        if not sprite.lifted:
            _mark_card(canvas, sprite.pose)
    elif widget := next((widget for widget in widgets if widget.key == key), None):
        mark_box(canvas, widget.rect, 16 if key == "pile" else 26)
    if stage.shown.call_before(move):
        mark_box(canvas, stage.layout.uno, 999)
