"""What is said at a table that is shared over a network."""

from collections.abc import Sequence
from typing import Literal

from game.wording.language import Language

Reaction = Literal["well_played", "oops", "laugh", "close", "thanks"]
RefusalReason = Literal[
    "code",
    "full",
    "locked",
    "name",
    "protocol",
    "token",
    "stale",
    "illegal",
    "malformed",
    "too_large",
    "too_many",
    "not_found",
    "no_seat",
    "no_hints",
]

Trouble = Literal["unreachable", "certificate", "no_table", "bad_answer", "offline", "on_its_way"]


def reactions(language: Language) -> dict[Reaction, str]:
    _ = language.gettext
    return {
        "well_played": _("Well played!"),
        "oops": _("Oh no!"),
        "laugh": _("Ha ha!"),
        "close": _("So close!"),
        "thanks": _("Thanks a lot!"),
    }


def refusal_message(language: Language, reason: RefusalReason) -> str:
    """The messages of "protocol" and "malformed" have fields to fill."""
    _ = language.gettext
    return {
        "code": _("That is not this table's code."),
        "full": _("No seat is free. If one was yours, ask the host to give it back."),
        "locked": _("The host has locked this table."),
        "name": _("Type your name first."),
        "protocol": _(
            "This table speaks protocol {ours}, and your game speaks {theirs}. Update the older one."
        ),
        "token": _("You are no longer at this table."),
        "stale": _("Too late: the game has moved on."),
        "illegal": _("You cannot do that now"),
        "malformed": _("The request cannot be read: {cause}"),
        "too_large": _("The request is too large."),
        "too_many": _("Too many tries. Wait a moment."),
        "not_found": _("There is nothing at this address."),
        "no_seat": _("You are only watching."),
        "no_hints": _("The host has not allowed hints."),
    }[reason]


def trouble_message(language: Language, trouble: Trouble) -> str:
    """What a guest's own game says when the host cannot. "bad_answer" has a field to fill."""
    _ = language.gettext
    return {
        "unreachable": _(
            "The table does not answer. Check the link, and that you are on the host's network."
        ),
        "certificate": _("That address has a certificate that this computer does not trust."),
        "no_table": _("There is no table at that address."),
        "bad_answer": _("The host sent something that this game cannot use: {cause}"),
        "offline": _("No connection to the host. Trying again…"),
        "on_its_way": _("Your last move is still on its way"),
    }[trouble]


def presence_note(language: Language, away: bool, stand_in: bool) -> str:
    _ = language.gettext
    return _("Bot plays") if stand_in else _("Away") if away else ""


def chosen_seed_note(language: Language) -> str:
    _ = language.gettext
    return _("The host chose this deal")


def waiting_for(language: Language, names: Sequence[str]) -> str:
    _ = language.gettext
    return _("Waiting for {names}").format(names=_(", ").join(names)) if names else ""


def whose_turn(language: Language, name: str) -> str:
    _ = language.gettext
    return _("{name}'s turn").format(name=name)
