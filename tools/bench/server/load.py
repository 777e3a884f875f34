"""Keeps tables moving at a steady pace, and measures what that costs."""

import asyncio
import statistics
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from random import Random
from time import perf_counter, process_time
from typing import NamedTuple, Protocol, TypeVar

from game.net.protocol import PULSE_GAP
from tools.bench.server.servers import Server

#: Seconds between two moves of a table, and the most by which a move comes early or late.
PACE, _JITTER = 2.0, 0.2
#: Before the clock starts, a table makes up to this many moves, so that the tables are all over a round.
LEAD_IN = range(60)
#: Seconds of play that are not counted. By their end the guests' pulses have begun.
SETTLING = PULSE_GAP + 1
#: Seconds after which a table that does not move ends the benchmark.
PATIENCE = 60.0
_AT_ONCE = 32


class Playing(Protocol):
    number: int

    async def open(self) -> None: ...

    async def move(self) -> float:
        """Make a move, and return the seconds from sending it to the last of its states."""

    async def close(self) -> None: ...


AnyTable = TypeVar("AnyTable", bound=Playing)


class Figures(NamedTuple):
    """Times are in milliseconds, and shares are of one core."""

    moves: int
    #: The moves that were made, as a share of those that were due.
    pace_kept: float
    cpu_per_move: float
    median: float
    percentile_99: float
    mebibytes: float
    server_share: float
    load_share: float

    def __str__(self) -> str:
        return (
            f"{self.cpu_per_move:.2f} ms of CPU a move; to the last state {self.median:.1f} ms (median), "
            f"{self.percentile_99:.1f} ms (99th percentile); {self.mebibytes:.0f} MiB; "
            f"{self.moves} moves, {self.pace_kept:.0%} of those due; "
            f"the server used {self.server_share:.0%} of its core, and the load {self.load_share:.0%}"
        )


async def for_each(tables: Sequence[AnyTable], job: Callable[[AnyTable], Awaitable[None]]) -> None:
    """Do a job for a few tables at a time."""
    waiting = iter(tables)

    async def work() -> None:
        for table in waiting:
            await job(table)

    async with asyncio.TaskGroup() as group:
        for _ in range(_AT_ONCE):
            group.create_task(work())


async def open_and_play(tables: Sequence[Playing], moves: range = LEAD_IN) -> None:
    """Open the tables, and have each make some number of moves as fast as it can."""

    async def job(table: Playing) -> None:
        await asyncio.wait_for(table.open(), PATIENCE)
        for _ in range(Random(table.number).choice(moves)):
            await asyncio.wait_for(table.move(), PATIENCE)

    await for_each(tables, job)


@asynccontextmanager
async def opened(tables: list[AnyTable], moves: range = LEAD_IN) -> AsyncIterator[list[AnyTable]]:
    try:
        await open_and_play(tables, moves)
        yield tables
    finally:
        await for_each(tables, lambda table: table.close())


async def keep_pace(table: Playing, first: float, goes_on: Callable[[], bool]) -> list[tuple[float, float]]:
    """Move from the time `first` on, and return when each move began and how long it took."""
    due, random, moves = first, Random(table.number), []
    while goes_on():
        await asyncio.sleep(due + random.uniform(-_JITTER, _JITTER) - perf_counter())
        async with asyncio.timeout(PATIENCE):
            moves.append((perf_counter(), await table.move()))
        due += PACE
    return moves


def spread(tables: Sequence[AnyTable]) -> list[tuple[AnyTable, float]]:
    """Give each table the time of its first move."""
    first = perf_counter() + _JITTER
    return [(table, first + PACE * index / len(tables)) for index, table in enumerate(tables)]


async def measure(server: Server, tables: Sequence[Playing], seconds: float) -> Figures:
    def clocks() -> tuple[float, float, float]:
        used = server.process.cpu_times()
        return perf_counter(), used.user + used.system, process_time()

    end = perf_counter() + SETTLING + seconds
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(keep_pace(*each, lambda: perf_counter() < end)) for each in spread(tables)]
        await asyncio.sleep(SETTLING)
        began, server_before, load_before = clocks()
        await asyncio.sleep(seconds)
        ended, server_after, load_after = clocks()
    times = [1000 * took for task in tasks for when, took in task.result() if began <= when < ended]
    elapsed, used = ended - began, server_after - server_before
    return Figures(
        moves=len(times),
        pace_kept=len(times) / (len(tables) * elapsed / PACE),
        cpu_per_move=1000 * used / len(times),
        median=statistics.median(times),
        percentile_99=statistics.quantiles(times, n=100, method="inclusive")[98],
        mebibytes=server.mebibytes,
        server_share=used / elapsed,
        load_share=(load_after - load_before) / elapsed,
    )
