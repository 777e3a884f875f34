"""The list of past matches, a page at a time."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from pygame import FRect

from game.store.index import MatchIndex
from scenes.screens.history import wording
from scenes.screens.history.match_page import MatchPage, cannot_delete, confirm_deletion
from scenes.screens.opening import continue_match
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.context import Context
from scenes.ui.fields import Link, Row, Slider
from scenes.ui.page import Page
from scenes.ui.translation import _
from scenes.ui.widgets import Button, Look, Widget, row_of
from scenes.ui.working import Working

_PER_PAGE = 10
#: The buttons of a list of several pages, in the order of their places.
_SLOTS = ("newer", "older", "delete all", "close")


@dataclass(kw_only=True)
class MatchRow(Link):
    """The result and the players on one side, and on the other the date over the rules."""

    date: str
    rules: str = ""
    control_width: float = 620

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, (self.date, self.label, self.detail, self.rules)))

    def _side_heights(self, canvas: Canvas) -> list[float]:
        return [canvas.measure(text, theme.NOTE, self.control.w - 56).y for text in (self.date, self.rules)]

    def natural_height(self, canvas: Canvas) -> float:
        return max(super().natural_height(canvas), sum(self._side_heights(canvas)) + 24)

    def draw_control(self, canvas: Canvas, look: Look) -> None:
        box, (date, rules) = self.control, self._side_heights(canvas)
        line = FRect(box.x, box.centery - (date + rules) / 2, box.w - 56, date)
        canvas.text(self.date, line, theme.NOTE.inked(theme.CREAM), "end")
        if self.rules:
            canvas.text(self.rules, FRect(line.x, line.bottom, line.w, rules), theme.NOTE, "end")
        super().draw_control(canvas, look)


class HistoryPage(Page):
    width = 1480
    offers_deletion = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._history = context.history
        self._history.look()
        self._turn_to(1)

    @property
    def title(self) -> str:
        return _("History")

    @property
    def summary(self) -> list[str]:
        return [wording.count_matches(len(self.names))] if self.shown else []

    def _listed(self, index: MatchIndex) -> list[str]:
        """Return the file names of the matches to list."""
        return index.all_names

    @property
    def pages(self) -> int:
        return max(1, ceil(len(self.names) / _PER_PAGE))

    def _turn_to(self, page: int) -> None:
        self._index = self._history.index
        self.names = self._listed(self._index)
        self.page = min(page, self.pages)
        self.shown = self.names[(self.page - 1) * _PER_PAGE :][:_PER_PAGE]
        self._history.hurry(self.shown)
        self._filling_in = True

    @property
    def busy(self) -> bool:
        return super().busy or self._filling_in or self._index is not self._history.index

    def update(self, dt: float) -> None:
        super().update(dt)
        history = self._history
        if self._index is not history.index:
            self._turn_to(self.page)
        read = all(history.summary(name) or history.is_unreadable(name) for name in self.shown)
        self._filling_in = bool(history.waiting) and (bool(self._index.unread) or not read)

    def first_focus(self) -> str:
        return "match 0" if self.shown else "empty"

    def rows(self) -> list[Widget]:
        if not self.shown:
            invitation = _("Every match that you play is kept here, to watch again or to finish.")
            return [Row("empty", FRect(), _("No matches yet"), detail=invitation)]
        rows = [self._entry(f"match {index}", name) for index, name in enumerate(self.shown)]
        if self.pages == 1:
            return rows
        pager = Slider(
            "page",
            FRect(),
            _("Page {page} of {pages}").format(page=self.page, pages=self.pages),
            values=range(self.pages),
            value=self.page - 1,
            change=lambda index: self._turn_to(index + 1),
            show=lambda index: str(index + 1),
            control_width=620,
        )
        return [pager, *rows]

    def _entry(self, key: str, name: str) -> Widget:
        date, open_ = wording.date(self._index.played_at(name)), partial(self.choose, name)
        if match := self._history.summary(name):
            rules = " · ".join(
                filter(None, (wording.rules(match, self.context.settings), wording.seed(match)))
            )
            result, players = wording.result(match), wording.players(match)
            return MatchRow(key, FRect(), result, open_, detail=players, date=date, rules=rules)
        state = _("This match cannot be read") if self._history.is_unreadable(name) else _("Reading…")
        return MatchRow(key, FRect(), state, open_, date=date)

    def buttons(self) -> list[Button]:
        buttons = super().buttons()
        if self.shown and self.offers_deletion:
            buttons.insert(0, Button("delete all", FRect(), _("Delete all"), self._ask))
        if self.page < self.pages:
            buttons.insert(0, Button("older", FRect(), _("Older"), partial(self._turn_page, 1)))
        if self.page > 1:
            buttons.insert(0, Button("newer", FRect(), _("Newer"), partial(self._turn_page, -1)))
        return buttons

    def build(self) -> list[Widget]:
        """Give each button the same place on every page, so that Delete never slides under the pointer."""
        widgets = super().build()
        if self.pages > 1:
            buttons = [widget for widget in widgets if isinstance(widget, Button)]
            strip = FRect(self.panel.x + 40, buttons[0].rect.y, self.width - 80, buttons[0].rect.h)
            for button in buttons:
                button.rect = row_of(strip, len(_SLOTS), strip.w)[_SLOTS.index(button.key)]
        return widgets

    def _turn_page(self, step: int) -> None:
        self._turn_to(self.page + step)
        self.scroll.offset, self.focus = 0, self.first_focus()

    def choose(self, name: str) -> None:
        self.open_dialog(MatchPage(self.context, name))

    def _ask(self) -> None:
        subject = wording.count_matches(len(self.names) + len(self._index.unread))
        self.open_dialog(confirm_deletion(self.context, _("Delete every match?"), subject, self._delete_all))

    def _delete_all(self) -> None:
        title, job = _("Keeping what you have earned"), self._history.delete_all()
        self.open_dialog(
            Working(self.context, title, job, lambda _none: None, partial(cannot_delete, self.context))
        )


class UnfinishedPage(HistoryPage):
    """The unfinished matches, any of which one press takes up."""

    offers_deletion = False

    @property
    def title(self) -> str:
        return _("Unfinished matches")

    def _listed(self, index: MatchIndex) -> list[str]:
        return index.unfinished

    def choose(self, name: str) -> None:
        continue_match(self.context, name)
