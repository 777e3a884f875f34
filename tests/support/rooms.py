"""A hosted table with no socket, whose time passes only when a test says so."""

from typing import Any, Self

import msgspec

from game.host import starting
from game.host.timings import Timings
from game.net.hosting import requests
from game.net.hosting.folder import Opener
from game.net.hosting.saved import Device
from game.net.hosting.states import Broadcast
from game.net.hosting.table import HostedTable
from game.net.protocol import (
    LONGEST_SILENCE,
    PROTOCOL,
    Done,
    Join,
    MakeMove,
    Options,
    OwnerRequest,
    PersonState,
    RefusalError,
    Request,
    State,
)
from game.position import Start
from game.progress.profiles.file import Profiles
from game.records.lineup import at_own_screens
from game.records.record import Player, Record
from game.rules import Rules
from game.store import Store

_TICK = 0.05
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")


def position(*hands: str, bots: tuple[int, ...] = (), seed: int = 0, **rules: object) -> Record:
    """Seat 0 is on turn, with R5 on top. The next cards to be drawn do not fit."""
    players = [Player(bot="expert" if seat in bots else None) for seat in range(len(hands))]
    start = Start(hands, discard="R5", draw="B1 B2 B3 B4")
    return Record(rules=rules, seed=seed, players=at_own_screens(players), start=start)


def opener(store: Store, timings: Timings | None = None, **options: Any) -> Opener:
    return Opener(Profiles(store), lambda: timings or Timings(), Options(**options))


def room_at(store: Store, record: Record, speed: float = 1, **options: Any) -> "Room":
    """Return a table that waits for the people of a prepared position."""
    session = starting.copy_to_serve(store, record)
    return Room(store, opener(store, Timings(speed), **options).for_match(session))


def new_room(
    store: Store, seats: str, rules: Rules | None = None, seed: int | None = 1, **options: Any
) -> "Room":
    """Return a table in its lobby. `seats` is written as for `serve`."""
    players = tuple(Player() if each == "person" else Player(bot=each) for each in seats.split(","))  # type: ignore[arg-type]
    return Room(store, opener(store, Timings(3), **options).new(players, rules or Rules(), seed))


class Reply:
    def __init__(self) -> None:
        self.result: Done | RefusalError | None = None

    def give(self, result: Done | RefusalError) -> None:
        assert self.result is None
        self.result = result

    @property
    def outcome(self) -> str:
        """The reason of a refusal, or else "done" or "waiting"."""
        if isinstance(self.result, RefusalError):
            return self.result.reason
        return "waiting" if self.result is None else "done"


class Guest:
    """One device, with all that it has been sent."""

    def __init__(self, room: "Room", device: Device) -> None:
        self.room, self.device = room, device
        self.states: list[State] = []
        self.streams_ended = 0

    @property
    def state(self) -> State:
        self.room.wait(0)
        return self.states[-1]

    @property
    def id(self) -> int:
        return self.device.person

    @property
    def me(self) -> PersonState:
        return next(person for person in self.state.people if person.id == self.state.me)

    def listen(self) -> Self:
        self.room.broadcast.start_stream(self.device, self._receive)
        self.room.wait(0)
        return self

    def _receive(self, state: State | None) -> None:
        if state:
            self.states.append(state)
        else:
            self.streams_ended += 1

    def hang_up(self) -> None:
        self.room.table.end_stream(self.device)
        self.device.silent_for = 0

    def ask(self, request: Request) -> Reply:
        reply = Reply()
        requests.handle(self.room.table, self.device, request, reply.give)
        self.room.wait(0)
        return reply

    def do(self, do: str, **fields: object) -> str:
        """Make an owner's request as a script writes it, and return its outcome."""
        return self.ask(msgspec.convert({"do": do} | fields, OwnerRequest)).outcome  # type: ignore[arg-type]

    def move(self, move: str, step: int | None = None) -> Reply:
        """`move` is without its seat."""
        return self.ask(MakeMove(f"{self.state.seat} {move}", self.state.step if step is None else step))


class Room:
    """Stands in for the server."""

    def __init__(self, store: Store, table: HostedTable) -> None:
        self.store, self.table, self.broadcast = store, table, Broadcast(table)

    @property
    def moves(self) -> tuple[str, ...]:
        """Those of the present round."""
        assert self.table.play
        return self.table.play.session.record.rounds[-1]

    def knock(self, name: str, **more: Any) -> Guest:
        """Join, but open no stream."""
        request = Join(**{"protocol": PROTOCOL, "code": self.table.saved.code, "name": name} | more)
        return Guest(self, requests.join(self.table, request))

    def join(self, name: str, **more: Any) -> Guest:
        return self.knock(name, **more).listen()

    def refusal(self, name: str, **more: Any) -> RefusalError:
        try:
            self.knock(name, **more)
        except RefusalError as error:
            return error
        raise AssertionError(f"{name} got in")

    def window(self) -> Guest:
        return Guest(self, requests.join_as_window(self.table, "en")).listen()

    def fill(self, **more: Any) -> list[Guest]:
        free = sum(seat.person is None and seat.bot is None for seat in self.table.saved.seats)
        return [self.join(name, **more) for name in NAMES[:free]]

    def lose(self, *guests: Guest) -> Guest:
        """End those guests' streams, and wait until they count as away. Returns the first."""
        for guest in guests:
            guest.hang_up()
        self.wait(LONGEST_SILENCE + 0.5)
        return guests[0]

    def wait(self, seconds: float) -> None:
        self.table.follow_up()
        for _ in range(round(seconds / _TICK)):
            self.store.writer.wait()
            quiet_for, waiting = self.table.quiet_for, len(self.table.outbox)
            self.table.advance(_TICK)
            self.table.follow_up()
            # A server sleeps for as long as the table says that it will be quiet.
            assert quiet_for < _TICK + 1e-6 or len(self.table.outbox) == waiting
        outbox, self.table.outbox = self.table.outbox, []
        for send in outbox:
            send()
