"""What the bots' levels are called, and what they mean."""

from functools import cache
from typing import NamedTuple

from game.records.record import Level
from game.wording.language import Language

#: The levels that setup offers, weakest first.
OFFERED: tuple[Level, ...] = ("easy", "normal", "expert")


class LevelDescription(NamedTuple):
    title: str
    meaning: str


@cache
def describe_level(language: Language, level: Level) -> LevelDescription:
    _ = language.gettext
    return {
        "random": LevelDescription(_("Random"), _("Makes any legal move.")),
        "easy": LevelDescription(_("Easy"), _("Makes a beginner's mistakes, and forgets to call.")),
        "normal": LevelDescription(_("Normal"), _("Plays as a careful person does.")),
        "expert": LevelDescription(_("Expert"), _("Counts cards, bluffs, and misses very little.")),
    }[level]
