"""What has to agree between the page's files, and needs no browser."""

import re

import assets
from game.net.protocol import PROTOCOL
from game.wording.language import LANGUAGES, load_language
from game.wording.page import page_words

INDEX = assets.path("web", "index.html").read_text(encoding="utf-8")
SCRIPTS = {path.name: path.read_text(encoding="utf-8") for path in assets.path("web", "scripts").iterdir()}


def test_the_index_names_every_module_that_a_browser_loads():
    assert set(re.findall(r'"scripts/(.+?)"', INDEX)) == SCRIPTS.keys() - {"protocol.js"}


def test_every_string_that_the_page_asks_for_exists():
    asked = re.findall(r'data-(?:text|label)="(\w+)"', INDEX)
    asked += re.findall(r'say\("(\w+)"', "".join(SCRIPTS.values()))
    assert set(asked) <= page_words(load_language("en"))["strings"].keys()


def test_the_page_knows_the_protocol_and_the_languages():
    assert f"const PROTOCOL = {PROTOCOL};" in SCRIPTS["join.js"]
    assert all(f'"{code}"' in SCRIPTS["words.js"] for code in LANGUAGES)
