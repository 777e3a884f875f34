"""The loop: slow chords, and now and then a few notes that never settle into a tune."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from tools.sounds.instruments import bell, marimba, pad
from tools.sounds.waves import RATE, Wave, band, fade, leveled, mix, times

_SEED, _LOUDNESS = 7, -29
_BEAT, _BAR = 1.0, 8.0
_HOME, _MINOR, _SECOND, _FIFTH = (-5, -2, 2), (-6, -3, 0), (-4, -1, 0), (-7, -2, 1)
_THIRD = (-3, -2, 1)
_CHORDS = (
    *(_HOME, _MINOR, _SECOND, _FIFTH, _HOME, _THIRD, _MINOR),
    *(_SECOND, _HOME, _MINOR, _THIRD, _SECOND, _MINOR, _FIFTH),
)
#: The beats on which a phrase's notes fall.
_RHYTHMS = ((1, 2, 3.5), (2, 2.5, 4), (1, 3, 3.5, 5), (2, 5), (1.5, 2, 3, 5.5))


def _notes(rng: Generator) -> Iterator[tuple[float, Wave]]:
    for bar, chord in enumerate(_CHORDS):
        start = 0.5 + bar * _BAR
        for note in chord:
            yield start, 0.09 * pad(note, _BAR * 1.5)
        yield start + _BEAT * 2, 0.35 * marimba(chord[0], 3.5, 0.02)
        if bar % 4 == 3:
            yield start + _BEAT * 4, 0.35 * bell(chord[2] + 5, 5, 0.03)
            continue
        note = chord[rng.integers(1, 3)] + 5
        for beat in _RHYTHMS[rng.integers(len(_RHYTHMS))]:
            at = start + (beat + 1) * _BEAT + rng.uniform(-0.02, 0.02)
            yield at, rng.uniform(0.3, 0.5) * marimba(note, 2.2, 0.012)
            step = int(rng.choice((-2, -1, -1, 1, 1, 2)))
            note += step if 1 <= note + step <= 8 else -step


def music() -> Wave:
    """The whole loop. Notes and echoes that ring past its end are added to its start, to hide the seam."""
    rng = np.random.default_rng(_SEED)
    length = round(len(_CHORDS) * _BAR * RATE)
    line = mix(_notes(rng))
    dry = line[:length].copy()
    dry[: len(line) - length] += line[length:]
    t = times(2.5)
    room = fade(band(rng.standard_normal(len(t)), 200, 2200) * np.exp(-t / 0.45), 0.04, 0.5)
    wet = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(room, length), length)
    return leveled(dry + 0.35 * wet * dry.std() / wet.std(), _LOUDNESS)
