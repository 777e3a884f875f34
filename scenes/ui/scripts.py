"""Writing systems: the direction of text, its digits, and its runs in each script."""

import re
import unicodedata
from itertools import groupby
from typing import Literal, NamedTuple

from scenes.ui import words

Script = Literal["Latn", "Arab", "Thai", "Cyrl"]

#: Where a line may break in Thai, which has no spaces between words.
BREAK = "\u200b"
#: Leads text that runs from right to left.
RIGHT_TO_LEFT = "\u200f"
_LEFT_ISOLATE, _OWN_ISOLATE, _END_ISOLATE = "\u2066", "\u2068", "\u2069"
#: Breaks and direction marks. The joiners are not among them: they are part of Persian spelling.
_MARKS = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_ARABIC = re.compile("[\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc]")
THAI = re.compile("[\u0e00-\u0e7f]")
NAME = "\u2068[^\u2069]*\u2069"
#: A name, or a word with Latin letters such as F11, keeps its digits.
_NUMBER = re.compile(rf"{NAME}|(?a:[\w.-]*[A-Za-z][\w.-]*)|(\+?[0-9]+(?:[-/:][0-9]+)*)")
_PERSIAN_DIGITS = {ord("0") + digit: 0x6F0 + digit for digit in range(10)}


class Run(NamedTuple):
    script: Script
    text: str


def plain(text: str) -> str:
    """Without the invisible marks that steer the layout."""
    return _MARKS.sub("", text)


def is_arabic(text: str) -> bool:
    return bool(_ARABIC.search(text))


def isolated(name: str) -> str:
    """A name that keeps its own direction and digits in any sentence."""
    name = plain(name)
    if name and (words.right_to_left() or is_arabic(name)):
        return f"{_OWN_ISOLATE}{name}{_END_ISOLATE}"
    return name


def _persian_number(found: re.Match[str]) -> str:
    if not found[1]:
        return found[0]
    number = found[1].translate(_PERSIAN_DIGITS)
    return number if number.isdecimal() else f"{_LEFT_ISOLATE}{number}{_END_ISOLATE}"


def localized(text: str) -> str:
    """With the digits and the direction of the language in use."""
    if not words.right_to_left():
        return text
    # A middle dot looks like the Persian zero.
    text = text.replace(" · ", " \N{EN DASH} ")
    return (RIGHT_TO_LEFT if is_arabic(text) else "") + _NUMBER.sub(_persian_number, text)


def _script(letter: str) -> Script | None:
    """None for what all scripts share."""
    if is_arabic(letter):
        return "Arab"
    if THAI.match(letter):
        return "Thai"
    if "\u0400" <= letter <= "\u052f":
        return "Cyrl"
    return "Latn" if letter.isalpha() or letter.isdecimal() else None


def runs(line: str, right_to_left: bool) -> list[Run]:
    """From left to right, each with its letters in the order that its font shapes them in."""
    if line.isascii() and not right_to_left:
        return [Run("Latn", line)]
    if right_to_left or is_arabic(line):
        # Slow to load, and most launches never need it.
        from bidi import get_display  # type: ignore[import-untyped]

        line = str(get_display(line, base_dir="R" if right_to_left else "L"))
    line = plain(line)
    own = [_script(letter) for letter in line]
    base: Script = "Arab" if right_to_left else "Latn"
    scripts: list[Script] = []
    before = base
    for index, script in enumerate(own):
        if script:
            before = script
        elif unicodedata.combining(line[index]):
            script = before
        else:
            after = next(filter(None, own[index:]), base)
            script = base if before != after else "Arab" if before == "Arab" else "Latn"
        scripts.append(script)
    found = []
    for kind, group in groupby(zip(scripts, line, strict=True), key=lambda pair: pair[0]):
        letters = "".join(letter for _, letter in group)
        found.append(Run(kind, letters[::-1] if kind == "Arab" else letters))
    return found
