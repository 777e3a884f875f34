"""Explains the card that the pointer or the focus rests on."""

from typing import TYPE_CHECKING

from pygame import Vector2

from game.cards import Card
from game.wording.card_notes import card_note
from scenes.table.layout import contains
from scenes.table.motion.sprite import Sprite
from scenes.table.paint.seats import TAG_HEIGHT
from scenes.table.paint.stage import bluff_mark
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.intents import NOWHERE, Intent, Pointer
from scenes.ui.translation import language
from scenes.ui.widgets import Button

if TYPE_CHECKING:
    from scenes.table.scene import Table

_REST = 0.5
_WIDEST = 1080


class CardNote:
    """It explains only a card that the player went to, and not one that the focus fell on."""

    def __init__(self, table: "Table") -> None:
        self.table = table
        self._at = Vector2(NOWHERE)
        self._chosen: Sprite | None = None
        self._wait = 0.0

    @property
    def busy(self) -> bool:
        return self._wait > 0

    @property
    def card(self) -> Card | None:
        if self.busy or not self._chosen or self._chosen is not self._reached():
            return None
        return self._chosen.card

    @property
    def words(self) -> str:
        card = self.card
        return (
            card_note(language(), card, self.table.stage.shown.rules, len(self.table.names)) if card else ""
        )

    def _reached(self) -> Sprite | None:
        table, stage = self.table, self.table.stage
        if table.controls.grip or table.playback.dealing:
            return None
        pointing = table.app.devices.pointing
        if contains(stage.layout.discard, self._at) if pointing else table.focus == "top":
            return stage.discards[-1] if stage.discards else None
        sprite = stage.raised if pointing else table.focused_card()
        return sprite if sprite in stage.hand else None

    def follow(self, intent: Intent) -> None:
        """The table has just dealt with `intent`."""
        if isinstance(intent, Pointer):
            self._at = intent.at
        if (reached := self._reached()) is not self._chosen:
            self._chosen, self._wait = reached, _REST if reached else 0

    def update(self, dt: float) -> None:
        self._wait = max(0, self._wait - dt)

    def draw(self, canvas: Canvas) -> None:
        """Between the line and the hand; above the piles while buttons or a tag are in that place."""
        if not (words := self.words):
            return
        table, style = self.table, theme.Style(25, "medium")
        layout = table.stage.layout
        taken = table.rings() or any(isinstance(widget, Button) for widget in table.widgets)
        size = canvas.measure(words, style, 9999)
        pill = centered((layout.center.x, layout.actions.centery - 6), min(_WIDEST, size.x + 48), size.y + 6)
        tags = filter(None, (bluff_mark(table.stage, sprite) for sprite in table.stage.hand))
        if taken or any(tag.y - TAG_HEIGHT * canvas.text_scale / 2 < pill.bottom for tag in tags):
            pill.centery = layout.center.y - 168
        canvas.box(pill, theme.PANEL, edge=theme.EDGE)
        canvas.text(words, pill.inflate(-32, 0), style)
