"""The rows in which a page shows a profile."""

from dataclasses import dataclass
from typing import Any, Self

from pygame import FRect

from game.progress.achievements import count_achievements
from game.progress.profiles.household import Household, Profile
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.fields import Row
from scenes.ui.translation import _, language
from scenes.ui.widgets import Look, draw_row_focus

_PICTURE = 96


@dataclass(kw_only=True)
class PictureRow(Row):
    """A row with a round picture before its words."""

    boxed: bool = True

    def _text_width(self) -> float:
        return super()._text_width() - _PICTURE

    def natural_height(self, canvas: Canvas) -> float:
        return max(_PICTURE + 20, super().natural_height(canvas))

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.boxed:
            lit = look.focused or (look.hovered and self.action)
            canvas.box(self.rect, theme.ROW_LIT if lit else theme.ROW, 18)
        self.draw_picture(canvas, (self.rect.x + 14 + _PICTURE / 2, self.rect.centery), _PICTURE)
        self._draw_words(canvas, self.rect.move(_PICTURE + 32, 0))
        self.draw_control(canvas, look)
        if look.focused:
            draw_row_focus(canvas, self.rect)

    def draw_picture(self, canvas: Canvas, center: tuple[float, float], width: float) -> None:
        raise NotImplementedError


@dataclass(kw_only=True)
class ProfileRow(PictureRow):
    profile: Profile

    @classmethod
    def of(cls, household: Household, profile_id: str, **fields: Any) -> Self:
        """Return a profile's row: its face, its name and, unless `fields` differ, what it has earned."""
        name, profile = name_of(household, profile_id), household.listed[profile_id]
        fields.setdefault("detail", earned_note(household, profile_id))
        return cls(f"profile {profile_id}", FRect(), name, profile=profile, **fields)

    def draw_picture(self, canvas: Canvas, center: tuple[float, float], width: float) -> None:
        canvas.art(f"portraits/{self.profile.portrait}", center, width)


def name_of(household: Household, profile_id: str) -> str:
    return household.names(language())[profile_id]


def earned_note(household: Household, profile_id: str) -> str:
    honors = household.honors_of(profile_id)
    text = _("Stars: {stars} · Achievements: {achievements}")
    return text.format(stars=len(honors.stars), achievements=count_achievements(honors.achievements))
