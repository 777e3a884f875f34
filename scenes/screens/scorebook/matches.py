"""The list of past matches, a page at a time."""

from functools import partial
from math import ceil

from pygame import FRect

from scenes.screens.opening import continue_match
from scenes.screens.scorebook import wording
from scenes.screens.scorebook.match_page import MatchPage, cannot_delete, confirm_deletion
from scenes.screens.scorebook.match_row import MatchRow
from scenes.ui.context import Context
from scenes.ui.fields import Link, Row, Slider
from scenes.ui.page import Page
from scenes.ui.translation import _
from scenes.ui.widgets import Button, Widget, row_of
from scenes.ui.working import Working

_PER_PAGE = 10
#: The buttons under the list, in the order of their places.
_SLOTS = ("newer", "older", "delete all", "close")


class MatchList:
    """The rows and buttons of a page that lists all the matches, or only the `unfinished` ones."""

    def __init__(self, owner: Page, unfinished: bool = False) -> None:
        self._owner, self._context, self._unfinished = owner, owner.context, unfinished
        self._history = owner.context.history
        self._history.look()
        self._turn_to(1)

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self._names) / _PER_PAGE))

    def _turn_to(self, page: int) -> None:
        self._index = self._history.index
        self._names = self._index.unfinished if self._unfinished else self._index.all_names
        self._page = min(page, self._pages)
        self._shown = self._names[(self._page - 1) * _PER_PAGE :][:_PER_PAGE]
        self._history.hurry(self._shown)
        self._filling_in = True

    @property
    def busy(self) -> bool:
        return self._filling_in or self._index is not self._history.index

    def update(self) -> None:
        history = self._history
        if self._index is not history.index:
            self._turn_to(self._page)
        read = all(history.summary(name) or history.is_unreadable(name) for name in self._shown)
        self._filling_in = bool(history.waiting) and (bool(self._index.unread) or not read)

    def rows(self, player: str) -> list[Widget]:
        if not self._shown:
            invitation = _("Every match that you play is kept here, to watch again or to finish.")
            return [Row("empty", FRect(), _("No matches yet"), detail=invitation)]
        rows = [self._entry(f"match {index}", name, player) for index, name in enumerate(self._shown)]
        # Between two pages, Newer and Older are all that it takes.
        if self._pages <= 2:
            return rows
        pager = Slider(
            "page",
            FRect(),
            _("Page {page} of {pages}").format(page=self._page, pages=self._pages),
            values=range(self._pages),
            value=self._page - 1,
            change=lambda index: self._turn_to(index + 1),
            show=lambda index: str(index + 1),
            control_width=600,
        )
        return [pager, *rows]

    def _entry(self, key: str, name: str, player: str) -> Widget:
        when = wording.date(self._index.played_at(name), self._context.today())
        choose = partial(self._choose, name)
        if match := self._history.summary(name):
            what, *notes = wording.rules(match, self._context.settings)
            return MatchRow(
                key,
                FRect(),
                what,
                choose,
                detail=" · ".join(filter(None, (when, *notes, wording.cut_short(match)))),
                match=match,
                player=player,
            )
        state = _("This match cannot be read") if self._history.is_unreadable(name) else _("Reading…")
        return Link(key, FRect(), state, choose, detail=when)

    def buttons(self) -> list[Button]:
        offers = (
            ("newer", _("Newer"), partial(self._turn_page, -1), self._page > 1),
            ("older", _("Older"), partial(self._turn_page, 1), self._page < self._pages),
            ("delete all", _("Delete all"), self._ask, self._shown and not self._unfinished),
        )
        return [Button(key, FRect(), label, action) for key, label, action, offered in offers if offered]

    def place_buttons(self, widgets: list[Widget], panel: FRect) -> None:
        """Give each button the same place on every page, so that Delete never slides under the pointer."""
        for button in widgets:
            if isinstance(button, Button):
                strip = button.rect.move_to(x=panel.x + 40, w=panel.w - 80)
                button.rect = row_of(strip, len(_SLOTS), strip.w)[_SLOTS.index(button.key)]

    def _turn_page(self, step: int) -> None:
        self._turn_to(self._page + step)
        self._owner.scroll.offset, self._owner.focus = 0, "match 0"

    def _choose(self, name: str) -> None:
        if self._unfinished:
            continue_match(self._context, name)
        else:
            self._owner.open_dialog(MatchPage(self._context, name))

    def _ask(self) -> None:
        subject = wording.count_matches(len(self._names) + len(self._index.unread))
        self._owner.open_dialog(
            confirm_deletion(self._context, _("Delete every match?"), subject, self._delete_all)
        )

    def _delete_all(self) -> None:
        title, job = _("Keeping what you have earned"), self._history.delete_all()
        self._owner.open_dialog(
            Working(self._context, title, job, lambda _none: None, partial(cannot_delete, self._context))
        )


class UnfinishedPage(Page):
    """The unfinished matches, any of which one press takes up."""

    width = 1800

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._matches = MatchList(self, unfinished=True)

    @property
    def title(self) -> str:
        return _("Unfinished matches")

    @property
    def busy(self) -> bool:
        return super().busy or self._matches.busy

    def update(self, dt: float) -> None:
        super().update(dt)
        self._matches.update()

    def rows(self) -> list[Widget]:
        return self._matches.rows(self.context.household.current)

    def buttons(self) -> list[Button]:
        return [*self._matches.buttons(), *super().buttons()]

    def build(self) -> list[Widget]:
        widgets = super().build()
        self._matches.place_buttons(widgets, self.panel)
        return widgets
