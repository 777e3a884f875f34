"""A table's code, and the link that carries it."""

import secrets
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from game.errors import GameError, quote

#: No two of these look alike: of 0 and O, 1 and I, 2 and Z, 5 and S, 6 and G, 8 and B, U and V, none is here.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
CODE_LENGTH = 6


class LinkError(GameError):
    """Text that is not a link to a table."""


class Link(NamedTuple):
    #: It ends in a slash.
    address: str
    code: str = ""

    def __str__(self) -> str:
        return f"{self.address}#{self.code}" if self.code else self.address


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def clean_code(typed: str) -> str:
    """In capitals and Latin digits, without the spaces or dashes that people put in."""
    letters = (letter for letter in unicodedata.normalize("NFKC", typed).upper() if letter.isalnum())
    return "".join(str(int(letter)) if letter.isdecimal() else letter for letter in letters)


def link_to(host: str, port: int, code: str = "") -> Link:
    return Link(f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/", code)


def parse_link(typed: str) -> Link:
    """Read a link as people paste or type it: perhaps in a sentence, and perhaps without `http://`."""
    words = [word.strip("<>\"'“”().,;!") for word in typed.split()]
    text = next((word for word in words if "://" in word), words[0] if len(words) == 1 else "")
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or "@" in parts.netloc or not text.isprintable():
        raise LinkError(f"{quote(typed.strip())} is not a link to a table")
    return Link(
        f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/", clean_code(unquote(parts.fragment))
    )
