"""What the table shows to guide the player: its heading, the glow on a pile, and a card's explanation."""

from pygame import FRect

from game.moves import Action
from scenes.table.input.grip import Grip
from scenes.table.layout import bounds
from scenes.table.motion.stage import Stage
from scenes.table.paint.seats import TAG_HEIGHT
from scenes.table.paint.stage import warning_mark
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.widgets import draw_focus

_WIDEST_NOTE = 1080


def draw_heading(canvas: Canvas, title: str, subtitle: str, label: str) -> None:
    canvas.text(title, FRect(44, 28, 250, 50), theme.Style(34), "start")
    if subtitle:
        canvas.text(subtitle, FRect(44, 72, 250, 40), theme.NOTE, "start")
    if label:
        # It is as large at every text size, because a crowded table has a seat right under it.
        style = theme.Style(23 / canvas.text_scale, color=theme.GOLD)
        canvas.text(label, FRect(44, 108, 300, 34), style, "start")


def draw_pile_glows(canvas: Canvas, stage: Stage, grip: Grip | None) -> None:
    """The discards glow under a card that would be played, and the draw pile when no card can be."""
    layout, view = stage.layout, stage.shown
    if grip and grip.sprite.card and grip.over(layout.drop_zone) and view.plays(grip.sprite.card):
        canvas.aura(layout.discard._replace(width=216), theme.CREAM, 30, 0.7)
    if view.moves(Action.DRAW) and not view.moves(Action.PLAY):
        canvas.aura(layout.draw_pile._replace(width=192), theme.GOLD, 26)


def draw_pile_focus(canvas: Canvas, stage: Stage, focus: str) -> None:
    if pile := {"pile": stage.layout.draw_pile, "top": stage.layout.discard}.get(focus):
        draw_focus(canvas, bounds(pile), 16)


def draw_card_note(canvas: Canvas, stage: Stage, text: str, crowded: bool) -> None:
    """Draw it above the hand, or above the piles if that place is `crowded` or a Bluff tag is there."""
    layout, style = stage.layout, theme.Style(25, "medium")
    size = canvas.measure(text, style, 9999)
    pill = centered((layout.center.x, layout.actions.centery - 6), min(_WIDEST_NOTE, size.x + 48), size.y + 6)
    tags = filter(None, (warning_mark(stage, sprite) for sprite in stage.hand))
    if crowded or any(tag.y - TAG_HEIGHT * canvas.text_scale / 2 < pill.bottom for tag in tags):
        pill.centery = layout.center.y - 168
    canvas.box(pill, theme.PANEL, edge=theme.EDGE)
    canvas.text(text, pill.inflate(-32, 0), style)
