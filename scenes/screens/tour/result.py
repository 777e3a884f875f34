"""The end of a try: its stars come down one by one, and then what they have opened."""

from collections.abc import Set

from pygame import FRect, Vector2

from game.host.updates import Update
from game.progress.facts import facts_so_far
from game.progress.profiles.household import Household
from game.progress.tour.rewards import next_reward, opened_by
from game.progress.tour.stars import next_table, stars_earned, stars_missing
from game.progress.tour.tables import PLACES, YOU, TourTable
from game.progress.tour.wording import count_so_far, next_reward_note, place_title, reward_title
from game.records.identity import earns
from game.records.record import Record
from game.wording.matches import kind_note
from game.wording.names import count_cards
from game.wording.narration import Narrator
from scenes.screens import routes
from scenes.screens.end_of_play import EndOfPlay
from scenes.screens.tour.card import TableCard, sit_down
from scenes.screens.tour.pieces import draw_reward, draw_star, star_titles
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.context import Context
from scenes.ui.translation import _, language
from scenes.ui.tween import ease_out, overshoot, progress
from scenes.ui.widgets import Button, Widget, draw_panel, row_of

#: The seconds at which the first star lands, between two stars, and at which the news comes.
_FIRST, _BETWEEN, _NEWS = 0.6, 0.55, 2.3
_STAR = 190


