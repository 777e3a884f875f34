"""The lessons and the puzzles, as their files have them. Texts stay in English until they are shown."""

from functools import cache

from msgspec import Struct, toml

import assets
from game.moves import Move
from game.records.record import Record
from game.rules import DeckName, parse_rules


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    prompt: str
    #: The moves that complete the step. One that leaves out its color stands for that move with any color.
    goal: tuple[str, ...]
    #: The moves that the rivals make before the step.
    rivals: tuple[str, ...] = ()

    def met_by(self, move: Move) -> bool:
        return any(f"{move} ".startswith(f"{goal} ") for goal in self.goal)


class Exercise(Struct, frozen=True, forbid_unknown_fields=True):
    #: The name under which the settings remember that it was completed.
    id: str
    title: str
    record: Record

    @property
    def deck(self) -> DeckName:
        return parse_rules(self.record.rules).deck


class Lesson(Exercise, frozen=True):
    moral: str
    steps: tuple[Step, ...]


class Puzzle(Exercise, frozen=True):
    pass


def _files(folder: str) -> list[bytes]:
    return [path.read_bytes() for path in sorted(assets.path(folder).glob("*.toml"))]


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(toml.decode(data, type=Lesson) for data in _files("lessons"))


@cache
def puzzles() -> tuple[Puzzle, ...]:
    return tuple(toml.decode(data, type=Puzzle) for data in _files("puzzles"))


def texts(exercise: Exercise) -> list[str]:
    """Return every text of the exercise that needs a translation."""
    if isinstance(exercise, Lesson):
        return [exercise.title, *(step.prompt for step in exercise.steps), exercise.moral]
    return [exercise.title]
