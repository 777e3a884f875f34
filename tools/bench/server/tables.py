"""Tables of guests who play on our server, or send the same requests to the floor."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address
from itertools import cycle
from random import Random
from time import perf_counter
from typing import Any

import msgspec

from game.moves import SHOUTS, Move
from game.net.protocol import PROTOCOL
from tools.bench.server.guests import Guest, RefusedError, Seen

SEATS = 4
_NAMES = ("Ada", "Bahram", "Chai", "Dora")
#: Each table gets an address of this range, which is kept for benchmarks. It is only named in a header.
_FIRST_ADDRESS = IPv4Address("198.18.0.1")

#: The number of a guest, the name of a request, and its fields.
Asked = tuple[int, str, dict[str, Any]]


class Table:
    def __init__(self, port: int, number: int, people: int = SEATS) -> None:
        self.number, self.random = number, Random(number)
        self._changed = asyncio.Event()
        self.guests = [Guest(port, str(_FIRST_ADDRESS + number), self._changed.set) for _ in range(people)]
        #: For each move so far: the requests that led up to it, and the move itself.
        self.script: list[list[Asked]] = []

    async def open(self) -> None:
        await self.gather()
        await self.deal([guest.state.me for guest in self.guests])

    async def gather(self, app: bool = False) -> None:
        """Open the table, and have everybody join it and listen."""
        code = ""
        for guest, name in zip(self.guests, _NAMES, strict=False):
            fields = {"protocol": PROTOCOL, "name": name, "device": secrets.token_hex(16), "app": app}
            answer = await (
                guest.post("join", code=code, **fields) if code else guest.post("tables", **fields)
            )
            code = code or answer["code"]
            guest.sit_down(answer["token"])
        await self.until(lambda guest: guest.states > 0)

    async def deal(self, seats: list[int | str]) -> None:
        # The timer runs as it usually does, but must not run out while the other tables are being opened.
        await self.guests[0].post("owner", do="options", turn_timer=3600)
        await self.guests[0].post("owner", do="seats", seats=seats)
        await self.guests[0].post("owner", do="deal")
        await self.until(lambda guest: guest.state.stage == "playing")

    async def close(self) -> None:
        for guest in self.guests:
            guest.hang_up()

    async def until(self, holds: Callable[[Guest], bool]) -> None:
        """Wait until it holds for every guest."""
        while not all(map(holds, self.guests)):
            self._changed.clear()
            await self._changed.wait()

    async def move(self) -> float:
        """Make a move, and return the seconds from sending it to the last of its states."""
        self.script.append([])
        if (state := self.guests[0].state).stage != "playing":
            for guest in self.guests:
                await self._ask(guest, "ready")
            await self.until(lambda guest: guest.state.step > state.step)
        mover = next(guest for guest in self.guests if guest.state.seat == guest.state.turn)
        step, move = mover.state.step, self.choose(mover.state)
        # After a call there is no ring, for which the next move would have to wait.
        if " play " in move and (call := f"{mover.state.seat} uno") in mover.state.legal:
            await self._ask(mover, "move", move=call)
        sent = perf_counter()
        await self._ask(mover, "move", move=move, step=step)
        await self.until(lambda guest: guest.state.step > step)
        return max(guest.step_at for guest in self.guests) - sent

    def choose(self, state: Seen) -> str:
        """Play any card if there is one to play."""
        moves = [move for move in state.legal if move.split()[1] not in ("uno", "catch")]
        return self.random.choice([move for move in moves if " play " in move] or moves)

    async def _ask(self, guest: Guest, name: str, **fields: object) -> None:
        self.script[-1].append((self.guests.index(guest), name, fields))
        await guest.post(name, **fields)


class EchoTable(Table):
    """Sends the floor the requests that a real table has made."""

    def __init__(self, port: int, real: Table) -> None:
        super().__init__(port, real.number)
        self._moves = cycle(real.script)

    async def open(self) -> None:
        for guest in self.guests:
            guest.sit_down(f"{self.number:022}")
        await self._hear(1)

    async def move(self) -> float:
        for number, name, fields in next(self._moves):
            sent, heard = perf_counter(), self.guests[0].states
            await self.guests[number].post(name, **fields)
            await self._hear(heard + 1)
        return max(guest.state_at for guest in self.guests) - sent

    async def _hear(self, states: int) -> None:
        await self.until(lambda guest: guest.states >= states)


class EndlessTable(Table):
    """Nobody plays their last few cards, so the round never ends."""

    def choose(self, state: Seen) -> str:
        waits = [move for move in state.legal if move.split()[1] in ("draw", "pass", "accept")]
        return waits[0] if waits and len(state.hand.split()) <= 4 else super().choose(state)

    async def rush(self) -> None:
        while True:
            await self.move()


class _View(msgspec.Struct):
    legal: tuple[Move, ...]


class _Update(msgspec.Struct):
    view: _View


class _AppState(msgspec.Struct):
    update: _Update


class ExpertsTable(Table):
    """One person and nine experts. The person has the desktop game, because only that may skip ahead."""

    def __init__(self, port: int, number: int) -> None:
        super().__init__(port, number, people=1)

    async def open(self) -> None:
        await self.gather(app=True)
        await self.deal([self.guests[0].state.me, *["expert"] * 9])

    async def rush(self) -> None:
        while True:
            self._changed.clear()
            try:
                await self._go_on(self.guests[0])
            except RefusedError as error:
                # The table may have moved on by itself, and skipping is limited like any request.
                if error.status not in (409, 422, 429):
                    raise
            with suppress(TimeoutError):
                async with asyncio.timeout(0.05):
                    await self._changed.wait()

    async def _go_on(self, guest: Guest) -> None:
        legal = msgspec.json.decode(guest.state_json, type=_AppState).update.view.legal
        if guest.state.stage != "playing":
            await guest.post("ready")
        elif moves := tuple(str(move) for move in legal if move.action not in SHOUTS):
            await guest.post("move", move=self.choose(Seen(legal=moves)), step=guest.state.step)
        else:
            await guest.post("skip")
