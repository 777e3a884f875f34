"""The seats of the match, as a row of portraits that each lead to the seat's page."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.progress.profiles.household import Household
from game.progress.profiles.seating import seated
from game.records.record import portraits_of
from game.wording.levels import describe_level
from game.wording.names import player_names
from scenes.screens.setup.draft import Draft
from scenes.table.paint.seat_button import SeatButton
from scenes.table.paint.seats import draw_portrait
from scenes.table.paint.teams import draw_team, team_of
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.translation import _, language
from scenes.ui.widgets import Look, Widget, draw_key, row_of

_WIDEST = 250


class _Seat(SeatButton):
    def draw(self, canvas: Canvas, look: Look) -> None:
        top = draw_key(canvas, self.rect, look, theme.PANEL, theme.DARK, radius=24)
        size = min(top.w - 36, top.h - 102)
        face = centered((top.centerx, top.y + 18 + size / 2), size, size)
        draw_portrait(canvas, self.portrait, face)
        if self.team:
            if self.team.partner:
                canvas.box(top, None, 24, self.team.color, 5)
            draw_team(canvas, self.team, (top.x + 22, top.y + 10), 38)
        name = FRect(top.x + 8, top.bottom - 84, top.w - 16, 42)
        canvas.name(self.label, name, theme.LABEL, "center")
        canvas.name(self.detail, name.move(0, 36), theme.NOTE, "center")


def seat_strip(
    room: FRect, draft: Draft, household: Household, open_seat: Callable[[int], None]
) -> list[Widget]:
    players = seated(household, draft.players)
    names, portraits = player_names(language(), players), portraits_of(players)
    you = draft.people[0] if len(draft.people) == 1 else None
    return [
        _Seat(
            f"seat {seat}",
            rect,
            names[seat],
            partial(open_seat, seat),
            detail=describe_level(language(), player.bot).title if player.bot else _("Person"),
            portrait=portraits[seat],
            team=team_of(draft.rules, seat, len(players), you),
        )
        for seat, (player, rect) in enumerate(
            zip(players, row_of(room, len(players), _WIDEST, 14), strict=True)
        )
    ]
