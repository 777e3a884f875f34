"""Gives a Room its time, and sends out what it has to say."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from game.net.hosting.requests import Desk

#: Seconds between two looks at the clock: with a bot's move or a ring under way, and otherwise.
_BUSY_TICK, _IDLE_TICK = 0.02, 0.5
_DISK_TICK = 0.001
#: Guests hear of a move only once it is saved, unless the disk takes longer than this many seconds.
_LONGEST_WAIT_FOR_DISK = 0.25
#: A longer gap means that the computer was asleep, which must not run out a ring or the turn timer.
_LONGEST_STEP = 1.0


class Runner:
    """All that touches the room runs in this one task, in the order in which it was asked for."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._jobs: list[Callable[[], object]] = []
        self._woken = asyncio.Event()
        self._stopping = False

    def do(self, job: Callable[[], object]) -> None:
        self._jobs.append(job)
        self._woken.set()

    def stop(self) -> None:
        self._stopping = True
        self.do(self._desk.room.close)

    async def run(self) -> None:
        room, before = self._desk.room, monotonic()
        while True:
            self._woken.clear()
            now = monotonic()
            self._desk.advance(min(now - before, _LONGEST_STEP))
            before, stopping = now, self._stopping
            jobs, self._jobs = self._jobs, []
            for job in jobs:
                job()
                room.follow_up()
            await self._send_outbox()
            if stopping:
                return
            tick = max(_DISK_TICK, _BUSY_TICK / max(1, room.timings().speed)) if room.busy else _IDLE_TICK
            with suppress(TimeoutError):
                async with asyncio.timeout(tick):
                    await self._woken.wait()

    async def _send_outbox(self) -> None:
        room, deadline = self._desk.room, monotonic() + _LONGEST_WAIT_FOR_DISK
        while room.outbox and room.saving and monotonic() < deadline:
            await asyncio.sleep(_DISK_TICK)
        outbox, room.outbox = room.outbox, []
        for send in outbox:
            send()
