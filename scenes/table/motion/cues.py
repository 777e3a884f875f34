"""Sounds timed to the motion. They use the stage's clock, so they speed up whenever the cards do."""

from typing import NamedTuple


class Cue(NamedTuple):
    at: float
    name: str
    step: int | None


class Cues:
    def __init__(self) -> None:
        self._clock = 0.0
        self._waiting: list[Cue] = []

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, name: str, delay: float = 0, step: int | None = None) -> None:
        self._waiting.append(Cue(self._clock + delay, name, step))

    def clear(self) -> None:
        self._waiting = []

    def update(self, dt: float) -> None:
        self._clock += dt

    def take_due(self) -> list[Cue]:
        due = [cue for cue in self._waiting if cue.at <= self._clock]
        self._waiting = [cue for cue in self._waiting if cue.at > self._clock]
        return due
