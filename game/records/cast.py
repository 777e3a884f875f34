"""The portraits. A bot's portrait also says which character it is."""

from collections.abc import Container
from typing import Literal, get_args

Character = Literal["sprout", "mina", "bruno", "lek", "dara", "otto", "pim", "kian", "suki", "noor"]
#: The Tour's stars open these, and only people wear them.
EarnedPortrait = Literal["bee", "seal", "elephant", "robot", "dragon"]
Portrait = Literal[Character, "puppy", EarnedPortrait]
#: A lone person has this until they choose. No bot wears it, so it is theirs at every table.
USUAL: Portrait = "puppy"
#: The expressions that a portrait has besides its plain one. Those that stars open have none.
Mood = Literal["gloating", "wincing"]

#: A seat that has chosen no portrait gets the one at its place here.
CAST: tuple[Character, ...] = get_args(Character)
PORTRAITS: tuple[Portrait, ...] = get_args(Portrait)
MOODS: tuple[Mood, ...] = get_args(Mood)


def portrait_picture(portrait: Portrait, mood: Mood | None = None) -> str:
    """Return the name of a portrait's drawing."""
    return f"portraits/{portrait}-{mood}" if mood and portrait in (*CAST, USUAL) else f"portraits/{portrait}"


def free_portrait(worn: Container[Portrait | None]) -> Portrait:
    """Return a portrait for a new person. Bots take theirs from the cast's start, and people from its end."""
    return next((portrait for portrait in (USUAL, *reversed(CAST)) if portrait not in worn), USUAL)


def character_of(portrait: Portrait) -> Character:
    """Return the character that a bot with this portrait plays. A person's portrait gives the first."""
    return next((character for character in CAST if character == portrait), CAST[0])