class TourResult(EndOfPlay):
    entrance = _NEWS + 0.5

    def __init__(
        self,
        context: Context,
        table: TourTable,
        profile: str,
        before: Set[str],
        update: Update,
        record: Record | None,
    ) -> None:
        """`before` has the stars that the profile had when the try began."""
        super().__init__(context)
        assert update.score and update.score.match_end
        self.own_cloth = table.place
        self._table, self._profile, self._before, self._record = table, profile, before, record
        self._update, self._winners = update, update.score.match_end.winners
        self._won = YOU in self._winners
        earned = stars_earned(table, facts_so_far(update.view), self._won)
        self._earned = earned if earns(update.kind) else frozenset()
        self._goals = table.progress(update.view, self._won)
        self._after = after = context.household.honors_of(profile).stars
        self._rewards = opened_by(len(after))[len(opened_by(len(before))) :]
        self._places = [
            place for place in PLACES if stars_missing(place, before) and not stars_missing(place, after)
        ]
        self._next = next_table(after, table)
        # With no star to come down, there is nothing to wait for.
        self.age = 0 if self._earned else _NEWS - 0.1
        context.sound.play("win" if self._won else "loss")

    @property
    def title(self) -> str:
        return Narrator(language(), self._update.players, YOU).match_won(self._winners)

    @property
    def summary(self) -> list[str]:
        stars = [
            f"{title}. {note}" for title, note in zip(star_titles(self._table), self._notes(), strict=True)
        ]
        return [self._subtitle(), *stars, *(self._news() or [self._outlook()])]

    def _subtitle(self) -> str:
        parts = place_title(language(), self._table.place), _(self._table.title)
        return " · ".join(filter(None, (*parts, kind_note(language(), self._update.kind))))

    def _notes(self) -> list[str]:
        """Return what is said under each star."""
        view = self._update.view
        left = _("{cards} left").format(cards=count_cards(language(), len(view.hand)))
        counts_so_far = [
            left if view.hand and view.rules.single_round else "",
            *(count_so_far(language(), each) for each in self._goals),
        ]
        return list(map(self._note, self._table.stars, counts_so_far))

    def _note(self, star: str, counted: str) -> str:
        if star in self._before:
            return _("Earned before")
        if star in self._earned:
            return _("New star!")
        return " · ".join(filter(None, (_("Not this time"), counted)))

    def _news(self) -> list[str]:
        places = [
            _("New place: {name}").format(name=place_title(language(), place)) for place in self._places
        ]
        return [*places, *(reward_title(language(), reward) for reward in self._rewards)]

    def _outlook(self) -> str:
        return next_reward_note(language(), len(self._after))

    def update(self, dt: float) -> None:
        before = self.age
        super().update(dt)
        for index, star in enumerate(self._table.stars):
            if star in self._earned and before < _FIRST + index * _BETWEEN <= self.age:
                self.context.sound.play("call")
        if before < _NEWS <= self.age and self._news():
            self.context.sound.play("jackpot")

    def build(self) -> list[Widget]:
        self.panel = panel = centered(self.area.center + Vector2(0, -48), 1560, 880)
        offers = [routes.Offer("map", _("Map"), self.back)]
        if record := self._record:
            offers.append(
                routes.Offer("replay", _("Watch the replay"), lambda: self.open(routes.WatchReplay(record)))
            )
        offers.append(
            routes.Offer("again", _("Try again"), lambda: sit_down(self.context, self._table, self._profile))
        )
        if upcoming := self._next:
            offers.append(routes.Offer("next", _("Next table"), lambda: self._show(upcoming)))
        rects = row_of(FRect(panel.x, panel.bottom + 22, panel.w, 88), len(offers), 380)
        buttons: list[Widget] = [
            Button(offer.key, rect, offer.label, offer.action, primary=offer.key == self.first_focus())
            for offer, rect in zip(offers, rects, strict=True)
        ]
        self._strip = strip = FRect(panel.x + 40, panel.bottom - 250, panel.w - 80, 214)
        if self._rewards and self.age >= _NEWS and self._wearing() != self.context.household:
            buttons.append(
                Button("use", FRect(strip.right - 300, strip.y + 92, 276, 80), _("Use it"), self._use)
            )
        return buttons

    def _wearing(self) -> Household:
        household = self.context.household
        for reward in self._rewards:
            household = household.wearing(self._profile, reward)
        return household

    def _use(self) -> None:
        self.context.change_household(self._wearing())
        self.context.notices.tell(_("You can change it back in the settings, or in your profile."))

    def first_focus(self) -> str:
        return "next" if self._won and self._next else "again"

    def back(self) -> None:
        self.open(routes.MainMenu())
        self.open(routes.ShowTour())

    def _show(self, table: TourTable) -> None:
        self.back()
        self.open_dialog(TableCard(self.context, table, self._profile))

    def paint(self, canvas: Canvas) -> None:
        panel = self.panel
        draw_panel(canvas, panel)
        canvas.text(
            self._subtitle(),
            FRect(panel.x + 40, panel.y + 156, panel.w - 80, 52),
            theme.BODY.inked(theme.MUTED),
        )
        style = theme.Style(72, "display", theme.GOLD if self._won else theme.CREAM)
        canvas.text(self.title, FRect(panel.x + 40, panel.y + 52, panel.w - 80, 112), style)
        rooms = row_of(FRect(panel.x + 40, panel.y + 446, panel.w - 80, 116), 3, 470)
        for index, (room, title, note) in enumerate(
            zip(rooms, star_titles(self._table), self._notes(), strict=True)
        ):
            star = self._table.stars[index]
            age = self.age - _FIRST - index * _BETWEEN
            self._draw_star(canvas, Vector2(room.centerx, room.y - 100), star, age)
            canvas.text(title, room, theme.LABEL)
            if age > 0:
                ink = theme.GOLD if star in self._earned - self._before else theme.MUTED
                canvas.text(note, FRect(room.x, room.bottom, room.w, 52), theme.NOTE.inked(ink))
        with canvas.group(opacity=ease_out(progress(self.age, _NEWS, 0.35))):
            self._draw_news(canvas, self._strip)

    def _draw_star(self, canvas: Canvas, at: Vector2, star: str, age: float) -> None:
        """Draw a star, `age` seconds after its moment to appear."""
        landed = star in self._earned and age > 0
        if landed:
            canvas.art("rays", at, 290, (*theme.GOLD, 170), opacity=progress(age, 0, 0.3))
        draw_star(canvas, at, _STAR, star in self._before)
        if landed and canvas.reduced_motion:
            draw_star(canvas, at, _STAR, True)
        elif landed:
            flown = ease_out(progress(age, 0.1, 0.6))
            for ray in range(8 if flown < 1 else 0):
                spark = at + Vector2(0, -70 - 110 * flown).rotate(45 * ray + 22)
                canvas.art("tour/star", spark, 30, opacity=1 - flown**3)
            draw_star(canvas, at, _STAR, True, overshoot(progress(age, 0, 0.35)))

    def _draw_news(self, canvas: Canvas, strip: FRect) -> None:
        news = self._news()
        canvas.box(strip, theme.ROW, 24, theme.GOLD if news else None, 3)
        if not news:
            self._draw_outlook(canvas, centered(strip.center, 1000, 160))
            return
        canvas.text(
            _("Opened!"), FRect(strip.x + 24, strip.y + 8, strip.w - 48, 52), theme.NOTE.inked(theme.GOLD)
        )
        width = strip.w - (348 if self._rewards else 48)
        rooms = row_of(FRect(strip.x + 24, strip.y + 66, width, 132), len(news), 620)
        for room, place in zip(rooms, self._places, strict=False):
            canvas.art(f"tour/{place}", (room.x + 80, room.centery), 160)
        for room, reward in zip(rooms[len(self._places) :], self._rewards, strict=True):
            draw_reward(canvas, reward, (room.x + 100, room.centery), 120)
        for room, title in zip(rooms, news, strict=True):
            canvas.text(title, FRect(room.x + 176, room.y, room.w - 176, room.h), theme.LABEL, "start")

    def _draw_outlook(self, canvas: Canvas, room: FRect) -> None:
        count = len(self._after)
        if (reward := next_reward(count)) is None:
            canvas.text(self._outlook(), room, theme.BODY)
            return
        draw_reward(canvas, reward, (room.x + 70, room.centery), 140)
        canvas.text(self._outlook(), FRect(room.x + 180, room.y, room.w - 180, 90), theme.BODY, "start")
        bar = FRect(room.x + 180, room.y + 106, room.w - 380, 22)
        canvas.box(bar, theme.DARK)
        if count:
            canvas.box(FRect(bar.topleft, (bar.w * count / reward.stars, bar.h)), theme.GOLD)
        done = _("{done} of {all}").format(done=count, all=reward.stars)
        canvas.text(done, FRect(bar.right + 20, bar.centery - 30, 180, 60), theme.NOTE, "start")
