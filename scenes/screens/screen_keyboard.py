"""Letters to pick with a pad, for the text field that has the focus."""

import unicodedata
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.wording.text import isolated
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.commands import Command
from scenes.ui.editing import Edit
from scenes.ui.fields import TextField
from scenes.ui.intents import Intent, Typed
from scenes.ui.scene import Dialog, Scene
from scenes.ui.translation import _, language
from scenes.ui.widgets import Button, Look, Widget, draw_key, draw_panel, row_of

_LATIN = "abcdefghijklmnopqrstuvwxyzàáâäçèéêíñóöúü-'"
_HALF_SPACE = "\u200c"
#: The letters of each alphabet, by the label of its tab.
ALPHABETS = {
    "ABC": _LATIN.upper(),
    "abc": _LATIN,
    "فارسی": "آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیءئؤأ۰۱۲۳۴۵۶۷۸۹" + _HALF_SPACE,
    "ไทย": "".join(map(chr, (*range(0xE01, 0xE3A), *range(0xE40, 0xE4E)))),
    "123": "1234567890.,-_!?&@#+():/=*%$~",
}
_COLUMNS, _KEY, _PITCH = 15, 80, 88


@dataclass
class Letter(Widget):
    def draw(self, canvas: Canvas, look: Look) -> None:
        top = draw_key(canvas, self.rect, look, theme.BUTTON, theme.BUTTON_LIP, 16)
        # A Thai mark needs a letter to sit on.
        shown = "อ" + self.label if unicodedata.category(self.label[0]) == "Mn" else self.label
        # A key types into a name, whose digits stay as they are in every language.
        shown = isolated(language(), shown) if shown.isdecimal() else shown
        canvas.text(shown if len(self.label) == 1 else "|", top, theme.Style(34))


class ScreenKeyboard(Dialog):
    def __init__(self, owner: Scene) -> None:
        super().__init__(owner.context)
        self._owner = owner
        self._field_key = owner.focus
        self._alphabet = {"fa": "فارسی", "th": "ไทย"}.get(language().code, "ABC")
        self._news: list[str] = []

    @property
    def _field(self) -> TextField | None:
        field = self._owner.widget(self._field_key)
        return field if isinstance(field, TextField) else None

    @property
    def title(self) -> str:
        return _("On-screen keyboard")

    def _send(self, intent: Intent) -> None:
        if field := self._field:
            field.take(intent)
            self._owner.refresh()
            # The focus stays on the key, so speech would not tell that anything had been typed.
            self._news = self._typed

    @property
    def _typed(self) -> list[str]:
        return [field.box.editor.text or field.label] if (field := self._field) else []

    def answer(self, question: Command) -> list[str]:
        return self._typed

    def news(self) -> list[str]:
        news, self._news = self._news, []
        return news

    def handle(self, intent: Intent) -> None:
        if intent is Command.DRAW or intent is Command.ERASE:
            self._send(Command.ERASE)
        elif intent is Command.CALL:
            self._send(Typed(" "))
        elif isinstance(intent, Typed | Edit):
            self._send(intent)
        else:
            super().handle(intent)

    def _switch(self, alphabet: str) -> None:
        self._alphabet = alphabet

    def build(self) -> list[Widget]:
        self.panel = panel = centered(self.area.center, _COLUMNS * _PITCH + 72, 860)
        left, width = panel.x + 40, panel.w - 80
        widgets: list[Widget] = []
        for index, letter in enumerate(ALPHABETS[self._alphabet]):
            row, column = divmod(index, _COLUMNS)
            rect = FRect(left + column * _PITCH, panel.y + 256 + row * (_PITCH + 4), _KEY, _KEY + 4)
            label = _("Half space") if letter == _HALF_SPACE else letter
            widgets.append(Letter(f"letter {letter}", rect, label, partial(self._send, Typed(letter))))
        tabs = row_of(FRect(left, panel.y + 146, width, 84), len(ALPHABETS), width)
        for name, rect in zip(ALPHABETS, tabs, strict=True):
            widgets.append(Button(name, rect, name, partial(self._switch, name), name == self._alphabet))
        space, erase, done = row_of(FRect(left, panel.bottom - 116, width, 84), 3, width)
        return [
            *widgets,
            Button("space", space, _("Space"), partial(self._send, Typed(" "))),
            Button("erase", erase, _("Erase"), partial(self._send, Command.ERASE)),
            Button("done", done, _("Done"), self.back, primary=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        draw_panel(canvas, self.panel)
        if field := self._field:
            field.draw_text(canvas, centered((self.panel.centerx, self.panel.y + 76), 760, 56), editing=True)
