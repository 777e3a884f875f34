"""The seats of a match being set up: who sits in each, and how well each bot plays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec import structs
from pygame import FRect

from game.record import Level, Player
from scenes.table.seats import draw_portrait, draw_tag, team_letter
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.fields import Choice, Row, TextField
from scenes.ui.widgets import Look, Widget
from scenes.ui.words import _
from scenes.wording.levels import OFFERED, describe_level
from scenes.wording.names import LONGEST_NAME, player_names

_TALLEST, _GAP, _LEGEND_LINE = 190, 6, 72


@dataclass(kw_only=True)
class _SeatRow(Row):
    seat: int
    team: str

    @property
    def control(self) -> FRect:
        height = min(56, self.rect.h - 8)
        return centered(super().control.center, self.control_width, height)

    def draw(self, canvas: Canvas, look: Look) -> None:
        row = self.rect
        canvas.box(row, theme.ROW_LIT if look.focused or look.hovered else theme.ROW, 18)
        size = min(row.h - 4, row.h * 0.6 + 22)
        portrait = centered((row.x + 14 + size / 2, row.centery), size, size)
        draw_portrait(canvas, self.seat, portrait)
        room = self.control.left - portrait.right - (72 if self.team else 28)
        canvas.name(self.label, FRect(portrait.right + 16, row.y, room, row.h), theme.LABEL)
        if self.team:
            draw_tag(canvas, self.team, (self.control.left - 30, row.centery), theme.CREAM, theme.DARK)
        self.draw_control(canvas, look)
        if look.focused:
            canvas.box(row, None, 18, theme.CREAM, 4)


@dataclass(kw_only=True)
class _BotRow(_SeatRow, Choice):
    pass


@dataclass(kw_only=True)
class _PersonRow(_SeatRow, TextField):
    pass


class SeatList:
    """A row for each seat, and under them what the levels mean."""

    def __init__(
        self, room: FRect, players: Sequence[Player], teams: bool, change: Callable[[int, Player], object]
    ) -> None:
        self._players, self._teams, self._change = players, teams, change
        step = min(_TALLEST, (room.h - _LEGEND_LINE) / len(players))
        self.rows = [
            self._row(seat, name, FRect(room.x, room.y + seat * step, room.w, step - _GAP))
            for seat, name in enumerate(player_names(players))
        ]
        used = step * len(players)
        self._legend = FRect(room.x + 16, room.y + used, room.w - 32, room.h - used)

    def _row(self, seat: int, name: str, rect: FRect) -> Widget:
        player = self._players[seat]
        team = team_letter(seat, len(self._players)) if self._teams else ""
        shared: dict[str, Any] = {"seat": seat, "team": team, "control_width": 320}
        if player.bot:
            return _BotRow(
                f"level {seat}",
                rect,
                name,
                detail=describe_level(player.bot).meaning,
                values=OFFERED,
                value=player.bot,
                show=lambda level: describe_level(level).title,
                change=partial(self._set, seat, "bot"),
                **shared,
            )
        return _PersonRow(
            f"name {seat}" if seat else "name",
            rect,
            _("Your name"),
            value=player.name,
            placeholder=_("You"),
            longest=LONGEST_NAME,
            change=partial(self._set, seat, "name"),
            **shared,
        )

    def _set(self, seat: int, field: str, value: str) -> None:
        self._change(seat, structs.replace(self._players[seat], **{field: value}))

    def draw_legend(self, canvas: Canvas, focus: str) -> None:
        """Every level if there is room; otherwise that of the bot in focus, or of the first."""
        bots: dict[str, Level] = {row.key: row.value for row in self.rows if isinstance(row, _BotRow)}
        current = bots.get(focus) or next(iter(bots.values()), OFFERED[0])
        room = self._legend
        levels = OFFERED if room.h >= _LEGEND_LINE * 2.1 else (current,)
        step = min(_LEGEND_LINE, room.h / len(levels))
        for index, level in enumerate(levels):
            title, meaning = describe_level(level)
            y = room.bottom - (len(levels) - index) * step
            canvas.text(title, FRect(room.x, y, 130, step), theme.Style(27, color=theme.GOLD), "start")
            canvas.text(meaning, FRect(room.x + 136, y, room.w - 136, step), theme.NOTE, "start")
