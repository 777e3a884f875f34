"""Draws the viewer, but for its widgets."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.cards import Card
from game.wording.levels import describe_level
from scenes.table.layout import bounds
from scenes.table.paint.stage import draw_aloft, draw_hand, draw_resting
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.card_art import Pose
from scenes.ui.translation import _, language

if TYPE_CHECKING:
    from scenes.screens.replay.viewer import Viewer

_UPCOMING = 6


def draw_replay(canvas: Canvas, viewer: "Viewer") -> None:
    stage, layout, mark = viewer.stage, viewer.layout, viewer.mark
    canvas.text(_("Replay"), FRect(44, 24, 330, 54), theme.Style(34), "start")
    canvas.text(viewer.progress, FRect(44, 74, 330, 44), theme.NOTE, "start")
    levels = [
        describe_level(language(), player.bot).title if player.bot else ""
        for player in viewer.timeline.players
    ]
    draw_resting(canvas, stage, viewer.names, levels, {})
    draw_hand(canvas, stage, None)
    if mark and (card := mark.advice.move.card):
        for sprite in [sprite for sprite in stage.hands[mark.decision.move.seat] if sprite.card == card][:1]:
            canvas.box(bounds(sprite.pose).inflate(18, 18), None, 17, theme.DARK, 11)
            canvas.box(bounds(sprite.pose).inflate(14, 14), None, 15, theme.GOLD, 6)
    if viewer.frame.update.open_pile:
        _draw_upcoming(canvas, layout.upcoming, viewer.frame.update.open_pile[:_UPCOMING])
    if viewer.app.scenes.top is viewer:
        _draw_words(canvas, layout.line, viewer.playback.choreography.line, theme.Style(29), theme.EDGE)
        ink = theme.GOLD if mark else theme.CREAM
        _draw_words(canvas, layout.note, viewer.note, theme.Style(25, color=ink), ink if mark else theme.EDGE)
    canvas.box(layout.bar, theme.PANEL, 28, theme.EDGE)
    draw_aloft(canvas, stage)


def _draw_words(canvas: Canvas, room: FRect, words: str, style: theme.Style, edge: theme.Ink) -> None:
    if words:
        size = canvas.measure(words, style, 9999)
        wraps = size.x + 64 > room.w
        box = centered(room.center, min(room.w, size.x + 64), max(room.h, 80) if wraps else size.y + 14)
        canvas.box(box, theme.PLATE, 28, edge)
        canvas.text(words, box.inflate(-40, 0), style)


def _draw_upcoming(canvas: Canvas, room: FRect, cards: Sequence[Card]) -> None:
    canvas.box(room, theme.PLATE, 20, theme.EDGE)
    canvas.text(_("Next to draw"), FRect(room.x + 12, room.y, 124, room.h), theme.Style(23))
    for index, card in enumerate(cards):
        canvas.card(card, Pose(room.x + 172 + index * 45, room.centery, 0, 60))
