"""What the bots' levels are called, and what they mean."""

from typing import NamedTuple

from game.records.record import Level
from game.wording.language import Language

#: The levels that setup offers, weakest first.
OFFERED: tuple[Level, ...] = ("easy", "normal", "expert")


class LevelWords(NamedTuple):
    title: str
    meaning: str


def describe_level(language: Language, level: Level) -> LevelWords:
    _ = language.gettext
    return {
        "random": LevelWords(_("Random"), _("Makes any legal move.")),
        "easy": LevelWords(_("Easy"), _("Makes a beginner's mistakes, and forgets to call.")),
        "normal": LevelWords(_("Normal"), _("Plays as a careful person does.")),
        "expert": LevelWords(_("Expert"), _("Counts cards, bluffs, and misses very little.")),
    }[level]
