"""Writes every sound to `assets/sounds/`, and the effects again to `assets/web/sounds/` for the page."""

from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

import assets
from tools.sounds.effects import effects
from tools.sounds.music import DAY, NIGHT, music
from tools.sounds.waves import RATE, Wave

#: Silence round an effect, in samples, in which the codec's ringing dies away.
_MARGINS = (128, 512)


def _write(target: Path, wave: Wave) -> None:
    encoded = BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, 1, format="OGG", compression_level=0.6) as file:
        # libsndfile overflows its stack on a long block.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    encoded.seek(0)
    # Each Ogg stream gets a random serial number, so a sound that is the same is left alone.
    if not (target.exists() and np.array_equal(soundfile.read(target)[0], soundfile.read(encoded)[0])):
        target.write_bytes(encoded.getvalue())


def _write_for_page(waves: dict[str, Wave]) -> None:
    """Write MP3 files, because Safari decodes Ogg only from 18.4."""
    folder = assets.path("web", "sounds")
    folder.mkdir(exist_ok=True)
    for file in folder.iterdir():
        file.unlink()
    for name, wave in waves.items():
        soundfile.write((folder / name).with_suffix(".mp3"), wave, RATE, compression_level=0.6)


def main() -> None:
    folder = assets.path("sounds")
    folder.mkdir(exist_ok=True)
    files: dict[str, Wave] = {}
    for name, takes in effects().items():
        files |= {f"{name}-{index}.ogg": np.pad(take, _MARGINS) for index, take in enumerate(takes)}
    _write_for_page(files)
    files |= {"music.ogg": music(DAY), "music-night.ogg": music(NIGHT)}
    for name, wave in files.items():
        _write(folder / name, wave)
    for file in folder.glob("*.ogg"):
        if file.name not in files:
            file.unlink()
    size = sum((folder / name).stat().st_size for name in files)
    print(f"Wrote {len(files)} files, {size // 1000} KB, to {folder}")


if __name__ == "__main__":
    main()
