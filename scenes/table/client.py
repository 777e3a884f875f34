"""The table's end of a Connection."""

from collections.abc import Callable

from game.host.connection import Attention, Connection
from game.host.updates import Update
from game.moves import Move
from game.view import View


class Client:
    """Keeps the latest Update, which may be ahead of what the table has shown so far."""

    def __init__(self, connection: Connection, received: Callable[[Update, Update], None]) -> None:
        """Take the opening Update. `received(update, before)` is called for each later one."""
        self.connection = connection
        self.latest = connection.receive()[-1]
        self._received = received

    @property
    def view(self) -> View:
        return self.latest.view

    def send(self, move: Move) -> None:
        self.connection.send(move)
        self._receive()

    def advance(self, seconds: float, attention: Attention) -> None:
        self.connection.advance(seconds, attention)
        self._receive()

    def listen(self) -> None:
        """Take what has come from a distant host, with no time passing."""
        if self.connection.has_news:
            self._receive()

    def show_hand(self, seat: int | None) -> None:
        self.connection.show_hand(seat)
        self._receive()

    def rings_on(self, shown: View) -> dict[int, float]:
        """Return the share left of each ring, for the seats that the table already shows as exposed."""
        return {ring.seat: ring.share_left for ring in self.latest.rings if ring.seat in shown.exposed}

    def _receive(self) -> None:
        for update in self.connection.receive():
            before, self.latest = self.latest, update
            self._received(update, before)
