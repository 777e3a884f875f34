from string import Formatter

import pytest
from fontTools.ttLib import TTFont

import assets
from game.wording.language import LANGUAGES
from game.wording.text import has_right_to_left
from scenes.ui import fonts, scripts
from tools import translations

pytestmark = pytest.mark.parametrize("language", translations.TRANSLATED)
MEND = "run python -m tools.translations"


def forms(strings):
    return [strings] if isinstance(strings, str) else strings


def messages(catalogue):
    return [message for message in catalogue if message.id]


def test_the_catalogue_has_the_strings_of_the_source(language):
    ours = {message.id for message in messages(translations.read(language))}
    assert ours == {message.id for message in messages(translations.extract())}, MEND


def test_no_string_is_missing_or_fuzzy(language):
    assert translations.unfinished(translations.read(language)) == []


def test_the_compiled_catalogue_is_fresh(language):
    fresh = translations.compiled(translations.read(language))
    assert assets.path("locales", f"{language}.mo").read_bytes() == fresh, MEND


def test_placeholders_are_kept(language):
    def placeholders(string):
        return {field[1:] for field in Formatter().parse(string) if field[1] is not None}

    for message in messages(translations.read(language)):
        for string in filter(None, forms(message.string)):
            assert placeholders(string) == placeholders(forms(message.id)[-1]), message.id


def test_every_letter_has_a_glyph(language):
    glyphs = {file.name: TTFont(file, lazy=True).getBestCmap() for file in assets.path("fonts").glob("*.ttf")}
    lines = [*LANGUAGES.values(), "۰۱۲۳۴۵۶۷۸۹ …", "Любовь"]
    for message in messages(translations.read(language)):
        lines += [*forms(message.id), *forms(message.string)]
    missing = {
        (letter, file)
        for line in lines
        for run in scripts.runs(line, has_right_to_left(line))
        if run.script != scripts.SPACE
        for file in fonts.FONT_FILES[run.script].values()
        for letter in run.text
        if ord(letter) not in glyphs[file]
    }
    assert not missing
