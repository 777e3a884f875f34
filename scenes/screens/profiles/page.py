"""The list of profiles. Choosing one makes it the current one, and the buttons act on that."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from scenes.screens.profile_changes import change_profiles
from scenes.screens.profiles.naming import NameProfile
from scenes.screens.profiles.portraits import PortraitsPage
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.confirm import Confirm, Question
from scenes.ui.page import Page
from scenes.ui.profile_rows import ProfileRow, name_of
from scenes.ui.translation import _
from scenes.ui.widgets import Button, Look, Widget


@dataclass(kw_only=True)
class Entry(ProfileRow):
    current: bool
    control_width: float = 380

    @property
    def value_text(self) -> str:
        return _("Playing now") if self.current else ""

    def draw_control(self, canvas: Canvas, look: Look) -> None:
        if self.current:
            box = self.control
            canvas.box(self.rect, None, 18, theme.GOLD, 3)
            canvas.text(
                self.value_text, FRect(box.x, box.y, box.w - 68, box.h), theme.LABEL.inked(theme.GOLD), "end"
            )
            canvas.art("icons/check", (box.right - 32, box.centery), 36, theme.GOLD)


class ProfilesPage(Page):
    width = 1480

    @property
    def title(self) -> str:
        return _("Who is playing?")

    def first_focus(self) -> str:
        return f"profile {self.context.household.current}"

    def rows(self) -> list[Widget]:
        household = self.context.household
        rows: list[Widget] = []
        for key, profile in household.listed.items():
            honors = household.honors_of(key)
            detail = _("Stars: {stars} · Achievements: {achievements}")
            rows.append(
                Entry(
                    f"profile {key}",
                    FRect(),
                    name_of(household, key),
                    partial(self._switch, key),
                    detail=detail.format(stars=len(honors.stars), achievements=len(honors.achievements)),
                    profile=profile,
                    current=key == household.current,
                )
            )
        return rows

    def buttons(self) -> list[Button]:
        context, current = self.context, self.context.household.current
        buttons = [
            Button("add", FRect(), _("Add"), lambda: self.open_dialog(NameProfile(context, None, self._add))),
            Button(
                "rename",
                FRect(),
                _("Rename"),
                lambda: self.open_dialog(NameProfile(context, current, self._rename)),
            ),
            Button("portrait", FRect(), _("Portrait"), lambda: self.open_dialog(PortraitsPage(context))),
        ]
        if context.household.profiles:
            buttons.append(Button("remove", FRect(), _("Remove"), self._ask))
        return [*buttons, *super().buttons()]

    def update(self, dt: float) -> None:
        """The current profile may be far down a long list."""
        if not self.age:
            self._move_focus(self.focus)
        super().update(dt)

    def _switch(self, profile_id: str) -> None:
        change_profiles(self.context, self.context.household.switched_to(profile_id))

    def _add(self, name: str) -> None:
        household = self.context.household.with_profile(name)
        change_profiles(self.context, household.switched_to(household.id_for(name)))
        self.refresh()
        self._move_focus(self.first_focus())
        self.open_dialog(PortraitsPage(self.context))

    def _rename(self, name: str) -> None:
        household = self.context.household
        change_profiles(self.context, household.renamed(household.current, name))
        self.refresh()

    def _ask(self) -> None:
        household = self.context.household
        warning = _(
            "Its stars, achievements, days and statistics go for good. Its matches stay in the history."
        )
        question = Question(
            _("Remove this profile?"), name_of(household, household.current), warning, _("Remove")
        )
        self.open_dialog(Confirm(self.context, question, self._remove))

    def _remove(self) -> None:
        household = self.context.household
        change_profiles(self.context, household.without(household.current))
        self.refresh()
