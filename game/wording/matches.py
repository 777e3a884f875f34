"""What is said of a match as a whole."""

from game.records.identity import Kind, earns
from game.records.record import Player
from game.wording.language import Language


def kind_title(language: Language, kind: Kind) -> str:
    """Return what a match of that kind is called, or nothing for an ordinary one."""
    _ = language.gettext
    titles = {
        "daily": _("Deal of the day"),
        "tour": _("Chosen deal"),
        "practice": _("Practice"),
        "foreign": _("From a file"),
    }
    return titles.get(kind, "")


def kind_note(language: Language, kind: Kind) -> str:
    """Return the title, with the warning if the match counts for nothing."""
    _ = language.gettext
    title = kind_title(language, kind)
    return title if earns(kind) else _("{kind}: not counted").format(kind=title)


def hints_note(language: Language, hinted: bool) -> str:
    _ = language.gettext
    return _("With hints") if hinted else ""


def help_note(language: Language, player: Player) -> str:
    """List the help that a person has, or return nothing."""
    _ = language.gettext
    names = {"calls": _("Automatic UNO"), "hints": _("Hints"), "no_timer": _("No turn timer")}
    fewer = language.ngettext("{count} card fewer", "{count} cards fewer", player.head_start)
    parts = [names[each] for each in player.help] + [fewer.format(count=player.head_start)] * bool(
        player.head_start
    )
    return " · ".join(parts)
