"""The catalogue that all text passes through."""

import gettext
import os
import re
import sys
from typing import Literal

import pygame

import assets

Language = Literal["en", "fa", "th"]
#: Each under its own name.
LANGUAGES: dict[Language, str] = {"en": "English", "fa": "فارسی", "th": "ไทย"}

_language: Language = "en"
_catalogue = gettext.NullTranslations()


def use(language: Language | None) -> None:
    """Speak `language` from now on; None is the system's."""
    global _language, _catalogue
    _language = language or system_language()
    if _language == "en":
        _catalogue = gettext.NullTranslations()
    else:
        with assets.path("locales", f"{_language}.mo").open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)


def _preferred_languages() -> list[str]:
    if sys.platform != "linux":
        return [locale["language"] for locale in pygame.system.get_pref_locales()]
    # SDL reads only two of these, and in the wrong order. The first that is set decides, as in gettext.
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return [re.split("[_.@]", locale)[0] for locale in next(filter(None, settings), "").split(":")]


def system_language() -> Language:
    """The first of the user's preferred languages that the game has."""
    return next((ours for theirs in _preferred_languages() for ours in LANGUAGES if ours == theirs), "en")


def language() -> Language:
    return _language


def right_to_left() -> bool:
    return _language == "fa"


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)
