"""The Connection to a host in the same process."""

from collections.abc import Callable

from msgspec.structs import replace

from game.host.connection import Attention
from game.host.host import Host
from game.host.updates import Update
from game.host.viewpoint import Viewpoint
from game.moves import Move
from game.records.record import Record

#: The bots think about this many moves in the time of one frame.
_SKIPPED_PER_FRAME = 6


class LocalConnection:
    """Joins a table to a Host. All of the session's people sit at this one screen."""

    def __init__(
        self,
        host: Host,
        open_cards: bool = False,
        limit_attention: Callable[[Attention], Attention] = lambda attention: attention,
        skips_ahead: bool = True,
    ) -> None:
        """Connect to `host`. `limit_attention` lets a lesson hold the host back for longer.

        Lessons and puzzles turn `skips_ahead` off, as their rivals' moves are there to be watched.
        """
        self.host = host
        self._limit_attention = limit_attention
        self._viewpoint = Viewpoint(host, host.session.people, open_cards, skips_ahead)
        self._waiting: list[Update] = []
        self._skipping = False
        self._post(self._viewpoint.opening())
        host.listeners.append(lambda events: self._post(self._viewpoint.after(events)))

    def _post(self, update: Update) -> None:
        self._latest = update
        self._waiting.append(update)

    @property
    def has_news(self) -> bool:
        return bool(self._waiting)

    def receive(self) -> list[Update]:
        updates, self._waiting = self._waiting, []
        return updates

    def send(self, move: Move) -> None:
        self.host.submit(move)

    def advance(self, seconds: float, attention: Attention) -> None:
        host = self.host
        if self._skipping:
            self._skipping = host.skip(_SKIPPED_PER_FRAME)
            return
        host.advance(seconds, self._limit_attention(attention))
        if (host.rings, host.session.kind) != (self._latest.rings, self._latest.kind):
            self._post(
                replace(
                    self._latest,
                    events=(),
                    private_events=(),
                    skipped=False,
                    rings=host.rings,
                    host_busy=host.busy,
                    may_skip=self._viewpoint.may_skip,
                    kind=host.session.kind,
                )
            )

    def show_hand(self, seat: int | None) -> None:
        self._post(self._viewpoint.show_hand(seat))

    def skip(self) -> None:
        self._skipping = self._viewpoint.may_skip

    def next_round(self) -> None:
        self._skipping = False
        self.host.next_round()
        self._post(self._viewpoint.opening())

    def pause(self) -> None:
        self.host.save_windows()

    def note_hint(self) -> None:
        self.host.session.note_hint()

    def concede(self, seat: int) -> None:
        self.host.concede(seat)

    def record(self) -> Record | None:
        return self.host.session.shareable_record()
