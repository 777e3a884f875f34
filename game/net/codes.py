"""A table's code, and the link that carries it."""

import re
import secrets
import unicodedata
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
_BARE_HOST = re.compile(r"[\w-]+(?:\.[\w-]+)+(?:/\S*)?")
_CODE = re.compile(rf"[{ALPHABET}]{{3}}[ -]?[{ALPHABET}]{{3}}", re.IGNORECASE)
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
        return self.address.removeprefix("http://").removesuffix("/")

    def __str__(self) -> str:
        return f"{self.address}#{self.code}" if self.code else self.address


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def clean_code(typed: str) -> str:
    """In capitals and Latin digits, without the spaces or dashes that people put in."""
    return "".join(letter for letter in _plain(typed).upper() if letter.isalnum())


def _plain(typed: str) -> str:
    """With Latin digits, and without the invisible marks that chat programs put around a link."""
    shown = (
        letter for letter in unicodedata.normalize("NFKC", typed) if unicodedata.category(letter) != "Cf"
    )
    return "".join(str(int(letter)) if letter.isdecimal() else letter for letter in shown)


def link_to(host: str, port: int, code: str = "") -> Link:
    return Link(f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/", code)


def parse_link(typed: str) -> Link:
    """Read a link as people paste or type it: perhaps in a sentence, and perhaps without `http://`."""
    whole = _plain(typed[:_LONGEST_PASTE]).strip().replace("%23", "#")
    found = _WITH_SCHEME.search(whole) or _WITHOUT_SCHEME.search(whole) or _BARE_HOST.fullmatch(whole)
    text, _, fragment = (found[0] if found else "").partition("#")
    text = text.rstrip("'\u2019.,;:!?")
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not found or not usable or "@" in parts.netloc or not text.isprintable():
        raise LinkError(f"{quote(typed.strip())} is not a link to a table")
    # A typed code may have a space in it, or stand apart from the address.
    spaced = _CODE.fullmatch((fragment + whole[found.end() :]).strip(" #.!"))
    code = spaced[0] if spaced else unquote(fragment)
    path = parts.path.removesuffix("/index.html").rstrip("/")
    return Link(f"{parts.scheme}://{parts.netloc}{path}/", clean_code(code))
