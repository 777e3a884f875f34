"""Effects and music. With no audio device, all of it is silent."""

import sys
from collections.abc import Iterator
from random import Random

import pygame
from pygame._sdl2 import audio, sdl2

import assets
from scenes.ui.tween import clamp

#: The same effect twice within this many seconds would only add up to a louder one.
_CLOSEST = 0.045
#: The day's and the night's music have one score and this length, so either can take over at any moment.
MUSIC_SECONDS = 112
#: Seconds in which one of them dies away, and in which the other comes in.
_MUSIC_CHANGE = 0.4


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
        self._effects: dict[str, list[pygame.Sound]] = {}
        self._volume = 0.0
        self._clock = 0.0
        self._last_played: dict[str, float] = {}
        self._rng = Random()
        self._opened = False
        self._muted = False
        self._music_volume = 0.0
        #: Whether it is the night's music that plays, and where in the score it came in.
        self._night, self._came_in_at = False, 0.0
        #: How much of its volume the music has. It is below 1 only while the music changes.
        self._music_level = 1.0

    def open(self) -> None:
        """Open the audio device. That can be slow, so call it once the first frame is on the screen."""
        try:
            if _windows_has_no_speakers():
                return
            # Every file has one channel, and would take twice the memory with two.
            pygame.mixer.init(
                44100, channels=1, buffer=1024, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE
            )
        except pygame.error:
            return
        pygame.mixer.set_num_channels(16)
        self._opened = True

    def update(self, dt: float, night: bool) -> None:
        self._clock += dt
        if not (self._opened and self._music_volume):
            self._night = night
        elif night != self._night or self._music_level < 1:
            self._change_music(dt, night)

    def _change_music(self, dt: float, night: bool) -> None:
        self._music_level = clamp(self._music_level + (dt if night == self._night else -dt) / _MUSIC_CHANGE)
        pygame.mixer.music.set_volume(self._music_volume * self._music_level)
        if night != self._night and not self._music_level:
            self._night = night
            self._start_music((self._came_in_at + pygame.mixer.music.get_pos() / 1000) % MUSIC_SECONDS)

    def _start_music(self, at: float, fade_ms: int = 0) -> None:
        self._came_in_at = at
        pygame.mixer.music.load(assets.path("sounds", "music-night.ogg" if self._night else "music.ogg"))
        pygame.mixer.music.play(-1, at, fade_ms)
        if self._muted:
            pygame.mixer.music.pause()

    def set_muted(self, muted: bool) -> None:
        """Mute or unmute. Muting cuts the effects off, and pauses the music where it is."""
        if not self._opened or muted == self._muted:
            return
        self._muted = muted
        if muted:
            pygame.mixer.stop()
            pygame.mixer.music.pause()
        else:
            pygame.mixer.music.unpause()

    def set_volumes(self, effects: float, music: float) -> None:
        """Set both volumes, from 0 to 1. They are squared, so that equal steps sound about equal."""
        self._volume, self._music_volume = effects**2, music**2
        if not self._opened:
            return
        pygame.mixer.music.set_volume(self._music_volume * self._music_level)
        if not music:
            pygame.mixer.music.stop()
        elif not pygame.mixer.music.get_busy():
            self._start_music(0, fade_ms=1500)

    def _takes(self, name: str) -> list[pygame.Sound]:
        if name not in self._effects:
            files = sorted(assets.path("sounds").glob(f"{name}-*.ogg"))
            self._effects[name] = [pygame.Sound(file) for file in files]
        return self._effects[name]

    def load_ahead(self) -> Iterator[object]:
        """Load one effect on each step, so that none has to be loaded when it is played."""
        if self._opened and self._volume:
            for first_take in assets.path("sounds").glob("*-0.ogg"):
                yield self._takes(first_take.stem.removesuffix("-0"))

    def play(self, name: str, step: int | None = None) -> None:
        """Play one of the files `name-*.ogg`: a random one, or the `step`th of a rising series."""
        if self._muted or not (self._opened and self._volume):
            return
        if self._clock < self._last_played.get(name, -1) + _CLOSEST:
            return
        self._last_played[name] = self._clock
        takes = self._takes(name)
        if step is None:
            # The take just heard goes last, and is not picked again at once.
            takes.append(takes.pop(self._rng.randrange(max(1, len(takes) - 1))))
        take = takes[-1 if step is None else min(step, len(takes) - 1)]
        take.set_volume(self._volume)
        take.play()
