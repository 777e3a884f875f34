"""The winner, the final standings, and a rematch."""

import math
from random import Random

from pygame import FRect, Vector2

from game.host import starting
from game.host.updates import Update
from game.records.lineup import Lineup, at_one_screen
from game.wording.matches import hints_note, kind_note
from game.wording.narration import Narrator
from game.wording.spoken import places, scores
from scenes.screens import routes
from scenes.table.paint.seats import draw_portrait
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.card_art import Pose
from scenes.ui.context import Context
from scenes.ui.scene import Scene
from scenes.ui.translation import _, language, ngettext
from scenes.ui.tween import ease_out, overshoot, progress
from scenes.ui.widgets import Button, Label, Widget, draw_panel, row_of

_CONFETTI, _HALO = 64, 11


class MatchResult(Scene):
    entrance = 6.0

    def __init__(self, context: Context, update: Update) -> None:
        super().__init__(context)
        assert update.score and update.score.match_end
        self.end = update.score.match_end
        self.winners = self.end.winners
        self.scores = update.score.after
        #: Points decide nothing in a match for places, so they are not shown.
        self.for_places = update.view.rules.scoring == "places"
        self.rounds = update.round_number
        self.lineup = Lineup(at_one_screen(update.players), update.view.rules)
        self.narrator = Narrator(language(), update.players, update.you)
        self.notes = [kind_note(language(), update.kind), hints_note(language(), update.hinted)]
        self.deck, self.night = update.view.deck, update.view.night
        rng = Random(self.end.seed or 0)
        self.halo = rng.sample(self.deck.faces, _HALO)
        self.confetti = [(rng.random(), rng.random(), rng.random()) for _ in range(_CONFETTI)]
        people_won = any(not update.players[seat].bot for seat in self.winners)
        self.won = people_won if update.you is None else update.you in self.winners
        self.context.sound.play("win" if self.won else "loss")

    @property
    def title(self) -> str:
        return self.narrator.match_won(self.winners)

    @property
    def summary(self) -> list[str]:
        return self.spoken_scores()

    def spoken_scores(self) -> list[str]:
        names = self.narrator.names
        if self.for_places:
            return places(language(), self.end, names) + super().summary
        return scores(language(), self.scores, names, self.end.standings) + super().summary

    def build(self) -> list[Widget]:
        seats = len(self.scores)
        self.hero = Vector2(self.area.centerx - 400, self.area.centery - 40)
        self.row_height = min(104, 720 / seats)
        self.panel = panel = centered(
            (self.area.centerx + 520, self.area.centery - 54), 660, 128 + self.row_height * seats
        )
        widgets = self.buttons(FRect(panel.x, panel.bottom + 24, panel.w, 88))
        if notes := " · ".join(filter(None, self.notes)):
            above = centered((self.hero.x, self.hero.y - 430), 900, 56)
            widgets.append(Label("notes", above, notes, style=theme.LABEL.inked(theme.GOLD), align="center"))
        if self.end.seed is not None:
            seed = _("Seed {seed}: type it in setup to play these deals again").format(seed=self.end.seed)
            widgets.append(
                Label("seed", centered(self.hero + Vector2(0, 468), 940, 92), seed, align="center")
            )
        return widgets

    def buttons(self, strip: FRect) -> list[Widget]:
        leave, again = row_of(strip, 2, 400, 18)
        return [
            Button("rematch", again, _("Rematch"), self._rematch, primary=True),
            Button("menu", leave, _("Menu"), self.back),
        ]

    def back(self) -> None:
        self.open(routes.MainMenu())

    def _rematch(self) -> None:
        self.open(
            routes.HostMatch(starting.new_match(self.context.store, self.lineup, self.context.new_seed()))
        )

    def paint(self, canvas: Canvas) -> None:
        self._draw_winners(canvas)
        if self.won and not canvas.reduced_motion:
            self._draw_confetti(canvas)
        canvas.text(
            self.title,
            centered(self.hero + Vector2(0, 320), 1000, 200),
            theme.Style(84, "display", theme.GOLD),
        )
        self._draw_standings(canvas)

    def _draw_winners(self, canvas: Canvas) -> None:
        hero, age = self.hero, self.entrance if canvas.reduced_motion else self.age
        canvas.art("rays", hero, theme.RAYS_WIDTH, (*theme.GOLD, 150), zoom=2)
        for index, card in enumerate(self.halo):
            angle = (index - _HALO // 2) * 19
            out = overshoot(progress(age, 0.2 + 0.09 * index, 0.4))
            at = hero + Vector2(0, -280 * out).rotate(angle)
            if out > 0.05:
                canvas.card(card, Pose(at.x, at.y, angle, 128), night=self.night)
        size = 300 if len(self.winners) == 1 else 250
        for index, seat in enumerate(self.winners):
            face = centered(hero + Vector2((index - (len(self.winners) - 1) / 2) * 220, 0), size, size)
            canvas.box(face.inflate(24, 24), theme.GOLD, edge=theme.CREAM, thickness=4)
            draw_portrait(canvas, self.narrator.portraits[seat], face, mood="gloating")
        dropped = ease_out(progress(age, 1.2, 0.35))
        medal = centered(hero + Vector2(0, 150 + 40 * (1 - dropped)), 104, 104)
        with canvas.group(opacity=dropped):
            canvas.box(medal, theme.GOLD, edge=theme.CREAM, thickness=4)
            canvas.art("icons/crown", medal.center, 64, theme.DARK)

    def _draw_standings(self, canvas: Canvas) -> None:
        panel = self.panel
        draw_panel(canvas, panel)
        count = self.rounds
        heading = ngettext("After {count} round", "After {count} rounds", count).format(count=count)
        canvas.text(heading, FRect(panel.x + 24, panel.y + 20, panel.w - 48, 76), theme.HEADING)
        for index, seat in enumerate(self.end.standings):
            row = FRect(
                panel.x + 24, panel.y + 108 + index * self.row_height, panel.w - 48, self.row_height - 8
            )
            won = seat in self.winners
            canvas.box(row, theme.ROW_LIT if won else theme.ROW, 20, theme.GOLD if won else None, 3)
            place = self.end.places[seat]
            canvas.text(str(place), FRect(row.x + 10, row.y, 60, row.h), theme.NUMBER.inked(theme.MUTED))
            draw_portrait(
                canvas,
                self.narrator.portraits[seat],
                centered((row.x + 116, row.centery), row.h - 14, row.h - 14),
            )
            canvas.name(self.narrator.names[seat], FRect(row.x + 176, row.y, 270, row.h), theme.Style(34))
            if self.for_places:
                continue
            score = FRect(row.right - 160, row.y, 134, row.h)
            canvas.text(
                str(self.scores[seat]), score, theme.NUMBER.inked(theme.GOLD if won else theme.CREAM), "end"
            )

    def _draw_confetti(self, canvas: Canvas) -> None:
        for index, (across, late, quick) in enumerate(self.confetti):
            fallen = progress(self.age, late * 2.2, 2.4 + 1.3 * quick)
            if 0 < fallen < 1:
                color = self.deck.colors[index % len(self.deck.colors)]
                x = across * self.area.w + math.sin(fallen * 9 + index) * 36
                spin = round(fallen * (12 + 24 * quick) + index) % 12 * 30
                at = (x, fallen * (self.area.h + 80) - 40)
                canvas.art(f"shapes/{color}", at, 34 if index % 3 else 24, theme.SUITS[color], angle=spin)
