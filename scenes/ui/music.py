"""Plays one theme at a time, with the layer that joins it while somebody is down to one card."""

from typing import NamedTuple

import pygame

import assets
from scenes.ui.tween import clamp

#: The places that have a theme of their own. All others have the menu's.
_PLACES = ("garden", "harbor", "bazaar", "observatory", "volcano", "summit")
#: Every theme has this many strains, and each lasts as long as its layer played this many times.
STRAINS, LAYERS_IN_STRAIN = 6, 4
#: No sample of a theme or of a layer is higher than this.
THEME_PEAK, LAYER_PEAK = 0.38, 0.26
#: The share of its volume that the music keeps under a big effect or speech.
_DUCKED = 0.3
#: The seconds that each change takes.
_FADE, _LAYER_IN, _LAYER_OUT, _DUCK, _RECOVER = 0.4, 0.5, 1.2, 0.1, 1.0


class Ambience(NamedTuple):
    """What the music follows."""

    place: str = ""
    night: bool = False
    down_to_one: bool = False

    @property
    def theme(self) -> str:
        return "night" if self.night else self.place if self.place in _PLACES else "menu"


class Music:
    """The theme is streamed. Its layer starts with it and loops unheard, so that it is always in time."""

    def __init__(self) -> None:
        pygame.mixer.set_reserved(1)
        self._channel = pygame.Channel(0)
        self.volume = 0.0
        self._theme = ""
        #: The theme that comes next, with its layer, once that is loaded.
        self._next: tuple[str, pygame.Sound] | None = None
        #: The strain at which each theme goes on, so that a Flip does not bring the same bars every time.
        self._strains: dict[str, int] = {}
        self._strain_seconds = 0.0
        #: Each runs from 0 to 1.
        self._faded_in = self._layer = self._ducked = 0.0
        self._applied: tuple[float, float] | None = None

    @property
    def _gain(self) -> float:
        return self.volume * self._faded_in * (1 - self._ducked * (1 - _DUCKED))

    @property
    def peak(self) -> float:
        """The highest that a sample of the music can be just now."""
        return self._gain * (THEME_PEAK + self._layer * LAYER_PEAK)

    def update(self, dt: float, mood: Ambience, duck: bool) -> None:
        wanted = mood.theme if self.volume else ""
        self._faded_in = clamp(self._faded_in + (dt if wanted == self._theme else -dt) / _FADE)
        self._layer = clamp(self._layer + (dt / _LAYER_IN if mood.down_to_one else -dt / _LAYER_OUT))
        self._ducked = clamp(self._ducked + (dt / _DUCK if duck else -dt / _RECOVER))
        if wanted == self._theme or (self._faded_in and self._theme and wanted):
            return
        self._faded_in = 0
        if not wanted:
            self._stop()
        elif self._next and self._next[0] == wanted:
            self._stop()
            self._start(*self._next)
        else:
            # The layer is loaded in one frame and the theme in the next, so that neither is a long one.
            self._next = wanted, pygame.Sound(assets.path("sounds", "music", f"{wanted}-layer.ogg"))

    def apply_volume(self, share: float) -> None:
        """Tell the mixer the volume, of which the effects may leave only a share."""
        volumes = share * self._gain, share * self._gain * self._layer
        # Each call waits for the mixer's thread, so most frames make none.
        if volumes != self._applied:
            self._applied = volumes
            pygame.mixer.music.set_volume(volumes[0])
            self._channel.set_volume(volumes[1])

    def _stop(self) -> None:
        if self._theme:
            played = max(0, pygame.mixer.music.get_pos()) / 1000 / self._strain_seconds
            self._strains[self._theme] = (self._strains[self._theme] + round(played)) % STRAINS
        pygame.mixer.music.stop()
        self._channel.stop()
        self._theme = ""

    def _start(self, theme: str, layer: pygame.Sound) -> None:
        self._theme, self._next = theme, None
        self._strain_seconds = layer.get_length() * LAYERS_IN_STRAIN
        pygame.mixer.music.load(assets.path("sounds", "music", f"{theme}.ogg"))
        self.apply_volume(0)
        pygame.mixer.music.play(-1, self._strains.setdefault(theme, 0) * self._strain_seconds)
        self._channel.play(layer, -1)

    def pause(self, paused: bool) -> None:
        if paused:
            pygame.mixer.music.pause()
            self._channel.pause()
        else:
            pygame.mixer.music.unpause()
            self._channel.unpause()
