"""A table's code, and the link that carries it."""

import re
import secrets
import unicodedata
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from game.errors import GameError, quote

#: No two of these look alike: of 0 and O, 1 and I, 2 and Z, 5 and S, 6 and G, 8 and B, U and V, none is here.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
#: A server with many tables has longer codes, as a guess could hit any of them.
CODE_LENGTH, LONG_CODE_LENGTH = 6, 8
#: The address, and what follows it. It stops at quotes, at brackets, and at Thai, which needs no space.
_REST = r"(?:\[[0-9a-f:.]+\])?[^\s<>\"“”«»`*|()\[\]،؛؟\u0e00-\u0e7f]*"
_WITH_SCHEME = re.compile(rf"(?:https?|[a-z]+(?<!http)(?<!https))://{_REST}", re.IGNORECASE)
#: In a sentence, only a port or a code tells an address from a word. A time such as 8:30 is neither.
_WITHOUT_SCHEME = re.compile(
    rf"(?<![\w./@-])(?!\d+:)(?=(?:[\w.-]+|\[[0-9a-f:.]+\])(?::\d+\b(?!\.\d)|[\w/-]*#\w)){_REST}",
    re.IGNORECASE | re.ASCII,
)
_BARE_HOST = re.compile(r"(?<![\w./@-])[\w-]+(?:\.[\w-]+)+(?:/\S*)?")
#: A name that can have a certificate, with no port or with one that is usual for https.
_DOMAIN = re.compile(
    r"(?:[\w-]+\.)+(?!(?:local|localhost|lan|home|internal|arpa)(?::|$))[^\W\d][\w-]+(?::8?443)?",
    re.IGNORECASE,
)
_HALVES = (f"[{ALPHABET}]{{{length // 2}}}" for length in (LONG_CODE_LENGTH, CODE_LENGTH))
_EITHER_CODE = "|".join(f"{half}[ -]?{half}" for half in _HALVES)
_CODE = re.compile(rf"(?:{_EITHER_CODE})\b", re.IGNORECASE | re.ASCII)
#: Among other words only capitals count, as "attend" would be a code too.
_CODE_IN_WORDS = re.compile(rf"\b(?:{_EITHER_CODE})\b", re.ASCII)
#: A longer text is no message with a link in it, and would take long to search.
_LONGEST_PASTE = 2000


class LinkError(GameError):
    """Text that is not a link to a table."""


class Link(NamedTuple):
    #: It ends in a slash.
    address: str
    code: str = ""

    @property
    def short_address(self) -> str:
        """The least that has to be typed into a browser."""
        rest = self.address.partition("://")[2]
        return (rest if _with_scheme(rest) == self.address else self.address).removesuffix("/")

    def __str__(self) -> str:
        return f"{self.address}#{self.code}" if self.code else self.address


def is_server_code(code: str) -> bool:
    return len(code) == LONG_CODE_LENGTH


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def clean_code(typed: str) -> str:
    """In capitals and Latin digits, without the spaces or dashes that people put in."""
    return "".join(letter for letter in _plain(typed).upper() if letter.isalnum())


def find_code(pasted: str) -> str:
    """Return the code in a link or a sentence, or else all of the text as a code."""
    with suppress(LinkError):
        return parse_link(pasted).code
    return clean_code(_last_code(_plain(pasted)) or pasted)


def _last_code(words: str) -> str:
    return next(reversed(_CODE_IN_WORDS.findall(words)), "")


def _with_scheme(address: str) -> str:
    if "://" in address:
        return address
    return f"https://{address}" if _DOMAIN.fullmatch(re.split("[/?]", address)[0]) else f"http://{address}"


def _plain(typed: str) -> str:
    """With Latin digits, and without the invisible marks that chat programs put around a link."""
    shown = (
        letter for letter in unicodedata.normalize("NFKC", typed) if unicodedata.category(letter) != "Cf"
    )
    return "".join(str(int(letter)) if letter.isdecimal() else letter for letter in shown)


def link_to(host: str, port: int, code: str = "") -> Link:
    return Link(f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/", code)


def parse_link(typed: str) -> Link:
    """Read a link as people paste or type it: perhaps in a sentence, and perhaps without its scheme."""
    whole = _plain(typed[:_LONGEST_PASTE]).strip().replace("%23", "#")
    found = _WITH_SCHEME.search(whole) or _WITHOUT_SCHEME.search(whole) or _bare_host(whole)
    text, _, fragment = (found[0] if found else "").partition("#")
    text = text.rstrip("'\u2019.,;:!?")
    try:
        parts = urlsplit(_with_scheme(text))
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not found or not usable or "@" in parts.netloc or not text.isprintable():
        raise LinkError(f"{quote(typed.strip())} is not a link to a table")
    # A typed code may have a space in it, or stand apart from the address.
    after = (fragment + whole[found.end() :]).strip(" #.!")
    spaced = _CODE.match(after) if fragment else _CODE.fullmatch(after)
    code = spaced[0] if spaced else unquote(fragment) or _last_code(after)
    path = parts.path.removesuffix("/index.html").rstrip("/")
    return Link(f"{parts.scheme}://{parts.netloc.lower()}{path}/", clean_code(code))


def _bare_host(text: str) -> re.Match[str] | None:
    """Find an address with no scheme or port, if it stands alone or a code follows it."""
    found = _BARE_HOST.search(text)
    after = text[found.end() :].strip(" .!") if found else ""
    stands_alone = found and not found.start() and not after
    return found if stands_alone or _CODE.fullmatch(after) or _last_code(after) else None
