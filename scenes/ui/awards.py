"""Brings what the stored matches have earned into the household."""

from collections.abc import Callable, Iterable
from functools import cached_property
from time import perf_counter
from typing import TYPE_CHECKING

from game.store import Store
from game.store.household import Household
from game.wording.names import profile_name
from scenes.ui.notices import Notices
from scenes.ui.translation import _, language

if TYPE_CHECKING:
    from game.stats.tally import Tally

#: The seconds of a frame after which no further match is begun.
_BUDGET = 0.006
#: Up to this many new achievements each get a notice of their own.
_TOLD_SINGLY = 3
#: Matches between two saves of the cache, so that closing the window loses little.
_BATCH = 200


class Awards:
    def __init__(self, store: Store, change: Callable[[Household], None], notices: Notices) -> None:
        self._store, self._change, self._notices = store, change, notices

    @cached_property
    def _tally(self) -> "Tally":
        # It is loaded late, for a quick launch.
        from game.stats.tally import Tally

        tally = Tally(self._store)
        tally.look()
        return tally

    @property
    def waiting(self) -> int:
        """How many matches were found that have not been counted yet."""
        return len(self._tally.waiting)

    def look(self) -> None:
        """Find the matches that are new, or have changed."""
        self._tally.look()

    def catch_up(self) -> bool:
        """Count a few of the matches that are waiting. Returns whether the household has changed."""
        tally, before = self._tally, self._store.household
        deadline = perf_counter() + _BUDGET
        while tally.waiting and perf_counter() < deadline:
            self._count(tally.waiting[:1])
        if tally.unsaved >= (_BATCH if tally.waiting else 1):
            tally.save()
        return self._store.household != before

    def count_played(self) -> None:
        """Count the matches that have been at the table since the launch, and tell of new achievements."""
        if self._store.opened:
            before = self._store.household
            self.count(self._store.opened)
            self._tell(before, self._store.household)

    def _tell(self, before: Household, now: Household) -> None:
        from game.stats.achievements import ACHIEVEMENTS

        translated = language().gettext
        for key, profile in now.profiles.items():
            earned = now.honors_of(key).achievements - before.honors_of(key).achievements
            text = _("Achievement for {name}: {what}") if profile.name else _("Achievement: {what}")
            new = [achievement for achievement in ACHIEVEMENTS if achievement.id in earned]
            # Many at once, as after a long match, would keep the notices coming for too long.
            for group in [[each] for each in new] if len(new) <= _TOLD_SINGLY else [new]:
                what = _(", ").join(translated(achievement.name) for achievement in group)
                message = text.format(name=profile_name(language(), profile.name), what=what)
                if len(group) == 1:
                    message += f" · {translated(group[0].line)}"
                self._notices.tell(message, group[-1].badge)

    def count(self, names: Iterable[str]) -> None:
        """Count these matches now, by their file names."""
        self._tally.look()
        wanted = set(names)
        self._count([name for name in self._tally.waiting if name in wanted])

    def forget_deleted(self) -> None:
        self._tally.look()
        self._tally.save()

    def _count(self, names: list[str]) -> None:
        household = self._store.household
        for name in names:
            earnings = self._tally.count(name)
            household = household.adopting(earnings.players).awarded(earnings.honors)
        self._change(household)
