"""Arithmetic on mono signals."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Wave = NDArray[np.float64]


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def rise(share: Wave) -> Wave:
    """A smooth ramp from 0 to 1."""
    return np.sin(np.clip(share, 0, 1) * np.pi / 2) ** 2


def fade(wave: Wave, attack: float, release: float) -> Wave:
    t = times(len(wave) / RATE)
    return wave * rise(t / attack) * rise(t[::-1] / release)


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Add up waves, each from its own start in seconds."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep what lies between two frequencies, with soft slopes."""
    hertz = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    gain = ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def loudness(wave: Wave) -> float:
    """The loudest tenth of a second in dB of full scale, ignoring bass that small speakers lose."""
    window = RATE // 10
    energy = np.cumsum(band(np.pad(wave, window), 150, 12000) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def leveled(wave: Wave, decibels: float) -> Wave:
    return wave * float(10 ** ((decibels - loudness(wave)) / 20))
