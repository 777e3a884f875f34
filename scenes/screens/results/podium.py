"""The winner of a match, and the final standings."""

import math
from random import Random

from pygame import FRect, Vector2

from game.host.updates import Update
from game.wording.matches import hints_note, kind_note
from game.wording.narration import Narrator
from scenes.screens.end_of_play import EndOfPlay
from scenes.screens.results.standings import Standings
from scenes.table.paint.seats import draw_portrait
from scenes.ui import images, theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.card_art import Pose
from scenes.ui.context import Context
from scenes.ui.translation import _, language
from scenes.ui.tween import ease_out, overshoot, progress
from scenes.ui.widgets import Label, Widget

_CONFETTI, _HALO = 64, 11


class Podium(EndOfPlay):
    """A subclass gives it its buttons."""

    entrance = 6.0

    def __init__(self, context: Context, update: Update) -> None:
        super().__init__(context)
        assert update.score and update.score.match_end
        self.end = update.score.match_end
        self.winners = self.end.winners
        # Only a match of one round comes here straight from the table.
        if not update.view.rules.single_round:
            self.grace_left = 0
        self.narrator = Narrator(language(), update.players, update.you)
        self.standings = Standings(update, self.narrator)
        self.notes = [kind_note(language(), update.kind), hints_note(language(), update.hinted)]
        self.deck, self.night = update.view.deck, update.view.night
        rng = Random(self.end.seed or 0)
        self.halo = rng.sample(self.deck.faces, _HALO)
        self.confetti = [(rng.random(), rng.random(), rng.random()) for _ in range(_CONFETTI)]
        people_won = any(not update.players[seat].bot for seat in self.winners)
        self.won = people_won if update.you is None else update.you in self.winners

    def update(self, dt: float) -> None:
        if not self.age:
            self.context.sound.play("win" if self.won else "loss")
        super().update(dt)

    @property
    def title(self) -> str:
        return self.narrator.match_won(self.winners)

    @property
    def summary(self) -> list[str]:
        return self.spoken_scores()

    def spoken_scores(self) -> list[str]:
        return self.standings.spoken() + super().summary

    def build(self) -> list[Widget]:
        self.hero = Vector2(self.area.centerx - 460, self.area.centery - 40)
        self.panel = panel = centered(
            (self.area.centerx + 484, self.area.centery - 116), 860, self.standings.height
        )
        widgets = self.buttons(FRect(panel.x, panel.bottom + 20, panel.w, 104))
        if notes := " · ".join(filter(None, self.notes)):
            above = centered((self.hero.x, self.hero.y - 430), 900, 56)
            widgets.append(Label("notes", above, notes, style=theme.LABEL.inked(theme.GOLD), align="center"))
        if self.end.seed is not None:
            seed = _("Seed {seed}: type it under House rules to play these deals again").format(
                seed=self.end.seed
            )
            widgets.append(
                Label("seed", centered(self.hero + Vector2(0, 452), 880, 92), seed, align="center")
            )
        return widgets

    def buttons(self, strip: FRect) -> list[Widget]:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        self._draw_winners(canvas)
        if self.won and not canvas.reduced_motion:
            self._draw_confetti(canvas)
        canvas.text(
            self.title,
            centered(self.hero + Vector2(0, 320), 920, 200),
            theme.Style(84, "display", theme.GOLD),
        )
        self.standings.draw(canvas, self.panel)

    def _draw_winners(self, canvas: Canvas) -> None:
        hero, age = self.hero, self.entrance if canvas.reduced_motion else self.age
        rays = images.art("rays", canvas.px(theme.RAYS_WIDTH))
        canvas.light(rays, (2 * rays.width, 2 * rays.height), (*theme.GOLD, 150), hero)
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

    def _draw_confetti(self, canvas: Canvas) -> None:
        for index, (across, late, quick) in enumerate(self.confetti):
            fallen = progress(self.age, late * 2.2, 2.4 + 1.3 * quick)
            if 0 < fallen < 1:
                color = self.deck.colors[index % len(self.deck.colors)]
                x = across * self.area.w + math.sin(fallen * 9 + index) * 36
                spin = round(fallen * (12 + 24 * quick) + index) % 12 * 30
                at = (x, fallen * (self.area.h + 80) - 40)
                canvas.art(f"shapes/{color}", at, 34 if index % 3 else 24, theme.SUITS[color], angle=spin)
