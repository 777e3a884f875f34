"""The sound files, as they decode."""

import ast
from itertools import pairwise

import numpy as np
import pytest
import soundfile

import assets
from tools.sounds.effects import effects
from tools.sounds.waves import RATE, loudness

FOLDER = assets.path("sounds")
CLASSES = {
    "cards": "shuffle deal slide land flip",
    "actions": "skip reverse wild four stack swap challenge call catch sweep skipall deflect jackpot",
    "prompts": "turn refuse click count",
    "results": "round win loss star reward finale all_stars",
    "great moments": "nightfall daybreak ten knockout six avalanche triumph decider",
    "suspense": "lottery danger last",
}
NAMES = " ".join(CLASSES.values()).split()


def takes(name):
    return [soundfile.read(file)[0] for file in sorted(FOLDER.glob(f"{name}-*.ogg"))]


def spectrum(wave):
    return np.fft.rfftfreq(len(wave), 1 / RATE), np.abs(np.fft.rfft(wave)) ** 2


def test_the_files_are_small_and_mono():
    files = list(FOLDER.glob("*.ogg"))
    assert sum(file.stat().st_size for file in files) < 8_000_000
    assert {(info.channels, info.samplerate) for info in map(soundfile.info, files)} == {(1, RATE)}


def test_the_files_are_what_the_tool_makes():
    made = effects()
    assert {file.stem.split("-")[0] for file in FOLDER.glob("*-[0-9].ogg")} == set(made) == set(NAMES)
    for name, waves in made.items():
        assert [np.sum(take**2) for take in takes(name)] == pytest.approx(
            [np.sum(wave**2) for wave in waves], rel=0.15
        )


def test_the_page_has_every_effect_as_mp3():
    copies = {file.stem: soundfile.read(file)[0] for file in assets.path("web", "sounds").glob("*.mp3")}
    originals = {file.stem: soundfile.read(file)[0] for file in FOLDER.glob("*-[0-9].ogg")}
    assert {name: np.sum(wave**2) for name, wave in copies.items()} == pytest.approx(
        {name: np.sum(wave**2) for name, wave in originals.items()}, rel=0.2
    )


@pytest.mark.parametrize("name", NAMES)
def test_an_effect_has_headroom_quiet_ends_and_little_treble(name):
    assert len(takes(name)) >= (3 if name in ("shuffle", "deal", "slide", "land") else 1)
    for take in takes(name):
        assert 0.05 < np.abs(take).max() < 0.4
        assert max(abs(take[0]), abs(take[-1])) < 0.003
        hertz, power = spectrum(take)
        assert power[hertz > 8000].sum() < 0.02 * power.sum()


@pytest.mark.parametrize("kind", CLASSES)
def test_loudness_is_even_within_a_class(kind):
    levels = [loudness(take) for name in CLASSES[kind].split() for take in takes(name)]
    assert max(levels) - min(levels) < 1.5


@pytest.mark.parametrize("name", ["stack", "count", "lottery"])
def test_a_series_climbs_by_a_semitone_or_more(name):
    pitches = [hertz[power.argmax()] for hertz, power in map(spectrum, takes(name))]
    assert len(pitches) == 8
    assert all(high > low * 1.059 for low, high in pairwise(pitches))


@pytest.mark.parametrize("name", NAMES)
def test_a_small_speaker_can_play_most_of_an_effect(name):
    for hertz, power in map(spectrum, takes(name)):
        assert power[hertz > 140].sum() > 0.5 * power.sum()


def harmony(music):
    """For each second, how strongly each of the twelve notes sounds, in whatever octave."""
    power = np.abs(np.fft.rfft(music.reshape(-1, RATE)))[:, 100:2000] ** 2
    notes = np.round(12 * np.log2(np.arange(100, 2000) / 440)) % 12
    strengths = np.array([power[:, notes == note].sum(axis=1) for note in range(12)]).T
    return strengths / np.linalg.norm(strengths, axis=1, keepdims=True)


def test_the_night_music_can_take_over_from_the_day_music():
    day, night = (soundfile.read(FOLDER / name)[0] for name in ("music.ogg", "music-night.ogg"))
    assert len(day) == len(night)
    assert night.std() == pytest.approx(day.std(), rel=0.15)
    assert abs(np.corrcoef(day, night)[0, 1]) < 0.8
    by_day, by_night = harmony(day), harmony(night)
    likeness = [np.mean(np.sum(by_day * np.roll(by_night, shift, 0), axis=1)) for shift in range(len(by_day))]
    assert np.argmax(likeness) == 0
    assert likeness[0] > 0.8


@pytest.mark.parametrize("name", ["music.ogg", "music-night.ogg"])
def test_the_music_is_long_quiet_and_seamless(name):
    music = soundfile.read(FOLDER / name)[0]
    assert len(music) >= 80 * RATE
    assert 0.02 < np.abs(music).max() < 0.15
    before, after = music[-RATE // 10 :], music[: RATE // 10]
    assert abs(after[0] - before[-1]) < 1.5 * np.abs(np.diff(before)).max()
    assert abs(loudness(before) - loudness(after)) < 3


def test_every_name_that_the_code_plays_has_files():
    named = set()
    for file in (FOLDER.parents[1] / "scenes").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
            if called.endswith(("sound.play", "cues.add", "._shout")):
                name = node.args[-1 if called.endswith("_shout") else 0]
                options = [name.body, name.orelse] if isinstance(name, ast.IfExp) else [name]
                named |= {option.value for option in options if isinstance(option, ast.Constant)}
    assert {"click", "deal", "four", "challenge"} <= named
    assert [name for name in named if not takes(name)] == []
