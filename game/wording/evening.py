"""What is said of a whole evening at a hosted table: its score, its winner and its awards."""

from collections.abc import Sequence

from game.wording.language import Language
from game.wording.text import isolated

#: The facts for which an award is given, the likeliest to be told first, each with its badge.
AWARDS = {
    "catches": "icons/eye",
    "cards_drawn": "cards/back cards/back",
    "bluffs": "cards/W4",
    "cards_inflicted": "cards/RD cards/YD",
    "most_cards_held": "cards/G1 cards/B1 cards/R1",
    "calls": "icons/react",
}


def describe_award(language: Language, fact: str, count: int) -> tuple[str, str, str]:
    """Return an award's title, the line under it, and its badge."""
    _, ngettext = language.gettext, language.ngettext
    title, line = {
        "catches": (_("Sharpest eyes"), ngettext("{count} catch", "{count} catches", count)),
        "cards_drawn": (_("Card collector"), ngettext("Drew {count} card", "Drew {count} cards", count)),
        "bluffs": (_("Boldest bluffer"), ngettext("{count} bluff", "{count} bluffs", count)),
        "cards_inflicted": (
            _("Most generous"),
            ngettext("Made others take {count} card", "Made others take {count} cards", count),
        ),
        "most_cards_held": (_("Biggest hand"), ngettext("Held {count} card", "Held {count} cards", count)),
        "calls": (_("Loudest voice"), ngettext("{count} UNO call", "{count} UNO calls", count)),
    }[fact]
    return title, line.format(count=count), AWARDS[fact]


def describe_wins(language: Language, wins: int) -> str:
    return language.ngettext("{count} win", "{count} wins", wins).format(count=wins)


def wins_so_far(language: Language, winners: Sequence[tuple[str, int]]) -> str:
    """List each name with its wins, the most first."""
    _ = language.gettext
    ordered = sorted(winners, key=lambda each: -each[1])
    listed = " · ".join(f"{isolated(language, name)} {wins}" for name, wins in ordered)
    return listed and _("Wins tonight: {wins}").format(wins=listed)


def evening_title(language: Language, winners: Sequence[str]) -> str:
    _ = language.gettext
    if not winners:
        return _("Thanks for playing!")
    text = _("{names} wins the evening!") if len(winners) == 1 else _("{names} share the evening!")
    return text.format(names=_(", ").join(winners))


def round_won(language: Language, name: str, number: int) -> str:
    _ = language.gettext
    return _("{name} won round {number}").format(name=name, number=number)


def ended_early(language: Language) -> str:
    _ = language.gettext
    return _("The match was ended early, on the scores so far")


def nobody_wins(language: Language) -> str:
    _ = language.gettext
    return _("It is a tie")
