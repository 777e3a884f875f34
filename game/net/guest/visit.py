"""A window's stay at a networked table, its own or another's. It is the Connection of the table scene."""

import math
from collections.abc import Callable
from time import monotonic

from msgspec.structs import replace

from game.events import Exposed
from game.host import starting
from game.host.connection import Attention
from game.host.timings import LEAST_GRACE
from game.host.updates import Ring, Update
from game.moves import SHOUTS, Action, Move
from game.net.codes import Link
from game.net.guest.feed import Feed
from game.net.guest.outbox import Outbox
from game.net.guest.remembered import remember
from game.net.hosting.thread import HostedTable
from game.net.line import Ended, Line, Reachable, Refused, Seated
from game.net.protocol import MakeMove, Request, Skip, Speak, State
from game.records.identity import Kind, counts
from game.records.record import Player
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
        seated_as: Player | None = None,
    ) -> None:
        """`links` lead to the table, the likeliest first.

        With `seated_as`, the seat is remembered, and each finished match is kept for that player's profile.
        """
        self.links = links
        #: The table, if this window hosts it.
        self.hosted = line if isinstance(line, HostedTable) else None
        self.online = True
        #: Why the visit is over, once it is.
        self.ended = ""
        #: The last refusal of a request other than a move, until a screen has shown it.
        self._untold = ""
        #: Each is called when the visit ends.
        self.on_close: list[Callable[[], None]] = [line.close, self._keep_unread_copies]
        self._line, self._store, self._language = line, store, language
        self._seated_as = seated_as
        #: The language that the host was last asked to speak.
        self._spoken = ""
        self._state: State | None = None
        self._state_time = 0.0
        self._feed = Feed()
        #: The Update that the table got last, and what has changed about it here since.
        self._latest: Update | None = None
        #: Those that have run out here stay, until the host too says that they are over.
        self._rings: tuple[Ring, ...] = ()
        self._refusal = ""
        self._outbox = Outbox()
        #: The refused moves, until the states that came before each refusal have been read.
        self._refused: list[tuple[MakeMove, str]] = []
        #: A call for a jump that is still on its way. It would be refused if it arrived first.
        self._held_call: Move | None = None
        #: The deal that ended the last match of which a copy was kept.
        self._kept_deal: int | None = None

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
        return bool(self._line.news) or self._has_new_language

    @property
    def _has_new_language(self) -> bool:
        return bool(self._state and self._state.language != self._language().code != self._spoken)

    @property
    def has_news(self) -> bool:
        return self.has_mail or self._feed.has_news or bool(self._refused) or self._outbox.overdue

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
        # What comes meanwhile has to wait, or a flood of states would never let the frame end.
        for _ in range(len(self._line.news)):
            match self._line.news.popleft():
                case State() as state:
                    self._take(state)
                case Refused(MakeMove() as request, message):
                    self._refused.append((request, message))
                case Refused(Speak()):
                    pass
                case Refused(_, message):
                    self._untold = message
                case Seated(token) if self._seated_as:
                    remember(
                        self._store, link=str(self.links[0]), seated_as=self._seated_as.name, token=token
                    )
                case Reachable(online):
                    # A change of language may have been lost with the connection.
                    self.online, self._spoken = online, "" if online else self._spoken
                case Ended(message):
                    self.ended = message
                case Exception() as bug:
                    raise bug
        if self._has_new_language:
            self._spoken = self._language().code
            self.ask(Speak(self._spoken))

    def _take(self, state: State) -> None:
        self._state, self._state_time, self.online = state, monotonic(), True
        self._feed.add(state)
        self._keep_copy(state)

    def _keep_copy(self, state: State) -> None:
        if self._seated_as is None or state.seat is None or state.deal == self._kept_deal:
            return
        if state.record and state.update:
            self._kept_deal = state.deal
            kind: Kind = "counted" if counts(state.update.kind) else "practice"
            starting.keep_copy(self._store, state.record, kind, state.seat, self._seated_as.profile)

    def _keep_unread_copies(self) -> None:
        """The match may have ended behind the dialog from which the player leaves."""
        for news in self._line.news.copy():
            if isinstance(news, State):
                self._keep_copy(news)

    def tell_refusal(self, tell: Callable[[str], None]) -> None:
        if self._untold:
            tell(self._untold)
            self._untold = ""

    def ask(self, request: Request) -> None:
        self._line.send(request)

    def start_over(self) -> None:
        """Call this before a table is made."""
        self._feed.start_over(self.state)
        self._outbox.clear()
        self._latest, self._refusal, self._rings, self._held_call = None, "", (), None

    def close(self) -> None:
        while self.on_close:
            self.on_close.pop()()

    def receive(self) -> list[Update]:
        # A new table opens with the state for which it was chosen.
        if self._latest:
            self.poll()
        updates = self._feed.take()
        for update in updates:
            self._outbox.notice(update)
            self._rings = tuple(self._continued(ring, update) for ring in update.rings)
        self._give_up_moves()
        rings = tuple(ring for ring in self._rings if ring.share_left > 0)
        shouts = self._shouts()
        if updates:
            updates[-1] = replace(updates[-1], rings=rings, host_busy=bool(rings), shouts=shouts)
            self._latest = updates[-1]
        if self._latest and (self._refusal or (rings, shouts) != (self._latest.rings, self._latest.shouts)):
            unchanged = replace(self._latest, events=(), skipped=False, reaction=None, refusal=self._refusal)
            self._latest = replace(unchanged, rings=rings, host_busy=bool(rings), shouts=shouts)
            updates.append(self._latest)
        self._refusal = ""
        if self._held_call and not self._outbox.has_card:
            call, self._held_call = self._held_call, None
            if call in shouts:
                self.send(call)
        return updates

    def _shouts(self) -> tuple[Move, ...]:
        """The host's, and the call that follows a jump with the last card but one."""
        update = self._feed.given and self._feed.given.update
        if not update:
            return ()
        view = update.view
        jumping = self._outbox.has_card and view.turn != view.seat and len(view.hand) == 2
        return (*update.shouts, Move(view.seat, Action.UNO)) if jumping else update.shouts

    def _continued(self, ring: Ring, update: Update) -> Ring:
        """A late state does not wind a ring back. A larger gap means that the host has held it still."""
        ours = next((known for known in self._rings if known.seat == ring.seat), ring)
        goes_on = Exposed(ring.seat) not in update.events and 0 < ours.elapsed - ring.elapsed < LEAST_GRACE
        return ours if goes_on else ring

    def _give_up_moves(self) -> None:
        refused, self._refused = self._refused, []
        for request, message in refused:
            if self._outbox.give_up(request):
                self._refuse(message)
        if (self._outbox.overdue or not self.online) and self._outbox.clear():
            self._refuse(trouble_message(self._language(), "offline"))

    def _refuse(self, message: str) -> None:
        self._refusal = message or refusal_message(self._language(), "illegal")

    def send(self, move: Move) -> None:
        given = self._feed.given
        # A call is tried even with no stream, because the ring does not wait for one.
        if not given or not (self.online or move.action is Action.UNO):
            self._refuse(trouble_message(self._language(), "offline"))
        elif move.action is Action.UNO and given.update and move not in given.update.shouts:
            self._held_call = move
        elif not self._outbox.holds_up(move, given.step):
            self.ask(self._outbox.add(move, given.step))
        elif move.action not in SHOUTS:
            self._refuse(trouble_message(self._language(), "on_its_way"))

    def advance(self, seconds: float, attention: Attention) -> None:
        """The host tells when a ring begins and ends. In between, it runs down here."""
        self._rings = tuple(
            replace(ring, share_left=max(0, ring.share_left - seconds / ring.length)) for ring in self._rings
        )

    def show_hand(self, seat: int | None) -> None:
        """Nobody shares this screen."""

    def skip(self) -> None:
        self.ask(Skip())

    def pause(self) -> None:
        """A guest cannot hold the table still."""
