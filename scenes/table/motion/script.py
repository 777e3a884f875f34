"""What a script is, the sounds that are timed to it, and the gestures that several scripts share."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Vector2

from game.cards import Color
from game.host import animation
from scenes.table.motion.effects import Shout, Stamp, Wash
from scenes.table.motion.stage import Stage
from scenes.ui import theme

#: A script yields the seconds that it waits. It yields None after it opens a dialog, and Playback then
#: stops until the table is on top again.
Script = Iterator[float | None]


class Cue(NamedTuple):
    at: float
    name: str
    step: int | None
    #: The seat that it is heard from, or None for the middle of the table.
    seat: int | None


class Cues:
    """Sounds that wait for their moment. They use the stage's clock, so they speed up with the cards."""

    def __init__(self) -> None:
        self._clock = 0.0
        self._waiting: list[Cue] = []

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, name: str, delay: float = 0, step: int | None = None, seat: int | None = None) -> None:
        self._waiting.append(Cue(self._clock + delay, name, step, seat))

    def clear(self) -> None:
        self._waiting = []

    def update(self, dt: float) -> None:
        self._clock += dt

    def take_due(self) -> list[Cue]:
        due = [cue for cue in self._waiting if cue.at <= self._clock]
        self._waiting = [cue for cue in self._waiting if cue.at > self._clock]
        return due


def shout(
    stage: Stage, seat: int, word: str, color: theme.Rgb = theme.GOLD, ink: theme.Rgb = theme.DARK
) -> None:
    stage.effects.append(Shout(stage.layout.in_front_of(seat), word, color, ink, duration=animation.SHOUT))


def stamp(stage: Stage, seat: int, icon: str, color: theme.Rgb, delay: float = 0) -> None:
    stage.effects.append(Stamp(Vector2(stage.layout.spots[seat].portrait.center), icon, color, age=-delay))


def wash(stage: Stage, color: Color | None, at: Vector2 | None = None) -> None:
    """Spread a color from the discards, or from `at`."""
    if color:
        stage.effects.append(
            Wash(at or Vector2(stage.layout.discard[:2]), color, theme.SUITS[color], duration=0.7)
        )
