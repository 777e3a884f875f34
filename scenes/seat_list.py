"""The seats of a match being set up: who sits in each, and how well each bot plays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pygame import FRect, Vector2

from game.record import Level, Player
from scenes.table.seats import draw_portrait, draw_tag, team_letter
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.fields import Choice, Row, TextField
from scenes.ui.intents import Intent
from scenes.ui.widgets import Look, Widget
from scenes.ui.words import _
from scenes.wording.levels import OFFERED, describe_level
from scenes.wording.names import LONGEST_NAME, player_names, seat_name

_TALLEST, _GAP, _LEGEND_LINE = 190, 6, 72
_KIND_WIDTH = 280


@dataclass(kw_only=True)
class _SeatRow(Row):
    seat: int
    team: str

    @property
    def control(self) -> FRect:
        height = min(56, self.rect.h - 8)
        return centered(super().control.center, self.control_width, height)

    def draw_name(self, canvas: Canvas, room: FRect, look: Look) -> None:
        canvas.name(self.label, room, theme.LABEL)

    def draw(self, canvas: Canvas, look: Look) -> None:
        row = self.rect
        canvas.box(row, theme.ROW_LIT if look.focused or look.hovered else theme.ROW, 18)
        size = min(row.h - 4, row.h * 0.6 + 22)
        portrait = centered((row.x + 14 + size / 2, row.centery), size, size)
        draw_portrait(canvas, self.seat, portrait)
        room = self.control.left - portrait.right - (72 if self.team else 28)
        self.draw_name(canvas, FRect(portrait.right + 16, row.y, room, row.h), look)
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
    """Typing changes the name, and the arrows give the seat to a bot."""

    kind: Choice

    def take(self, intent: Intent) -> bool:
        return super().take(intent) or (len(self.kind.values) > 1 and self.kind.take(intent))

    def click(self, at: Vector2) -> None:
        self.kind.click(at)

    def draw_name(self, canvas: Canvas, room: FRect, look: Look) -> None:
        field = TextField(
            self.key,
            room,
            "",
            value=self.value,
            change=self.change,
            placeholder=self.placeholder,
            control_width=room.w,
        )
        field.draw_control(canvas, look)

    def draw_control(self, canvas: Canvas, look: Look) -> None:
        self.kind.draw_control(canvas, look)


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
        shared: dict[str, Any] = {"seat": seat, "team": team, "control_width": _KIND_WIDTH}
        # The key stays the same as the seat changes hands, and so the focus stays on it.
        key = f"level {seat}" if seat else "name"
        alone = not player.bot and sum(not other.bot for other in self._players) == 1
        kinds: dict[str, Any] = {
            "values": [None] if alone else [None, *OFFERED],
            "value": player.bot,
            "show": lambda level: describe_level(level).title if level else _("Person"),
            "change": lambda level: self._change(seat, Player(bot=level) if level != player.bot else player),
        }
        if player.bot:
            return _BotRow(key, rect, name, detail=describe_level(player.bot).meaning, **kinds, **shared)
        return _PersonRow(
            key,
            rect,
            _("Your name") if alone else _("A person's name"),
            value=player.name,
            placeholder=_("You") if alone else seat_name(seat),
            longest=LONGEST_NAME,
            change=lambda name: self._change(seat, Player(name)),
            kind=Choice(key, rect, "", control_width=_KIND_WIDTH, **kinds),
            **shared,
        )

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
