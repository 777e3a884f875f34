"""A marimba, bells, a drum and card stock. Notes are steps of C major pentatonic, with 0 at middle C."""

import numpy as np
from numpy.random import Generator

from tools.sounds.waves import RATE, Wave, band, fade, mix, times

_SEMITONES = (0, 2, 4, 7, 9)
#: A phone's speaker plays little under this frequency.
_SMALL_SPEAKER = 500
#: Each partial's ratio to the fundamental, its strength, and how many times faster it dies.
Partials = tuple[tuple[float, float, float], ...]
_BAR: Partials = ((1, 1, 1), (2, 0.07, 2), (4, 0.24, 3.5), (10, 0.035, 9))
_BELL: Partials = ((1, 1, 1), (1.003, 0.2, 1), (2, 0.3, 1.6), (3, 0.1, 2.4), (5.04, 0.035, 4))
_GLASS: Partials = ((1, 1, 1), (1.005, 0.35, 1), (3, 0.08, 3))
_GONG: Partials = (
    (1, 1, 1),
    (1.41, 0.7, 1.2),
    (2.02, 0.8, 1.3),
    (2.83, 0.6, 1.7),
    (4.2, 0.4, 2.3),
    (6.7, 0.2, 3.5),
)


def hertz(note: int) -> float:
    octave, step = divmod(note, len(_SEMITONES))
    return float(261.626 * 2 ** (octave + _SEMITONES[step] / 12))


def _strike(partials: Partials, note: int, seconds: float, attack: float) -> Wave:
    """A note too low for a small speaker is doubled at the octave."""
    t = times(seconds)
    wave = np.zeros(len(t))
    for ratio, strength, haste in partials:
        pitch = hertz(note) * ratio
        mellow = 1 / (1 + (pitch / 3500) ** 4)
        wave += strength * mellow * np.sin(2 * np.pi * pitch * t) * np.exp(-5 * haste * t / seconds)
    wave = fade(wave, attack, seconds / 4)
    if hertz(note) < _SMALL_SPEAKER:
        return 0.55 * wave + 0.8 * _strike(partials, note + len(_SEMITONES), seconds, attack)
    return wave


def marimba(note: int, seconds: float = 0.45, attack: float = 0.003) -> Wave:
    return _strike(_BAR, note, seconds, attack)


def bell(note: int, seconds: float = 0.9, attack: float = 0.006) -> Wave:
    return 0.7 * _strike(_BELL, note, seconds, attack)


def glass(note: int, seconds: float = 0.9, attack: float = 0.006) -> Wave:
    """The night's instrument: a thin tone that shimmers."""
    return 0.7 * _strike(_GLASS, note, seconds, attack)


def gong(note: int, seconds: float) -> Wave:
    return 0.4 * _strike(_GONG, note, seconds, 0.004)


def drum(pitch: float, seconds: float) -> Wave:
    """A big drum. It is overdriven, so that a small speaker has overtones to play."""
    t = times(seconds)
    phase = 2 * np.pi * np.cumsum(pitch * (1 + 1.2 * np.exp(-t / 0.03))) / RATE
    return fade(np.tanh(2.5 * np.sin(phase) * np.exp(-5 * t / seconds)), 0.003, seconds / 3)


def pad(note: int, seconds: float) -> Wave:
    """A tone that swells and ebbs, like a bar under a bow."""
    phase = 2 * np.pi * hertz(note) * times(seconds)
    wave = np.sin(phase) + 0.25 * np.sin(phase * 1.002) + 0.12 * np.sin(phase * 2)
    return fade(wave, seconds * 0.4, seconds * 0.6)


def paper(rng: Generator, seconds: float, attack: float, low: float, high: float) -> Wave:
    """Card rubbing on card: a band of noise with a grain to it."""
    t = times(seconds)
    noise = band(rng.standard_normal(len(t)), low, high * rng.uniform(0.88, 1.12))
    grain = np.interp(t, np.linspace(0, seconds, 24), rng.uniform(0.6, 1, 24))
    dying = np.exp(-3 * np.maximum(0, t - attack) / (seconds - attack))
    return fade(np.tanh(noise / noise.std() / 1.5) * grain * dying, attack, seconds / 3)


def thump(rng: Generator) -> Wave:
    """The thud of a card that lands on felt."""
    t = times(0.11)
    pitch = rng.uniform(135, 165) * (1 + 0.6 * np.exp(-t / 0.015))
    return fade(np.sin(2 * np.pi * np.cumsum(pitch) / RATE) * np.exp(-t / 0.026), 0.003, 0.04)


def run(notes: tuple[int, ...], gap: float, seconds: float = 0.4) -> Wave:
    """Notes on the marimba, one after another."""
    return mix((index * gap, marimba(note, seconds)) for index, note in enumerate(notes))


def chord(notes: tuple[int, ...], seconds: float = 0.9) -> Wave:
    """Bells, slightly rolled, about as loud together as one."""
    return mix((index * 0.018, bell(note, seconds) / len(notes) ** 0.5) for index, note in enumerate(notes))
