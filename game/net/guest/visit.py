"""A window's stay at a networked table, its own or another's. It is the Connection of the table scene."""

import math
from collections.abc import Callable
from time import monotonic

from msgspec.structs import replace

from game.host import starting
from game.host.connection import Attention
from game.host.updates import Ring, Update
from game.moves import SHOUTS, Move
from game.net.codes import Link
from game.net.guest.feed import Feed
from game.net.guest.remembered import remember
from game.net.hosting.thread import HostedTable
from game.net.line import Ended, Line, Reachable, Refused, Seated
from game.net.protocol import MakeMove, Request, Speak, State
from game.records.identity import counts
from game.records.record import Record
from game.store import Store
from game.wording.language import Language
from game.wording.network import refusal_message, trouble_message


class Visit:
    def __init__(
        self,
        line: Line,
        store: Store,
        links: list[Link],
        language: Callable[[], Language],
        remembers_seat: bool = False,
    ) -> None:
        """`links` lead to the table, the likeliest first."""
        self.links = links
        #: The table, if this window hosts it.
        self.hosted = line if isinstance(line, HostedTable) else None
        self.online = True
        #: Why the visit is over, once it is.
        self.ended = ""
        #: The refusals of requests other than moves, until a screen has shown them.
        self.refusals: list[str] = []
        #: Each is called when the visit ends.
        self.on_close: list[Callable[[], None]] = [line.close]
        self._line, self._store, self._language = line, store, language
        self._remembers_seat = remembers_seat
        self._spoken = ""
        self._state: State | None = None
        self._state_time = 0.0
        self._feed = Feed()
        #: The Update that the table got last, and what has changed about it here since.
        self._latest: Update | None = None
        self._rings: tuple[Ring, ...] = ()
        self._refusal = ""
        self._on_their_way: set[Move] = set()
        self._record: Record | None = None

    @property
    def arrived(self) -> bool:
        return self._state is not None

    @property
    def state(self) -> State:
        """The newest, which may be ahead of the table's latest Update."""
        assert self._state
        return self._state

    @property
    def has_mail(self) -> bool:
        """Whether `poll` would find anything."""
        return bool(self._line.news)

    @property
    def has_news(self) -> bool:
        return self.has_mail or self._feed.has_news or bool(self._refusal)

    @property
    def moved_on(self) -> bool:
        """Whether a new table has to be opened, as for the next round."""
        return self._feed.moved_on

    @property
    def seconds_left(self) -> int | None:
        """What the turn timer shows, if it is running."""
        timer = self.state.timer
        return max(0, math.ceil(timer.seconds_left - (monotonic() - self._state_time))) if timer else None

    def poll(self) -> None:
        while self._line.news:
            match self._line.news.popleft():
                case State() as state:
                    self._take(state)
                case Refused(MakeMove(), message):
                    self._on_their_way.clear()
                    self._refuse(message)
                case Refused(_, message):
                    self.refusals = [message]
                case Seated(token) if self._remembers_seat:
                    remember(self._store, link=str(self.links[0]), token=token)
                case Reachable(online):
                    self.online = online
                case Ended(message):
                    self.ended = message
                case Exception() as bug:
                    raise bug
        if self._state and self._state.language != self._language().code != self._spoken:
            self._spoken = self._language().code
            self.ask(Speak(self._spoken))

    def _take(self, state: State) -> None:
        self._state, self._state_time, self.online = state, monotonic(), True
        self._feed.add(state)
        if state.record and state.update and state.record != self._record:
            self._record = state.record
            if not self.hosted and state.seat is not None:
                starting.keep_copy(
                    self._store, state.record, "counted" if counts(state.update.kind) else "practice"
                )

    def ask(self, request: Request) -> None:
        self._line.send(request)

    def start_over(self) -> None:
        """Call this before a table is made."""
        self._feed.start_over(self.state)
        self._on_their_way.clear()
        self._latest, self._refusal = None, ""

    def close(self) -> None:
        while self.on_close:
            self.on_close.pop()()

    def receive(self) -> list[Update]:
        self.poll()
        updates = self._feed.take()
        if any(update.events for update in updates):
            self._on_their_way.clear()
        if updates:
            self._latest = updates[-1] = replace(updates[-1], host_busy=bool(updates[-1].rings))
            self._rings = self._latest.rings
        if self._latest and (self._refusal or self._rings != self._latest.rings):
            unchanged = replace(self._latest, events=(), reaction=None)
            self._latest = replace(
                unchanged, rings=self._rings, host_busy=bool(self._rings), refusal=self._refusal
            )
            updates.append(self._latest)
        self._refusal = ""
        return updates

    def _refuse(self, message: str) -> None:
        self._refusal = message or refusal_message(self._language(), "illegal")

    def send(self, move: Move) -> None:
        if not self.online or not self._feed.given:
            self._refuse(trouble_message(self._language(), "offline"))
        elif move in self._on_their_way:
            return
        elif move.action not in SHOUTS and any(other.action not in SHOUTS for other in self._on_their_way):
            self._refuse(trouble_message(self._language(), "on_its_way"))
        else:
            self._on_their_way.add(move)
            self.ask(MakeMove(str(move), self._feed.given.step))

    def advance(self, seconds: float, attention: Attention) -> None:
        """The host tells when a ring begins and ends. In between, it runs down here."""
        rings = (replace(ring, share_left=ring.share_left - seconds / ring.length) for ring in self._rings)
        self._rings = tuple(ring for ring in rings if ring.share_left > 0)

    def show_hand(self, seat: int | None) -> None:
        """Nobody shares this screen."""

    def pause(self) -> None:
        """A guest cannot hold the table still."""
