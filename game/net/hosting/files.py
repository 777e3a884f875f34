"""The fixed list of files that make up the page."""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import msgspec

import assets
from game.cards import notation
from game.deck import DECKS
from game.net.hosting.bundles import joined_scripts, joined_styles
from game.wording.language import LANGUAGES, load_language
from game.wording.page import page_words

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".mp3": "audio/mpeg",
    ".mp4": "video/mp4",
    ".ttf": "font/ttf",
    ".woff2": "font/woff2",
}


class File(NamedTuple):
    content_type: str
    body: bytes
    gzipped: bytes
    tag: str


@cache
def _paths() -> dict[str, Path]:
    """The file for each path of a URL. A request's own text is never made into a path on the disk."""
    paths = {"/": assets.path("web", "index.html")}
    # Its licence reserves the name Lilita for the unchanged font, so it is served whole.
    paths["/fonts/LilitaOne-Regular.ttf"] = assets.path("fonts", "LilitaOne-Regular.ttf")
    for folder, prefix in (("web", ""), ("art", "/art")):
        root = assets.path(folder)
        found = (path for path in root.rglob("*") if path.suffix in _TYPES)
        paths |= {f"{prefix}/{path.relative_to(root).as_posix()}": path for path in found}
    return paths


_WORDS = {f"/words/{code}.json": code for code in LANGUAGES}
#: Each lists a deck's faces, side by side, so that the page fetches the pictures of no other deck.
_DECKS = {f"/decks/{name}.json": sides for name, sides in DECKS.items()}
_BUNDLES = {
    "/scripts/all.js": (joined_scripts, "/scripts/main.js"),
    "/styles/all.css": (joined_styles, "/styles/main.css"),
}


def file_at(path: str) -> File | None:
    return _load(path) if any(path in known for known in (_paths(), _WORDS, _DECKS, _BUNDLES)) else None


@cache
def _load(path: str) -> File:
    if path in _WORDS:
        suffix, body = ".json", msgspec.json.encode(page_words(load_language(_WORDS[path])))
    elif path in _DECKS:
        suffix, body = ".json", msgspec.json.encode([notation(side.faces) for side in _DECKS[path]])
    elif path in _BUNDLES:
        join, main = _BUNDLES[path]
        suffix, body = _paths()[main].suffix, join(_paths()[main]).encode()
    else:
        suffix, body = _paths()[path].suffix, _paths()[path].read_bytes()
    return File(_TYPES[suffix], body, gzip.compress(body, 6), f'W/"{crc32(body):08x}"')
