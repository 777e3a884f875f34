"""The list of who came where in a match."""

from pygame import FRect

from game.host.updates import Update
from game.wording.narration import Narrator
from game.wording.results import describe_result
from game.wording.spoken import standings
from scenes.table.paint.seats import draw_portrait
from scenes.table.paint.teams import draw_team, team_of
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.card_art import Pose
from scenes.ui.translation import language, ngettext
from scenes.ui.widgets import draw_panel

_HEAD, _MARGIN, _RESULT_WIDTH = 112, 20, 230


class Standings:
    def __init__(self, update: Update, narrator: Narrator) -> None:
        assert update.score and update.score.match_end
        self._update, self._narrator = update, narrator
        self.score, self._end = update.score, update.score.match_end
        self._rules, self._seats = update.view.rules, len(update.players)
        self.words = describe_result(language(), self._end)
        self._row_height = min(104, 640 / self._seats)
        self.height = _HEAD + _MARGIN + self._row_height * self._seats

    def spoken(self) -> list[str]:
        return standings(language(), self._end, self._narrator.names)

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        draw_panel(canvas, panel)
        count = self._update.round_number
        heading = ngettext("After {count} round", "After {count} rounds", count).format(count=count)
        line = FRect(panel.x + 24, panel.y + 6, panel.w - 48, 64)
        canvas.text(heading, line, theme.HEADING)
        canvas.text(self.words.caption, line.move_to(y=line.bottom - 8, h=46), theme.NOTE)
        for index, seat in enumerate(self._end.standings):
            top = panel.y + _HEAD + index * self._row_height
            self._draw_row(canvas, seat, FRect(line.x, top, line.w, self._row_height - 6))

    def _draw_row(self, canvas: Canvas, seat: int, row: FRect) -> None:
        won = seat in self._end.winners
        canvas.box(row, theme.ROW_LIT if won else theme.ROW, 20, theme.GOLD if won else None, 3)
        canvas.text(
            str(self._end.places[seat]), FRect(row.x + 4, row.y, 60, row.h), theme.NUMBER.inked(theme.MUTED)
        )
        size = min(row.h - 10, 80)
        draw_portrait(
            canvas, self._narrator.portraits[seat], centered((row.x + 106, row.centery), size, size)
        )
        by_hands = self._end.ranking == "hands"
        name = FRect(row.x + 158, row.y, 210 if by_hands else 280, row.h)
        canvas.name(self._narrator.names[seat], name, theme.Style(34))
        rest = FRect(name.right + 8, row.y, row.right - name.right - 30, row.h)
        if team := team_of(self._rules, seat, self._seats, self._update.you):
            if team.partner:
                canvas.box(row, None, 20, team.color, 4)
            draw_team(canvas, team, (rest.x + 18, row.centery), 36)
            rest = rest.move_to(x=rest.x + 46, w=rest.w - 46)
        result = rest.move_to(x=rest.right - _RESULT_WIDTH, w=_RESULT_WIDTH)
        style = theme.Style(27) if by_hands else theme.LABEL
        canvas.text(self.words.seats[seat], result, style.inked(theme.GOLD if won else theme.CREAM), "end")
        # The word "Partner" takes the room of the cards.
        if self._end.finishes[seat] == "left" and not (team and team.partner):
            self._draw_hand(canvas, seat, rest.move_to(w=result.x - rest.x))

    def _draw_hand(self, canvas: Canvas, seat: int, room: FRect) -> None:
        hand = self.score.hands[seat]
        width = max(38, min(54, (room.h - 8) / theme.CARD_ASPECT))
        step = min(width * 0.6, (room.w - width - 8) / max(1, len(hand.cards) - 1))
        for index, scored in enumerate(hand.cards):
            pose = Pose(room.x + width / 2 + index * step, room.centery, 0, width)
            canvas.card(scored.card, pose, night=self._update.view.night)
