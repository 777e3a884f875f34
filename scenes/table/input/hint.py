"""The expert's move for the player's seat, and how it is pointed out."""

from typing import NamedTuple, Self

from pygame import FRect, Vector2
from pygame.typing import Point

from game.moves import Action, Move
from game.view import View
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.card_art import Pose
from scenes.ui.translation import _, language


class Hint(NamedTuple):
    #: None with nothing to decide.
    move: Move | None
    reason: str

    @classmethod
    def of(cls, view: View) -> Self:
        if not view.choices:
            return cls(None, _("Nothing to decide right now"))
        # The expert is slow to load, and the menu does not need it.
        from game.bots.expert.advice import advise
        from game.wording.advice import explain

        advice = advise(view)
        return cls(advice.move, explain(language(), advice, view))

    def calls_first(self, view: View) -> bool:
        return bool(self.move and self.move.card and len(view.hand) == 2 and view.moves(Action.UNO))

    def words(self, view: View) -> str:
        if self.calls_first(view):
            return _("Call UNO first. {reason}").format(reason=self.reason)
        return self.reason


def _draw_bulb(canvas: Canvas, at: Point) -> None:
    canvas.box(centered(at, 58, 58), theme.GOLD, edge=theme.DARK, thickness=4)
    canvas.art("icons/hint", at, 34, theme.DARK)


def mark_box(canvas: Canvas, rect: FRect, radius: float = 26) -> None:
    canvas.box(rect.inflate(18, 18), None, radius + 9, theme.GOLD, 6)
    inset = min(radius, rect.h / 2) * 0.2
    _draw_bulb(canvas, (rect.left + inset, rect.top + inset))


def mark_card(canvas: Canvas, pose: Pose) -> None:
    """On the edge that a fan leaves visible, clear of the buttons. In a hand of several rows, on top."""
    down = 0.02 if pose.width > theme.CARD_WIDTH - 4 else -0.95
    _draw_bulb(canvas, Vector2(pose[:2]) + (Vector2(-0.36, down) * pose.width).rotate(pose.angle))
