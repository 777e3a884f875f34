"""The seats of a match being set up: who sits in each, and how well each bot plays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pygame import FRect, Vector2

from game.records.cast import Portrait
from game.records.record import Level, Player, portraits_of
from game.rules import SEATS
from game.wording.levels import OFFERED, describe_level
from game.wording.names import LONGEST_NAME, character_name, no_font_warning, player_names, team_letter
from scenes.table.paint.seats import draw_portrait, draw_tag
from scenes.ui import fonts, theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.editor import Editor, cleaned
from scenes.ui.fields import Choice, Row, TextField
from scenes.ui.intents import Intent
from scenes.ui.text_box import TextBox
from scenes.ui.translation import _, language
from scenes.ui.widgets import Look, Widget

_TALLEST, _GAP, _LEGEND_LINE = 190, 6, 72
_KIND_WIDTH = 280


def name_boxes(players: Sequence[Player]) -> list[TextBox]:
    """One for every seat that there can be. It keeps a person's name while a bot has the seat."""
    names = ["" if player.bot else cleaned(player.name) for player in players]
    return [TextBox(Editor(name, LONGEST_NAME)) for name in names + [""] * (SEATS[-1] - len(names))]


@dataclass(kw_only=True)
class _SeatRow(Row):
    face: Portrait
    team: str

    @property
    def control(self) -> FRect:
        height = min(56, self.rect.h - 8)
        return centered(super().control.center, self.control_width, height)

    @property
    def portrait(self) -> FRect:
        row = self.rect
        size = min(row.h - 4, row.h * 0.6 + 22)
        return centered((row.x + 14 + size / 2, row.centery), size, size)

    @property
    def name_room(self) -> FRect:
        width = self.control.left - self.portrait.right - (72 if self.team else 28)
        return FRect(self.portrait.right + 16, self.rect.y, width, self.rect.h)

    def draw_name(self, canvas: Canvas, look: Look) -> None:
        canvas.name(self.label, self.name_room, theme.LABEL)

    def draw(self, canvas: Canvas, look: Look) -> None:
        row = self.rect
        canvas.box(row, theme.ROW_LIT if look.focused or look.hovered else theme.ROW, 18)
        draw_portrait(canvas, self.face, self.portrait)
        self.draw_name(canvas, look)
        if self.team:
            draw_tag(canvas, self.team, (self.control.left - 30, row.centery), theme.CREAM, theme.DARK)
        self.draw_control(canvas, look)
        if look.focused:
            canvas.box(row, None, 18, theme.CREAM, 4)


@dataclass(kw_only=True)
class _LevelRow(_SeatRow, Choice):
    pass


@dataclass(kw_only=True)
class _PersonRow(_SeatRow, TextField):
    """Typing changes the name, and an arrow past its end gives the seat to a bot."""

    kind: Choice

    def take(self, intent: Intent) -> bool:
        return super().take(intent) or (len(self.kind.values) > 1 and self.kind.take(intent))

    def click(self, at: Vector2) -> None:
        if not self.box.dragging:
            self.kind.click(at)

    @property
    def text_rect(self) -> FRect:
        return centered(self.name_room.center, self.name_room.w, self.control.h)

    def draw_name(self, canvas: Canvas, look: Look) -> None:
        self.draw_text(canvas, self.text_rect, look.editing)

    def draw_control(self, canvas: Canvas, look: Look) -> None:
        self.kind.draw_control(canvas, look)


class SeatList:
    """A row for each seat, and under them what the levels mean."""

    def __init__(
        self,
        room: FRect,
        players: Sequence[Player],
        names: Sequence[TextBox],
        teams: bool,
        change: Callable[[int, Player], object],
    ) -> None:
        self._players, self._names, self._teams, self._change = players, names, teams, change
        step = min(_TALLEST, (room.h - _LEGEND_LINE) / len(players))
        self.rows = [
            self._row(seat, name, FRect(room.x, room.y + seat * step, room.w, step - _GAP))
            for seat, name in enumerate(player_names(language(), players))
        ]
        used = step * len(players)
        self._legend = FRect(room.x + 16, room.y + used, room.w - 32, room.h - used)

    def _row(self, seat: int, name: str, rect: FRect) -> Widget:
        player, box = self._players[seat], self._names[seat]
        face = portraits_of(self._players)[seat]
        team = team_letter(seat, len(self._players)) if self._teams else ""
        shared: dict[str, Any] = {"face": face, "team": team, "control_width": _KIND_WIDTH}
        # The key stays the same as the seat changes hands, and so the focus stays on it.
        key = f"level {seat}" if seat else "name"
        alone = not player.bot and sum(not other.bot for other in self._players) == 1
        kinds: dict[str, Any] = {
            "values": [None] if alone else [None, *OFFERED],
            "value": player.bot,
            "show": lambda level: describe_level(language(), level).title if level else _("Person"),
            "change": lambda level: self._change(
                seat, Player(bot=level) if level else Player(box.editor.text)
            ),
        }
        if player.bot:
            return _LevelRow(
                key, rect, name, detail=describe_level(language(), player.bot).meaning, **kinds, **shared
            )
        return _PersonRow(
            key,
            rect,
            _("Your name") if alone else _("A person's name"),
            detail=no_font_warning(language()) if fonts.lacking(box.editor.text) else "",
            box=box,
            placeholder=_("You") if alone else character_name(language(), face),
            change=lambda name: self._change(seat, Player(name)),
            kind=_LevelRow(key, rect, "", **kinds, **shared),
            **shared,
        )

    def draw_legend(self, canvas: Canvas, focus: str) -> None:
        """Every level if there is room; otherwise that of the bot in focus, or of the first.

        A warning that a name cannot be shown takes their place.
        """
        if any(isinstance(row, _PersonRow) and row.detail for row in self.rows):
            canvas.text(no_font_warning(language()), self._legend, theme.NOTE.inked(theme.BAD), "start")
            return
        bots: dict[str, Level] = {row.key: row.value for row in self.rows if isinstance(row, _LevelRow)}
        current = bots.get(focus) or next(iter(bots.values()), OFFERED[0])
        room = self._legend
        levels = OFFERED if room.h >= _LEGEND_LINE * 2.1 else (current,)
        step = min(_LEGEND_LINE, room.h / len(levels))
        for index, level in enumerate(levels):
            title, meaning = describe_level(language(), level)
            y = room.bottom - (len(levels) - index) * step
            canvas.text(title, FRect(room.x, y, 130, step), theme.Style(27, color=theme.GOLD), "start")
            canvas.text(meaning, FRect(room.x + 136, y, room.w - 136, step), theme.NOTE, "start")
