"""The moves that the player has just skipped, kept until the next move so that they can be told."""

from dataclasses import dataclass

from game.events import Event

#: Seconds after a skip in which the bots wait, so that the player can take in the new position.
_TAKING_IN = 1.0


@dataclass(eq=False)
class SkippedMoves:
    events: tuple[Event, ...] = ()
    #: Seconds since the last of them.
    age: float = 0

    @property
    def fresh(self) -> bool:
        return self.age < _TAKING_IN
