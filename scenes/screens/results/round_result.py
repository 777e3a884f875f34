"""The end of a round: the hands turn over, and their points are counted into the scores."""

from collections.abc import Hashable

from pygame import FRect, Vector2

from game.records.record import record_of
from game.wording.names import count_points
from game.wording.options import goal
from game.wording.spoken import round_scores
from scenes.screens import menu
from scenes.screens.results import match_result
from scenes.sitting import Sitting
from scenes.table import scene as table
from scenes.table.paint.seats import draw_portrait, draw_tag, team_letter
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.card_art import Pose
from scenes.ui.intents import Command, Intent, Pointer, Touch
from scenes.ui.scene import Dialog
from scenes.ui.translation import _, language
from scenes.ui.tween import ease_in_out, progress
from scenes.ui.widgets import Button, Widget, draw_panel, row_of

_TURNING, _COUNTING, _FLOAT = 0.9, 1.6, 0.45


class RoundResult(Dialog):
    entrance = _TURNING + _COUNTING + _FLOAT + 0.05
    darkness = 0.62

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app)
        self.sitting = sitting
        self.match = match = sitting.match
        assert match.round.winner is not None
        self.winner = match.round.winner
        self.hands = [sorted(hand, key=lambda card: (card.points, str(card))) for hand in match.round.hands]
        counted = [
            (seat, index)
            for seat, hand in enumerate(self.hands)
            if seat not in match.side(self.winner)
            for index in range(len(hand))
        ]
        #: When each scoring card, known by its seat and its place in the hand, gives up its points.
        self.times = {card: _TURNING + _COUNTING * order / len(counted) for order, card in enumerate(counted)}

    @property
    def title(self) -> str:
        return self.sitting.narrator.round_won(self.winner)

    @property
    def summary(self) -> list[str]:
        return round_scores(language(), self.match.round.scores, self.match.scores, self.sitting.names)

    def build(self) -> list[Widget]:
        seats = self.match.seats
        self.row_height = min(132, (self.area.h - 330) / seats)
        self.panel = panel = centered(self.area.center, 1440, 286 + self.row_height * seats)
        leave, watch, onward = row_of(FRect(panel.x, panel.bottom - 108, panel.w, 84), 3, 400)
        label = _("See the result") if self.match.winners else _("Next round")
        return [
            Button("next", onward, label, self._go_on, primary=True),
            Button("menu", leave, _("Save and leave"), self.back),
            Button("replay", watch, _("Watch the replay"), self._watch),
        ]

    def _watch(self) -> None:
        # The viewer is not needed at launch.
        from scenes.screens.replay.viewer import Viewer

        record = record_of(self.match, self.sitting.players)
        self.app.scenes.push(Viewer(self.app, record, len(self.match.rounds) - 1))

    def back(self) -> None:
        self.app.scenes.go(menu.Menu(self.app))

    def _go_on(self) -> None:
        if self.match.winners:
            self.app.scenes.go(match_result.MatchResult(self.sitting))
        else:
            self.sitting.next_round()
            self.app.scenes.go(table.Table(self.sitting))

    def target_of(self, press: Intent) -> Hashable:
        return "the count" if self.busy else super().target_of(press)

    def hurry(self) -> None:
        self.age = max(self.age, self.entrance)

    def handle(self, intent: Intent) -> None:
        """A press during the count may have been meant for the table, so it only finishes the count."""
        pressed = isinstance(intent, Pointer) and intent.touch is Touch.DOWN
        if self.busy and (pressed or isinstance(intent, Command)):
            self.hurry()
        else:
            super().handle(intent)

    def update(self, dt: float) -> None:
        if not self.age:
            self.app.sound.play("round")
        before = len(self._counted())
        super().update(dt)
        if (counted := len(self._counted())) > before:
            self.app.sound.play("count", (counted - 1) * 8 // len(self.times))

    def _counted(self) -> list[tuple[int, int]]:
        return [card for card, time in self.times.items() if self.age >= time + _FLOAT]

    def _takers(self, giver: int) -> tuple[int, ...]:
        """The seats whose score a card of `giver` goes to."""
        return tuple(self.match.side(giver if self.match.rules.scoring == "lowest" else self.winner))

    def _row(self, seat: int) -> FRect:
        top = self.panel.y + 156 + seat * self.row_height
        return FRect(self.panel.x + 32, top, self.panel.w - 64, self.row_height - 8)

    def _pose(self, seat: int, index: int) -> Pose:
        row, count = self._row(seat), len(self.hands[seat])
        width = (row.h - 10) / theme.CARD_ASPECT
        x = row.x + 380 + width / 2 + index * min(width * 0.85, (520 - width) / max(1, count - 1))
        up = ease_in_out(progress(self.age, 0.2 + 0.4 * index / count, 0.25))
        return Pose(x, row.centery, 0, width, up)

    def paint(self, canvas: Canvas) -> None:
        panel = self.panel
        draw_panel(canvas, panel)
        canvas.text(
            self.title, FRect(panel.x + 40, panel.y + 20, panel.w - 80, 84), theme.TITLE.inked(theme.GOLD)
        )
        round_ = _("Round {number}").format(number=len(self.match.rounds))
        canvas.text(
            f"{round_} · {goal(language(), self.match.rules)}",
            FRect(panel.x, panel.y + 100, panel.w, 44),
            theme.NOTE,
        )
        gains = [0] * self.match.seats
        for seat, index in self._counted():
            for taker in self._takers(seat):
                gains[taker] += self.hands[seat][index].points
        for seat in range(self.match.seats):
            self._draw_row(canvas, seat, gains[seat])
        for (seat, index), time in self.times.items():
            if 0 < (share := progress(self.age, time, _FLOAT)) < 1:
                row = self._row(self._takers(seat)[0])
                at = Vector2(self._pose(seat, index)[:2]).lerp((row.right - 100, row.centery), share * share)
                draw_tag(canvas, f"+{self.hands[seat][index].points}", (at.x, at.y), theme.GOLD, theme.DARK)

    def _draw_row(self, canvas: Canvas, seat: int, gain: int) -> None:
        match, row, hand = self.match, self._row(seat), self.hands[seat]
        won = seat in match.side(self.winner)
        canvas.box(row, theme.ROW_LIT if won else theme.ROW, 20, theme.GOLD if won else None, 3)
        size = min(row.h - 12, 92)
        draw_portrait(canvas, seat, centered((row.x + 62, row.centery), size, size))
        if match.rules.teams:
            at = (row.x + 346, row.centery)
            draw_tag(canvas, team_letter(seat, match.seats), at, theme.CREAM, theme.DARK)
        canvas.name(self.sitting.names[seat], FRect(row.x + 124, row.y, 200, row.h), theme.Style(34))
        for index, card in enumerate(hand):
            canvas.card(card, self._pose(seat, index), dim=won)
        middle = FRect(row.x + 380, row.y, 520, row.h)
        if not hand:
            canvas.art("icons/crown", (middle.x + 28, row.centery), 52, theme.GOLD)
            canvas.text(_("Went out"), middle.move(70, 0), theme.LABEL.inked(theme.GOLD), "start")
        figure = FRect(middle.right + 10, row.y, 200, row.h)
        if gain:
            canvas.text(f"+{gain}", figure, theme.NUMBER.inked(theme.GOLD), "end")
        elif not won and self.age > _TURNING:
            canvas.text(
                count_points(language(), self.match.round.deck.points(hand)), figure, theme.NOTE, "end"
            )
        score = match.round.scores[seat] + gain
        bar = FRect(row.right - 224, row.centery + min(row.h * 0.26, 26), 196, 8)
        canvas.picture(
            canvas.lettering(str(score), theme.Style(min(48, row.h * 0.55), "display")),
            (bar.centerx, row.centery - 8),
        )
        if match.rules.scoring != "one_round":
            canvas.box(bar, theme.DARK)
            if score:
                canvas.box(
                    FRect(bar.x, bar.y, max(8, bar.w * min(1, score / match.rules.target)), bar.h), theme.GOLD
                )
