"""Every hand and the whole draw pile at one move, laid out flat."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.sight import Cards
from game.wording.replay import describe_hand
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.card_art import Pose
from scenes.ui.context import Context
from scenes.ui.scene import Dialog
from scenes.ui.translation import _, language
from scenes.ui.widgets import Button, Look, Widget, draw_focus, draw_panel

_CARD, _PITCH, _ROW, _NAME, _PER_ROW = 68, 62, 122, 280, 15


@dataclass(kw_only=True)
class _Cards(Widget):
    cards: Cards

    @property
    def spoken(self) -> str:
        return describe_hand(language(), self.label, self.cards)

    def draw(self, canvas: Canvas, look: Look) -> None:
        row = self.rect
        canvas.box(row, theme.ROW, 16)
        canvas.text(self.label, FRect(row.x + 20, row.y, _NAME - 28, row.h), theme.LABEL, "start")
        for index, card in enumerate(self.cards):
            x = row.x + _NAME + _CARD / 2 + index * _PITCH
            canvas.card(card, Pose(x, row.centery, 0, _CARD, card is not None))
        if look.focused:
            draw_focus(canvas, row.inflate(-10, -10), 12)


class CardsPage(Dialog):
    mirrors = False

    def __init__(self, context: Context, hands: Sequence[tuple[str, Cards]], pile: Cards) -> None:
        super().__init__(context)
        self._hands, self._pile = hands, pile

    @property
    def title(self) -> str:
        return _("All cards")

    def _rows(self) -> list[tuple[str, Cards]]:
        rows = [
            (name, cards[first : first + _PER_ROW])
            for name, cards in self._hands
            for first in range(0, max(1, len(cards)), _PER_ROW)
        ]
        for first in range(0, len(self._pile), _PER_ROW):
            cards = self._pile[first : first + _PER_ROW]
            rows.append(
                (_("Pile, {first} to {last}").format(first=first + 1, last=first + len(cards)), cards)
            )
        return rows

    def build(self) -> list[Widget]:
        rows = self._rows()
        height = min(self.area.h - 80, 228 + len(rows) * _ROW)
        self.panel = panel = centered(self.area.center, 1320, height)
        viewport = FRect(panel.x + 32, panel.y + 112, panel.w - 84, panel.h - 228)
        widgets = self.scroll.stack(
            self.context.canvas,
            viewport,
            (
                _Cards(f"row {index}", FRect(0, 0, 0, _ROW - 10), name, cards=cards)
                for index, (name, cards) in enumerate(rows)
            ),
        )
        close = centered((panel.centerx, panel.bottom - 60), 320, 76)
        return [*widgets, Button("close", close, _("Close"), self.back, primary=True)]

    def paint(self, canvas: Canvas) -> None:
        panel = self.panel
        draw_panel(canvas, panel)
        canvas.text(self.title, FRect(panel.x + 40, panel.y + 16, panel.w - 80, 88), theme.TITLE)
