"""Plays scores through FluidSynth, one part at a time, and mixes the parts in a room."""

import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import mido
import numpy as np

from tools.sounds.score import INSTRUMENTS, KIT, LAYER_BARS, STRAIN_BARS, Fanfare, Note, Part, Theme
from tools.sounds.waves import RATE, Wave, band, fade, long_loudness, loudness, times

_SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
#: Seconds for the last note to die away, and then for its echo.
_RELEASE, _ECHO = 2.0, 1.8
_DRUM_CHANNEL, _PAN_CONTROL = 9, 10


def _midi(part: Part, notes: Sequence[Note], eighth: float, swing: float) -> mido.MidiFile:
    """A tick is a millisecond. No two notes are struck quite alike, and higher ones are a little stronger."""
    rng, channel = Random(part.instrument), 0 if part.pitched else _DRUM_CHANNEL
    middle = sum(note.pitch for note in notes) / len(notes)

    def tick(eighths: float) -> int:
        return round(1000 * eighth * (eighths + swing * (1 - abs(eighths % 2 - 1))))

    strokes = []
    for start, length, pitch, accent in notes:
        force = 80 + 20 * accent + 0.5 * (pitch - middle) * part.pitched + rng.uniform(-5, 5)
        strokes += [
            (tick(start) + rng.randrange(8), pitch, round(force)),
            (tick(start + length) - 12, pitch, 0),
        ]
    track = [
        mido.Message("program_change", channel=channel, program=INSTRUMENTS[part.instrument] % KIT),
        mido.Message(
            "control_change", channel=channel, control=_PAN_CONTROL, value=round(64 + 63 * part.pan)
        ),
    ]
    now = 0
    for at, pitch, force in sorted(strokes):
        track.append(mido.Message("note_on", channel=channel, note=pitch, velocity=force, time=at - now))
        now = at
    track.append(mido.MetaMessage("end_of_track", time=round(1000 * _RELEASE)))
    return mido.MidiFile(ticks_per_beat=500, tracks=[mido.MidiTrack(track)])


def _synthesize(midi: mido.MidiFile) -> Wave:
    if not (shutil.which("fluidsynth") and _SOUND_FONT.exists()):
        sys.exit("The music needs Debian's packages fluidsynth and fluid-soundfont-gm.")
    with TemporaryDirectory() as folder:
        score, played = Path(folder, "part.mid"), Path(folder, "part.raw")
        midi.save(score)
        options = f"-niq -R0 -C0 -r{RATE} -Traw -Ofloat -o synth.dynamic-sample-loading=1".split()
        subprocess.run(["fluidsynth", *options, "-F", played, _SOUND_FONT, score], check=True)
        return np.fromfile(played, np.float32).reshape(-1, 2).astype(np.float64)


def _in_room(dry: Wave, room: float) -> Wave:
    """Add an echo, and take out the rumble that only uses up headroom."""
    rng, t = np.random.default_rng(1), times(_ECHO)
    size, sides = 1 << len(dry).bit_length(), []
    hertz = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    for side in dry.T:
        echo = fade(band(rng.standard_normal(len(t)), 250, 4500) * np.exp(-t / 0.3), 0.04, 0.4)
        response = 1 + 0.5 * room * np.fft.rfft(echo / np.linalg.norm(echo), size)
        # A filter of this form rings only after a note, never before it.
        response /= (1 + 40 / (1j * hertz)) ** 2
        sides.append(np.fft.irfft(np.fft.rfft(side, size) * response)[: len(dry)])
    return np.column_stack(sides)


def _play(played: Mapping[Part, Sequence[Note]], eighth: float, swing: float, room: float) -> Wave:
    """Each part is set to its level by measuring it, as the font's instruments differ widely."""
    end = max(note.start + note.length for notes in played.values() for note in notes)
    total = np.zeros((round((end * eighth + _RELEASE + _ECHO) * RATE), 2))
    for part, notes in played.items():
        wave = _synthesize(_midi(part, notes, eighth, swing))[: len(total)]
        total[: len(wave)] += wave * 10 ** ((part.level - 26 - long_loudness(wave)) / 20)
    return _in_room(total, room)


def _loop(theme: Theme, played: Mapping[Part, Sequence[Note]], bars: int) -> Wave:
    """What rings past the end is added to the start, so the loop has no seam."""
    length = bars * round(theme.meter * theme.eighth * RATE)
    wave = _play(played, theme.eighth, theme.swing, theme.room)
    turns: Wave = np.pad(wave, ((0, -len(wave) % length), (0, 0))).reshape(-1, length, 2).sum(axis=0)
    return turns


def play_theme(theme: Theme) -> Wave:
    return _loop(theme, theme.notes(), len(theme.form) * STRAIN_BARS)


def play_layer(theme: Theme) -> Wave:
    return _loop(theme, theme.layer_notes(), LAYER_BARS)


def play_fanfare(fanfare: Fanfare) -> Wave:
    """It is cut short once it has nearly died away, as the game keeps every effect in memory."""
    wave = _play(fanfare.notes(), fanfare.eighth, 0, 0.3)
    heard = np.flatnonzero(np.abs(wave).max(axis=1) > 10 ** ((loudness(wave) - 24) / 20))
    return np.column_stack([fade(side, 0.001, 0.35) for side in wave[: heard[-1] + RATE // 10].T])
