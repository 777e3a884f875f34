"""The catalogue that all text passes through."""

import gettext
from typing import Literal

Language = Literal["en", "fa", "th"]
#: Each under its own name.
LANGUAGES: dict[Language, str] = {"en": "English", "fa": "فارسی", "th": "ไทย"}

_catalogue = gettext.NullTranslations()


def use(language: Language | None) -> None:
    """Speak `language` from now on; None is the system's."""


def language() -> Language:
    return "en"


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)
