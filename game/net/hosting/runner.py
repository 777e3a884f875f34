"""Gives a Room its time, and sends out what it has to say."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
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
        self._last_fault = ""

    def do(self, job: Callable[[], object]) -> None:
        self._jobs.append(job)
        self._woken.set()

    def stop(self) -> None:
        self._stopping = True
        self._woken.set()

    async def run(self) -> None:
        """Run until `stop` is called or the task is cancelled. Either closes the room."""
        try:
            await self._keep_time()
        finally:
            self._attempt(self._desk.room.close)
            self._send_outbox()

    async def _keep_time(self) -> None:
        room, before = self._desk.room, monotonic()
        while True:
            self._woken.clear()
            now = monotonic()
            self._attempt(partial(self._desk.advance, min(now - before, _LONGEST_STEP)))
            stopping, jobs, self._jobs = self._stopping, self._jobs, []
            for job in jobs:
                self._attempt(job)
                self._attempt(room.follow_up)
            # Nobody has seen a new ring while its move is being saved, so that time does not count.
            before = now + await self._wait_for_disk()
            self._send_outbox()
            if stopping:
                return
            tick = max(_DISK_TICK, _BUSY_TICK / max(1, room.timings().speed)) if room.busy else _IDLE_TICK
            with suppress(TimeoutError):
                async with asyncio.timeout(tick):
                    await self._woken.wait()

    def _attempt(self, job: Callable[[], object]) -> None:
        """A bug costs one job, and not the table. One that comes back with every tick is logged once."""
        try:
            job()
        except Exception as error:
            if repr(error) != self._last_fault:
                self._last_fault = repr(error)
                logging.getLogger(__name__).exception("The table met an error, and plays on.")

    async def _wait_for_disk(self) -> float:
        """Returns the seconds that it took."""
        room, began = self._desk.room, monotonic()
        while room.outbox and room.saving and monotonic() - began < _LONGEST_WAIT_FOR_DISK:
            await asyncio.sleep(_DISK_TICK)
        return monotonic() - began

    def _send_outbox(self) -> None:
        room = self._desk.room
        outbox, room.outbox = room.outbox, []
        for send in outbox:
            self._attempt(send)
