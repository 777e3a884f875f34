"""A hosted table with no socket, whose time passes only when a test says so."""

from typing import Any, Self

from game.host.session import Session
from game.host.timings import Timings
from game.net.hosting.plan import Plan
from game.net.hosting.requests import Desk
from game.net.hosting.room import Room
from game.net.hosting.roster import Guest
from game.net.hosting.saved import Options, SavedTable
from game.net.protocol import PROTOCOL, Done, Join, MakeMove, RefusalError, Request, State
from game.position import Start
from game.records.lineup import at_own_screens
from game.records.record import Player, Record
from game.store import Store

_TICK = 0.05
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")


def position(*hands: str, bots: tuple[int, ...] = (), seed: int = 0, **rules: object) -> Record:
    """Seat 0 is on turn, with R5 on top. The next cards to be drawn do not fit."""
    players = [Player(bot="expert" if seat in bots else None) for seat in range(len(hands))]
    start = Start(hands, discard="R5", draw="B1 B2 B3 B4")
    return Record(rules=rules, seed=seed, players=at_own_screens(players), start=start)


def unsaved_plan(record: Record, **options: Any) -> Plan:
    session = Session(record)
    return Plan(
        record.players, session.match.rules, session=session, table=SavedTable(options=Options(**options))
    )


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


class Device:
    def __init__(self, table: "Table", guest: Guest) -> None:
        self.table, self.guest = table, guest
        self.states: list[State] = []
        self.streams_ended = 0

    @property
    def state(self) -> State:
        self.table.wait(0)
        return self.states[-1]

    def listen(self) -> Self:
        self.table.room.start_stream(self.guest, self._receive)
        self.table.wait(0)
        return self

    def _receive(self, state: State | None) -> None:
        if state:
            self.states.append(state)
        else:
            self.streams_ended += 1

    def hang_up(self) -> None:
        self.table.room.end_stream(self.guest)
        self.guest.silent_for = 0

    def ask(self, request: Request) -> Reply:
        reply = Reply()
        self.table.desk.handle(self.guest, request, reply.give)
        self.table.wait(0)
        return reply

    def move(self, move: str, step: int | None = None) -> Reply:
        """`move` is without its seat."""
        return self.ask(MakeMove(f"{self.guest.seat} {move}", self.state.step if step is None else step))


class Table:
    def __init__(self, store: Store, plan: Plan, speed: float = 1) -> None:
        self.store = store
        self.room = Room(store, plan, lambda: Timings(speed))
        self.desk = Desk(self.room)

    @property
    def moves(self) -> tuple[str, ...]:
        """Those of the present round."""
        assert self.room.play
        return self.room.play.session.record.rounds[-1]

    def knock(self, name: str, **more: Any) -> Device:
        """Join, but open no stream."""
        request = Join(**{"protocol": PROTOCOL, "code": self.room.code, "name": name} | more)
        return Device(self, self.desk.join(request))

    def join(self, name: str, **more: Any) -> Device:
        return self.knock(name, **more).listen()

    def refusal(self, name: str, **more: Any) -> RefusalError:
        try:
            self.knock(name, **more)
        except RefusalError as error:
            return error
        raise AssertionError(f"{name} got in")

    def fill(self, **more: Any) -> list[Device]:
        return [self.join(NAMES[seat], **more) for seat in self.room.roster.free_seats]

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / _TICK)):
            self.store.writer.wait()
            self.desk.advance(_TICK)
        self.room.follow_up()
        outbox, self.room.outbox = self.room.outbox, []
        for send in outbox:
            send()
