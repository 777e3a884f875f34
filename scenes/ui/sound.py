"""Effects and music. With no audio device, all of it is silent."""

import json
import sys
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import pygame
from pygame._sdl2 import audio, sdl2

import assets
from scenes.ui.music import Ambience, Music

#: The rate of the files and of the mixer. At 44,100 the effects would take 3 MiB more memory.
RATE = 32000
#: `peaks.json` gives the highest sample of each take, in percent, for every step of this many seconds.
PEAK_STEP = 0.05
#: All that plays at once is turned down so that it cannot add up to more than this.
_CEILING = 0.78
#: Seconds in which the volume comes back after that.
_RECOVERY = 0.5
#: The same effect twice within this many seconds would only add up to a louder one.
_CLOSEST = 0.045
#: How much an effect at one edge of the table loses in the other ear.
_WIDTH = 0.65
#: These are long and rare, so they are loaded only when they are played.
_ENDINGS = ("finale", "all_stars")
#: The music ducks under these.
_BIG = (
    *("six", "ten", "avalanche", "knockout", "nightfall", "daybreak", "decider"),
    *("triumph", "round", "win", "loss", "star", "reward", *_ENDINGS),
)


class _Take(NamedTuple):
    sound: pygame.Sound
    peaks: list[int]


class _Playing(NamedTuple):
    name: str
    take: _Take
    since: float


def _windows_has_no_speakers() -> bool:
    """Check for Windows with no audio device, where SDL would keep trying for eight seconds."""
    if sys.platform != "win32":
        return False
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return not audio.get_audio_device_names()
    except sdl2.error:
        return True
    finally:
        # The mixer opens no device if it finds SDL's audio already started.
        pygame.mixer.quit()


class Sound:
    def __init__(self) -> None:
        self._effects: dict[str, list[_Take]] = {}
        self._peaks: dict[str, list[int]] = {}
        self._volume = 0.0
        self._clock = 0.0
        self._playing: list[_Playing] = []
        self._rng = Random()
        self._muted = False
        #: It is None until a device is open.
        self._music: Music | None = None
        #: The share of their volumes that the effects and the music have, to stay under the ceiling.
        self._share = 1.0

    def open(self) -> None:
        """Open the audio device. That can be slow, so call it once the first frame is on the screen."""
        try:
            if _windows_has_no_speakers():
                return
            # At any other rate, a theme and its layer would be resampled apart and drift out of time.
            pygame.mixer.init(RATE, channels=2, buffer=1024, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(24)
        self._peaks = json.loads(assets.path("sounds", "peaks.json").read_bytes())
        self._music = Music()

    def update(self, dt: float, mood: Ambience, speaking: bool) -> None:
        self._clock += dt
        if not (self._music and pygame.mixer.get_init()) or self._muted:
            return
        self._playing = [
            each
            for each in self._playing
            if self._clock - each.since < (len(each.take.peaks) + 1) * PEAK_STEP
        ]
        self._music.update(dt, mood, speaking or any(each.name in _BIG for each in self._playing))
        self._share = min(1, self._share + dt / _RECOVERY)
        self._apply_volumes(self._music)

    def _apply_volumes(self, music: Music) -> None:
        """SDL's mixer only clips, so turn everything down just before it could."""
        highest = music.peak
        for _name, take, since in self._playing:
            # The mixer may be a little behind the game's clock, and the next frame may be late.
            step = int((self._clock - since) / PEAK_STEP)
            highest += self._volume * max(take.peaks[max(0, step - 1) : step + 3], default=0) / 100
        self._share = min(self._share, _CEILING / max(highest, _CEILING))
        music.apply_volume(self._share)
        for each in self._playing:
            each.take.sound.set_volume(self._volume * self._share)

    def set_muted(self, muted: bool) -> None:
        """Mute or unmute. Muting cuts the effects off, and pauses the music where it is."""
        if not self._music or muted == self._muted:
            return
        self._muted = muted
        self._music.pause(muted)
        while self._playing:
            self._playing.pop().take.sound.stop()

    def set_volumes(self, effects: float, music: float) -> None:
        """Set both volumes, from 0 to 1. They follow a curve, so that equal steps sound about equal."""
        self._volume = effects**1.25
        if self._music:
            self._music.volume = music**1.5

    def _takes(self, name: str) -> list[_Take]:
        if name not in self._effects:
            files = sorted(assets.path("sounds").glob(f"{name}-*.ogg"))
            self._effects[name] = [_Take(pygame.Sound(file), self._peaks[file.stem]) for file in files]
        return self._effects[name]

    def load_ahead(self) -> Iterator[object]:
        """Load one effect on each step, so that none has to be loaded when it is played."""
        if self._music and self._volume:
            for first_take in assets.path("sounds").glob("*-0.ogg"):
                if (name := first_take.stem.removesuffix("-0")) not in _ENDINGS:
                    yield self._takes(name)

    def play(self, name: str, step: int | None = None, side: float = 0) -> None:
        """Play one of the files `name-*.ogg`: a random one, or the `step`th of a rising series.

        `side` places it, from -1 on the left to 1 on the right.
        """
        if self._muted or not (self._music and self._volume):
            return
        if any(each.name == name and self._clock < each.since + _CLOSEST for each in self._playing):
            return
        takes = self._takes(name)
        if step is None:
            # The take just heard goes last, and is not picked again at once.
            takes.append(takes.pop(self._rng.randrange(max(1, len(takes) - 1))))
        take = takes[-1 if step is None else min(step, len(takes) - 1)]
        self._playing.append(_Playing(name, take, self._clock))
        self._apply_volumes(self._music)
        if channel := take.sound.play():
            channel.set_volume(1 - _WIDTH * max(0, side), 1 - _WIDTH * max(0, -side))
