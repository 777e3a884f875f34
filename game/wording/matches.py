"""What is said of a match as a whole."""

from game.records.identity import Kind, counts
from game.wording.language import Language
from game.wording.names import profile_name


def kind_title(language: Language, kind: Kind) -> str:
    """Empty for an ordinary match."""
    _ = language.gettext
    titles = {"daily": _("Deal of the day"), "practice": _("Practice"), "foreign": _("From a file")}
    return titles.get(kind, "")


def kind_note(language: Language, kind: Kind) -> str:
    """The title, and the warning if the match does not count."""
    _ = language.gettext
    title = kind_title(language, kind)
    return title if counts(kind) else _("{kind}: not counted").format(kind=title)


def hints_note(language: Language, hinted: bool) -> str:
    _ = language.gettext
    return _("With hints") if hinted else ""


def still_secret(language: Language) -> str:
    _ = language.gettext
    return _("That is a deal of the day. It stays hidden until you have finished your own first try at it.")


def not_your_try(language: Language, owner_name: str) -> str:
    _ = language.gettext
    text = _("That try belongs to the profile {name}. Switch to it first.")
    return text.format(name=profile_name(language, owner_name))
