"""All that a table can ask of a host, whether that is in this process or elsewhere."""

from typing import Protocol

from msgspec import Struct

from game.host.updates import Update
from game.moves import Move
from game.records.record import Record


class Attention(Struct, frozen=True):
    """What the player has been shown so far. A local host waits for the player to catch up."""

    #: The seats whose rings the player can see now. Only those catch windows run down.
    rings: frozenset[int]
    #: Whether every move so far has been shown and spoken.
    caught_up: bool


class Connection(Protocol):
    @property
    def has_news(self) -> bool:
        """Whether `receive` may have something, even if the host was not busy in the latest Update."""

    def receive(self) -> list[Update]:
        """Return the Updates since the last call. One is waiting at the start of each round."""

    def send(self, move: Move) -> None:
        """Make one of the moves that the latest Update offers. A distant host answers in a later Update."""

    def advance(self, seconds: float, attention: Attention) -> None:
        """Let time pass. A paused table does not call this."""

    def show_hand(self, seat: int | None) -> None:
        """Show the awaited person's hand on a shared screen, or with None hide it again."""

    def skip(self) -> None:
        """Skip to the next decision or the round's result, if the latest Update offers that."""

    def pause(self) -> None:
        """Tell the host that the player has stopped watching, and may not come back."""


class MatchConnection(Connection, Protocol):
    """What the screens around the table also need, at a match that runs on this computer."""

    def next_round(self) -> None:
        """Go on from a round's result."""

    def note_hint(self) -> None:
        """Record that the player has been given a hint."""

    def concede(self, seat: int) -> None:
        """Give the match up, for one of the people at this screen."""

    def record(self) -> Record | None:
        """Return the finished rounds, with nothing that gives a later one away, if there are any."""
