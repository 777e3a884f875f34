"""Arithmetic on signals. One in stereo has a column for each side."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from scenes.ui.sound import RATE as RATE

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


def stereo(wave: Wave) -> Wave:
    return wave if wave.ndim == 2 else np.column_stack([wave, wave])


def _moments(wave: Wave) -> Wave:
    """Return the power that the ear hears in each 0.4 s, weighted much as in ITU-R BS.1770."""
    step = RATE // 10
    blocks = np.pad(stereo(wave), ((0, -len(wave) % step), (0, 0))).reshape(-1, step, 2)
    hertz = np.fft.rfftfreq(step, 1 / RATE)
    shelf = (1 + 2.51 * (hertz / 1682) ** 4) / (1 + (hertz / 1682) ** 4)
    weights = 0.853 * shelf * (hertz**2 / (hertz**2 + 38**2)) ** 2
    powers = (np.abs(np.fft.rfft(blocks, axis=1)) ** 2).sum(axis=2) @ weights * 2 / step**2
    return np.convolve(powers, np.full(4, 0.25))


def loudness(wave: Wave) -> float:
    """Return the loudest moment, in LUFS."""
    return float(10 * np.log10(_moments(wave).max()))


def long_loudness(wave: Wave) -> float:
    """Return the loudness of the whole in LUFS, leaving out its pauses."""
    moments = _moments(wave)
    heard = moments[moments > moments.max() / 1e4]
    return float(10 * np.log10(heard[heard > heard.mean() / 10].mean()))


def share_above(wave: Wave, lowest: float) -> float:
    """Return the share of the energy that lies above a frequency."""
    power = (np.abs(np.fft.rfft(stereo(wave), axis=0)) ** 2).sum(axis=1)
    return float(power[np.fft.rfftfreq(len(wave), 1 / RATE) > lowest].sum() / power.sum())


def peaks(wave: Wave, step: int) -> Wave:
    """Return the highest sample in each `step` of them."""
    heights = np.abs(stereo(wave)).max(axis=1)
    highest: Wave = np.pad(heights, (0, -len(heights) % step)).reshape(-1, step).max(axis=1)
    return highest


def limited(wave: Wave, ceiling: float) -> Wave:
    """Turn the wave down smoothly around each peak over the ceiling. Its end counts as next to its start."""
    step, reach = 32, range(-8, 9)
    allowed = ceiling / np.maximum(peaks(wave, step), ceiling)
    held = np.min([np.roll(allowed, shift) for shift in reach], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in reach], axis=0)
    gain = np.interp(np.arange(len(wave)) / step - 0.5, np.arange(len(smooth)), smooth)
    quieter: Wave = (wave.T * gain).T
    return quieter


def leveled(wave: Wave, lufs: float, ceiling: float, meter: Callable[[Wave], float] = loudness) -> Wave:
    """Bring the wave to a loudness under a ceiling. Limiting takes some loudness away, hence the repeats."""
    for _ in range(3):
        wave = limited(wave * 10 ** ((lufs - meter(wave)) / 20), ceiling)
    return wave
