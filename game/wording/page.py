"""The words of the page that phones play on. All that depends on the position comes with each state."""

from game.wording.language import Language
from game.wording.network import reactions


def page_words(language: Language) -> dict[str, object]:
    _ = language.gettext
    return {"title": _("Down to One"), "reactions": reactions(language)}
