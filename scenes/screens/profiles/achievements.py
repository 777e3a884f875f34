"""Every achievement, with those that a profile has earned in gold."""

from dataclasses import dataclass

from pygame import FRect

from game.progress.achievements import ACHIEVEMENTS, count_achievements
from scenes.screens.profiles.grid import GridPage
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.context import Context
from scenes.ui.emblems import draw_badge
from scenes.ui.fields import Row
from scenes.ui.profile_rows import PictureRow, player_choice
from scenes.ui.translation import _, language
from scenes.ui.widgets import Widget


@dataclass(kw_only=True)
class _Achievement(PictureRow):
    badge: str
    earned: bool

    @property
    def value_text(self) -> str:
        return _("Earned") if self.earned else _("Not earned yet")

    @property
    def ink(self) -> theme.Rgb:
        return theme.GOLD if self.earned else theme.CREAM

    def draw_picture(self, canvas: Canvas, center: tuple[float, float], width: float) -> None:
        draw_badge(canvas, self.badge, center, width, self.earned)
        if self.earned:
            corner = center[0] + width * 0.36, center[1] + width * 0.36
            canvas.box(centered(corner, 32, 32), theme.GOLD, edge=theme.DARK)
            canvas.art("icons/check", corner, 20, theme.DARK)


class AchievementsPage(GridPage):
    width = 1800

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._chosen = context.household.current

    @property
    def title(self) -> str:
        return _("Achievements")

    @property
    def columns(self) -> int:
        return 3 if self.context.settings.text_size <= 120 else 2

    @property
    def _earned(self) -> frozenset[str]:
        return self.context.household.honors_of(self._chosen).achievements

    def _choose(self, profile_id: str) -> None:
        self._chosen = profile_id

    def header(self) -> list[Widget]:
        household = self.context.household
        earned = count_achievements(self._earned)
        note = _("Earned: {earned} of {total}").format(earned=earned, total=len(ACHIEVEMENTS))
        return [player_choice(household.names(language()), self._chosen, self._choose, note)]

    def tiles(self) -> list[Row]:
        translated = language().gettext
        return [
            _Achievement(
                achievement.id,
                FRect(),
                translated(achievement.name),
                detail=translated(achievement.line),
                badge=achievement.badge,
                earned=achievement.id in self._earned,
            )
            for achievement in ACHIEVEMENTS
        ]
