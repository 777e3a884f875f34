"""The loop: slow chords, and now and then a few notes that never settle into a tune."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from tools.sounds.instruments import bell, glass, marimba, pad
from tools.sounds.waves import RATE, Wave, band, fade, leveled, mix, times

_SEED = 7
_BEAT, _BAR = 1.0, 8.0
_HOME, _MINOR, _SECOND, _FIFTH = (-5, -2, 2), (-6, -3, 0), (-4, -1, 0), (-7, -2, 1)
_THIRD = (-3, -2, 1)
_CHORDS = (
    *(_HOME, _MINOR, _SECOND, _FIFTH, _HOME, _THIRD, _MINOR),
    *(_SECOND, _HOME, _MINOR, _THIRD, _SECOND, _MINOR, _FIFTH),
)
#: The beats on which a phrase's notes fall.
_RHYTHMS = ((1, 2, 3.5), (2, 2.5, 4), (1, 3, 3.5, 5), (2, 5), (1.5, 2, 3, 5.5))


class Arrangement(NamedTuple):
    """Who plays each part. The score is the same for all, so one can take over from another at any moment."""

    harmony: Callable[[int], Wave]
    bass: Callable[[int], Wave]
    chime: Callable[[int], Wave]
    melody: Callable[[int], Wave]
    #: How loud the room's echo is beside the instruments.
    room: float
    loudness: float


def _echoing(wave: Wave) -> Wave:
    return mix((0.75 * _BEAT * repeat, 0.36**repeat * wave) for repeat in range(3))


def _wavering(wave: Wave) -> Wave:
    return wave * (1 + 0.25 * np.sin(4 * np.pi / _BEAT * times(len(wave) / RATE)))


DAY = Arrangement(
    harmony=lambda note: pad(note, _BAR * 1.5),
    bass=lambda note: marimba(note, 3.5, 0.02),
    chime=lambda note: bell(note, 5, 0.03),
    melody=lambda note: marimba(note, 2.2, 0.012),
    room=0.35,
    loudness=-29,
)
NIGHT = Arrangement(
    harmony=lambda note: _wavering(pad(note, _BAR * 1.5)) + 0.45 * pad(note - 5, _BAR * 1.5),
    bass=lambda note: 0.9 * glass(note, 5, 0.25),
    chime=lambda note: _echoing(glass(note + 5, 4, 0.03)),
    melody=lambda note: 0.9 * _echoing(glass(note + 5, 2.2, 0.02)),
    room=0.6,
    # Its notes ring on for longer, so it sounds as loud with lower peaks.
    loudness=-30.5,
)


def _notes(rng: Generator, parts: Arrangement) -> Iterator[tuple[float, Wave]]:
    for bar, chord in enumerate(_CHORDS):
        start = 0.5 + bar * _BAR
        for note in chord:
            yield start, 0.09 * parts.harmony(note)
        yield start + _BEAT * 2, 0.35 * parts.bass(chord[0])
        if bar % 4 == 3:
            yield start + _BEAT * 4, 0.35 * parts.chime(chord[2] + 5)
            continue
        note = chord[rng.integers(1, 3)] + 5
        for beat in _RHYTHMS[rng.integers(len(_RHYTHMS))]:
            at = start + (beat + 1) * _BEAT + rng.uniform(-0.02, 0.02)
            yield at, rng.uniform(0.3, 0.5) * parts.melody(note)
            step = int(rng.choice((-2, -1, -1, 1, 1, 2)))
            note += step if 1 <= note + step <= 8 else -step


def music(parts: Arrangement) -> Wave:
    """The whole loop. Notes and echoes that ring past its end are added to its start, to hide the seam."""
    rng = np.random.default_rng(_SEED)
    length = round(len(_CHORDS) * _BAR * RATE)
    line = mix(_notes(rng, parts))
    dry = line[:length].copy()
    dry[: len(line) - length] += line[length:]
    t = times(2.5)
    room = fade(band(rng.standard_normal(len(t)), 200, 2200) * np.exp(-t / 0.45), 0.04, 0.5)
    wet = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(room, length), length)
    return leveled(dry + parts.room * wet * dry.std() / wet.std(), parts.loudness)
