"""What is said at a table that is shared over a network."""

from collections.abc import Sequence
from typing import Literal

from game.wording.language import Language
from game.wording.options import teams_are_off
from game.wording.text import isolated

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
    "owner",
    "moved",
    "paused",
    "closed",
    "key",
    "busy",
    "damaged",
]
Announcement = Literal["took_seat", "gave_up_seat", "left", "removed", "new_device", "old_device", "no_teams"]

Trouble = Literal[
    "unreachable",
    "no_server",
    "not_a_server",
    "one_table",
    "needs_key",
    "too_many_tables",
    "certificate",
    "no_table",
    "bad_answer",
    "offline",
    "long_silence",
    "stopped",
    "on_its_way",
]

#: A timer is told of in its last so many seconds.
_COUNTDOWN = 15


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
        "full": _("This table is full."),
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
        "owner": _("Only the table's owner can do that."),
        "moved": _("Your seat has moved to another device."),
        "paused": _("The table is paused."),
        "closed": _("This table is closed."),
        "damaged": _("The server cannot read this table. Open a new one."),
        "key": _("That is not this server's key. Ask whoever runs it."),
        "busy": _("The server has no room for another table just now. Try again later."),
    }[reason]


def trouble_message(language: Language, trouble: Trouble) -> str:
    """What a guest's own game says when the host cannot. "bad_answer" has a field to fill."""
    _ = language.gettext
    return {
        "unreachable": _(
            "The table does not answer. Check the link, and that you are on the host's network."
        ),
        "no_server": _("The server does not answer. Check its address, and your connection."),
        "not_a_server": _("There is no server for this game at that address."),
        "one_table": _("That address has a single table, and opens no others. To play at it, choose Join."),
        "needs_key": _("This server needs its key. Ask whoever runs it."),
        "too_many_tables": _("The server has had too many tries from your network. Wait a few minutes."),
        "certificate": _("That address has a certificate that this computer does not trust."),
        "no_table": _("There is no table at that address."),
        "bad_answer": _("The host sent something that this game cannot use: {cause}"),
        "offline": _("No connection to the host. Trying again…"),
        "long_silence": _(
            "Still no answer. Check your Wi-Fi, and ask the host whether the table is still open."
        ),
        "stopped": _("The host has stopped the table for now. Your seat is kept."),
        "on_its_way": _("Your last move is still on its way"),
    }[trouble]


def presence_note(language: Language, away: bool, stand_in: bool) -> str:
    _ = language.gettext
    return _("Bot plays") if stand_in else _("Away") if away else ""


def no_table_has_code(language: Language) -> str:
    _ = language.gettext
    return _("No table has this code. Check it, or ask for a new link.")


def unsaved_note(language: Language) -> str:
    _ = language.gettext
    return _("The host cannot save just now")


def chosen_seed_note(language: Language) -> str:
    _ = language.gettext
    return _("The host chose this deal")


def waiting_for(language: Language, names: Sequence[str]) -> str:
    _ = language.gettext
    return _("Waiting for {names}").format(names=_(", ").join(names)) if names else ""


def whose_turn(language: Language, name: str) -> str:
    _ = language.gettext
    return _("{name}'s turn").format(name=name)


def announcement(language: Language, what: Announcement, name: str) -> str:
    _ = language.gettext
    return {
        "took_seat": _("{name} takes a bot's seat."),
        "gave_up_seat": _("{name} is now watching, and a bot takes the seat."),
        "left": _("{name} has left, and a bot takes the seat."),
        "removed": _("{name} was removed, and a bot takes the seat."),
        "new_device": _("{name} is now playing on another device."),
        "old_device": _("{name} is back on their earlier device."),
        "no_teams": teams_are_off(language),
    }[what].format(name=isolated(language, name))


def is_this(language: Language, name: str, asks_themselves: bool) -> str:
    """Ask about somebody who has joined under a name that is taken."""
    _ = language.gettext
    text = _("Is that you on another device, {name}?") if asks_themselves else _("Is this {name}?")
    return text.format(name=isolated(language, name))


def name_is_taken(language: Language, name: str) -> str:
    _ = language.gettext
    return _("{name} is already at this table.").format(name=isolated(language, name))


def waiting_to_be_known(language: Language, name: str, is_here: bool) -> str:
    _ = language.gettext
    if is_here:
        return _("Say yes on the device that {name} is using now.").format(name=isolated(language, name))
    return _("The table's owner is being asked whether you are {name}.").format(name=isolated(language, name))


def when_you_play(language: Language, when: Literal["next_round", "next_match", "watch_next_round"]) -> str:
    _ = language.gettext
    return {
        "next_round": _("You play from the next round, in a bot's seat."),
        "next_match": _("You play in the next match."),
        "watch_next_round": _("You watch from the next round."),
    }[when]


def at_zero(language: Language, name: str | None) -> str:
    """Say what happens when the timer runs out: for the person on turn, or else between two rounds."""
    _ = language.gettext
    return (
        _("Then the next round is dealt")
        if name is None
        else _("Then a bot plays for {name}").format(name=name)
    )


def countdown(language: Language, seconds: int | None, at_zero: str) -> str:
    """Tell of a timer's last seconds. That goes in steps, or speech would read every one of them."""
    _ = language.gettext
    if seconds is None or seconds > _COUNTDOWN:
        return ""
    return " · ".join((_("{seconds} seconds left").format(seconds=max(5, seconds + -seconds % 5)), at_zero))


def you_were_removed(language: Language) -> str:
    _ = language.gettext
    return _("You were removed from this table.")


def finishing_note(language: Language, tied: bool) -> str:
    """Say what would come of finishing the match now."""
    _ = language.gettext
    if tied:
        return _("The lead is tied, so nobody will win this match.")
    return _("Whoever leads on the scores so far wins it.")


def unfinished_note(language: Language) -> str:
    """Say what becomes of a match whose table is closed."""
    _ = language.gettext
    return _("This match adds no win. It is kept, unfinished, under Continue on the hosting computer.")


def waiting_to_play(language: Language, names: Sequence[str]) -> str:
    _, count = language.gettext, len(names)
    if count == 1:
        return _("{name} is waiting to play").format(name=isolated(language, names[0]))
    text = language.ngettext("{count} person is waiting to play", "{count} people are waiting to play", count)
    return text.format(count=count) if names else ""


def stand_in_name(language: Language) -> str:
    _ = language.gettext
    return _("The bot")


def bot_played(language: Language, sentences: Sequence[str]) -> str:
    _ = language.gettext
    return " · ".join([_("A bot is playing for you"), *sentences])
