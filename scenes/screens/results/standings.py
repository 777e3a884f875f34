"""The list of who came where in a match."""

from pygame import FRect

from game.host.updates import Update
from game.wording.names import count_points
from game.wording.narration import Narrator
from game.wording.spoken import hands_left, places, scores
from scenes.table.paint.seats import draw_portrait
from scenes.table.paint.teams import draw_team, team_of
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.card_art import Pose
from scenes.ui.translation import _, language, ngettext
from scenes.ui.widgets import draw_panel

_HEAD, _MARGIN = 112, 20


class Standings:
    """After one round it shows what each seat was left with, because that gives the order."""

    def __init__(self, update: Update, narrator: Narrator) -> None:
        assert update.score and update.score.match_end
        self._update, self._narrator = update, narrator
        self._score, self._end = update.score, update.score.match_end
        self.scores = update.score.after
        self._rules, self._seats = update.view.rules, len(update.players)
        #: Points decide nothing in a match for places, so they are not shown.
        self._for_places = self._rules.scoring == "places"
        self._by_hands = update.round_number == 1 and not self._for_places
        self._row_height = min(104, 640 / self._seats)
        self.height = _HEAD + _MARGIN + self._row_height * self._seats

    def spoken(self) -> list[str]:
        names = self._narrator.names
        left = hands_left(language(), self._score, names) if self._by_hands else []
        if self._rules.single_round:
            return places(language(), self._end, names) + left
        return scores(language(), self.scores, names, self._end.standings) + left

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        draw_panel(canvas, panel)
        count = self._update.round_number
        heading = ngettext("After {count} round", "After {count} rounds", count).format(count=count)
        line = FRect(panel.x + 24, panel.y + (6 if self._by_hands else 24), panel.w - 48, 64)
        canvas.text(heading, line, theme.HEADING)
        if self._by_hands:
            order = _("The fewer points left in the hand, the higher the place")
            if self._rules.teams:
                order = _("The fewer points a team has left, the higher its place")
            canvas.text(order, line.move_to(y=line.bottom - 8, h=46), theme.NOTE)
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
        name = FRect(row.x + 158, row.y, 210 if self._by_hands else 280, row.h)
        canvas.name(self._narrator.names[seat], name, theme.Style(34))
        rest = FRect(name.right + 8, row.y, row.right - name.right - 30, row.h)
        if team := team_of(self._rules, seat, self._seats, self._update.you):
            if team.partner:
                canvas.box(row, None, 20, team.color, 4)
            draw_team(canvas, team, (rest.x + 18, row.centery), 36)
            rest = rest.move_to(x=rest.x + 46, w=rest.w - 46)
        if self._by_hands:
            self._draw_hand(canvas, seat, rest, with_cards=not (team and team.partner))
        elif not self._for_places:
            ink = theme.GOLD if won else theme.CREAM
            canvas.text(str(self.scores[seat]), rest, theme.NUMBER.inked(ink), "end")

    def _draw_hand(self, canvas: Canvas, seat: int, room: FRect, with_cards: bool) -> None:
        hand = self._score.hands[seat]
        if not hand.cards:
            text, ink = (
                (_("Knocked out"), theme.MUTED) if hand.knockout_points else (_("Went out"), theme.GOLD)
            )
            canvas.text(text, room, theme.LABEL.inked(ink), "end")
            return
        figure = room.move_to(x=room.right - 150, w=150)
        canvas.text(count_points(language(), hand.points), figure, theme.NOTE.inked(theme.CREAM), "end")
        if not with_cards:
            return
        width = max(38, min(54, (room.h - 8) / theme.CARD_ASPECT))
        step = min(width * 0.6, (figure.x - room.x - width - 8) / max(1, len(hand.cards) - 1))
        for index, scored in enumerate(hand.cards):
            pose = Pose(room.x + width / 2 + index * step, room.centery, 0, width)
            canvas.card(scored.card, pose, night=self._update.view.night)
