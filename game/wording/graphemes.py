"""Graphemes: what a reader takes for one letter, however many code points spell it."""

import unicodedata

JOINER, NON_JOINER = "\u200d", "\u200c"
_AS_TEXT, _AS_EMOJI, _KEYCAP = "\ufe0e", "\ufe0f", "\u20e3"
#: In these scripts a virama binds the consonants on either side of it into one shape.
_BINDING_VIRAMAS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u1039\u17d2"


def _is_flag_half(letter: str) -> bool:
    return "\U0001f1e6" <= letter <= "\U0001f1ff"


def _is_tag(letter: str) -> bool:
    """Check whether this is one of the tags that spell the flags of regions, such as Scotland."""
    return "\U000e0020" <= letter <= "\U000e007f"


def _continues(grapheme: str, letter: str) -> bool:
    if grapheme == " ":
        return False
    return (
        unicodedata.category(letter).startswith("M")
        or letter in (JOINER, NON_JOINER)
        # The Thai and Lao vowel "am", which puts a ring over the letter before it.
        or letter in "\u0e33\u0eb3"
        # The vowels and final consonants of a Korean syllable that is spelled in parts.
        or "\u1160" <= letter <= "\u11ff"
        # Skin tones.
        or "\U0001f3fb" <= letter <= "\U0001f3ff"
        or _is_tag(letter)
        or (grapheme[-1] == JOINER and unicodedata.category(letter) in ("So", "Sm", "Cn"))
        or (grapheme[-1] in _BINDING_VIRAMAS and letter.isalpha())
        or (len(grapheme) == 1 and _is_flag_half(grapheme) and _is_flag_half(letter))
    )


def split(text: str) -> list[str]:
    found: list[str] = []
    for letter in text:
        if found and not letter.isascii() and _continues(found[-1], letter):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def shortened(text: str, longest: int) -> str:
    """Return as many whole graphemes as fit in `longest` code points."""
    return text if len(text) <= longest else "".join(split(text[: longest + 1])[:-1])


def is_emoji(grapheme: str) -> bool:
    first = grapheme[0]
    if _AS_TEXT in grapheme or first.isalpha():
        return False
    return (
        _AS_EMOJI in grapheme
        or _KEYCAP in grapheme
        or "\U0001f1e6" <= first <= "\U0001faff"
        # Among the older symbols, the wide ones are those that show as emoji by default.
        or ("\u231a" <= first <= "\u2b55" and unicodedata.east_asian_width(first) == "W")
    )


def inked(text: str) -> str:
    """Return the code points that a font needs glyphs for, without those that only steer its shaping."""
    return "".join(
        letter
        for letter in unicodedata.normalize("NFC", text)
        if unicodedata.category(letter) != "Cf" and "VARIATION SELECTOR" not in unicodedata.name(letter, "")
    )
