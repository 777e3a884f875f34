"""The parts of the benchmark. Each takes the number of tables, and the seconds of one measurement."""

import asyncio
import resource
import sys
from time import perf_counter

import aiohttp

from tools.bench.server import rival, stored
from tools.bench.server.load import (
    PACE,
    PATIENCE,
    SETTLING,
    Figures,
    for_each,
    keep_pace,
    measure,
    open_and_play,
    opened,
    spread,
)
from tools.bench.server.servers import Server, data_folder, our_server, started
from tools.bench.server.tables import SEATS, EchoTable, EndlessTable, ExpertsTable, Table

_GENERATIONS = 10
#: Seconds after its last guest by which a table has left memory.
_UNLOADING = 18
#: The moves that a table has made when the server is killed. A round has about 60.
_WELL_INTO_A_MATCH = range(60, 180)
#: `start` stores this many tables for each that the other parts have.
_STORED = 100
#: Milliseconds that the 99th percentile may take in `most`.
_SLOWEST = 100
#: The load is the limit once it uses this share of its core.
_BUSY_LOAD = 0.85
#: The moves that the long round has had before the clock starts.
_LONG_ROUND = range(2000, 2001)


def _tables(server: Server, count: int, first: int = 0) -> list[Table]:
    return [Table(server.port, number) for number in range(first, first + count)]


def _traffic(tables: list[Table]) -> tuple[int, int, int]:
    """Count the requests, the states and their bytes so far."""
    guests = [guest for table in tables for guest in table.guests]
    return (
        sum(guest.requests for guest in guests),
        sum(guest.states for guest in guests),
        sum(guest.state_bytes for guest in guests),
    )


async def _report(name: str, server: Server, tables: list[Table], seconds: float) -> tuple[Figures, float]:
    """Measure and print, and return the figures and the mean size of a state."""
    measuring = asyncio.create_task(measure(server, tables, seconds))
    await asyncio.sleep(SETTLING)
    before = _traffic(tables)
    await asyncio.sleep(seconds)
    requests, states, size = (now - then for now, then in zip(_traffic(tables), before, strict=True))
    print(f"{name}: {(figures := await measuring)}")
    print(
        f"  For each move: {requests / figures.moves:.2f} requests, "
        f"and {states / figures.moves:.2f} states of {size / states:.0f} bytes"
    )
    return figures, size / states


async def load(server: Server, count: int, seconds: float) -> None:
    async with opened(_tables(server, count)) as tables:
        print(f"{count} tables are open on process {server.process.pid}.")
        await _report("Ours", server, tables, seconds)


async def moves(count: int, seconds: float) -> None:
    """What a move costs us, the floor and boardgame.io."""
    rival.install()
    with data_folder() as data:
        async with our_server(data) as server, opened(_tables(server, count)) as tables:
            ours, size = await _report("Ours", server, tables, seconds)
        states = (guest.state_json for table in tables for guest in table.guests)
        (canned := data / "state.json").write_bytes(min(states, key=lambda state: abs(len(state) - size)))
        async with started(sys.executable, "-m", "tools.bench.server.floor", canned) as server:
            echoes: list[Table] = [EchoTable(server.port, table) for table in tables]
            async with opened(echoes):
                floor, _ = await _report("The floor", server, echoes, seconds)
    async with (
        rival.rival_server() as server,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
        opened([rival.RivalTable(session, server.port, number) for number in range(count)]) as rivals,
    ):
        theirs = await measure(server, rivals, seconds)
    print(f"boardgame.io: {theirs}")
    ratio = ours.cpu_per_move / max(floor.cpu_per_move, theirs.cpu_per_move)
    print(f"Ours takes {ratio:.2f} times the CPU time of the costlier of those two.")


async def memory(count: int, seconds: float) -> None:
    """Resident memory while generations of tables come and go."""
    with data_folder() as data:
        async with our_server(data) as server:
            print(f"With no table: {server.mebibytes:.0f} MiB")
            for generation in range(_GENERATIONS):
                async with opened(_tables(server, count, generation * count), range(20)):
                    full = server.mebibytes
                await asyncio.sleep(_UNLOADING)
                print(f"Generation {generation + 1}: {full:.0f} MiB, and {server.mebibytes:.0f} afterwards")


async def kill(count: int, seconds: float) -> None:
    """The time from `kill -9` until every table has moved again."""
    back: list[float] = []

    async def come_back(table: Table) -> None:
        async with asyncio.timeout(PATIENCE):
            await table.until(lambda guest: guest.streams > streams[guest])
            await table.move()
        back.append(perf_counter() - killed)
        await keep_pace(table, perf_counter() + PACE, lambda: len(back) < count)

    with data_folder() as data:
        async with our_server(data) as server, opened(_tables(server, count), _WELL_INTO_A_MATCH) as tables:
            async with asyncio.TaskGroup() as group:
                playing = [group.create_task(keep_pace(*each, lambda: True)) for each in spread(tables)]
                await asyncio.sleep(2 * PACE)
                streams = {guest: guest.streams for table in tables for guest in table.guests}
                server.process.kill()
                killed = perf_counter()
                for task in playing:
                    task.cancel()
            # The port and the lock are free only once the process has gone.
            await asyncio.to_thread(server.process.wait)
            async with our_server(data, server.port):
                listening = perf_counter() - killed
                await asyncio.gather(*map(come_back, tables))
    steps = sum(table.guests[0].state.step for table in tables) / count
    lost = sum(any(guest.lost_a_step for guest in table.guests) for table in tables)
    print(
        f"After kill -9 at step {steps:.0f} on average, the server listened in {listening:.2f} s. "
        f"The first table had moved again in {back[0]:.2f} s, half in {back[count // 2]:.2f} s, "
        f"and all in {back[-1]:.2f} s. {lost} tables lost a step that a guest had seen."
    )
    if lost:
        raise SystemExit(1)


async def start(count: int, seconds: float) -> None:
    """The time to start with a hundred times as many tables stored."""
    with data_folder() as data:
        async with our_server(data) as server, opened(_tables(server, min(count, 20))):
            pass
        token = stored.fill(data, count * _STORED)
        size = sum(file.stat().st_size for file in data.iterdir())
        print(f"{count * _STORED} stored tables take {size / 2**20:.0f} MiB.")
        for _ in range(3):
            began = perf_counter()
            async with our_server(data) as server:
                printed, table = perf_counter() - began, Table(server.port, 0, people=1)
                table.guests[0].sit_down(token)
                async with asyncio.timeout(PATIENCE):
                    await table.until(lambda guest: guest.state.stage != "lobby")
                print(
                    f"The link in {printed:.2f} s, a stored table's state in {perf_counter() - began:.2f} s"
                )
                await table.close()


async def most(count: int, seconds: float) -> None:
    """The most tables that one core holds with the 99th percentile within 100 ms."""
    # Each guest has two sockets.
    ceiling = (resource.getrlimit(resource.RLIMIT_NOFILE)[0] - 200) // (2 * SEATS)
    held, failed, used, limit = 0, 0, 0, "the number of open files"
    with data_folder() as data:
        async with our_server(data) as server, opened(_tables(server, 0)) as tables:
            # Grow by half until that fails, and then halve the gap until it is an eighth.
            while held < ceiling and not (failed and failed - held <= max(3, failed // 8)):
                await for_each(tables[count:], Table.close)
                del tables[count:]
                tables += (added := _tables(server, count - len(tables), used))
                used += len(added)
                await open_and_play(added)
                figures = await measure(server, tables, seconds / 2)
                print(f"{count} tables: {figures}")
                if figures.percentile_99 <= _SLOWEST:
                    held = count
                else:
                    failed, limit = count, "the load" if figures.load_share > _BUSY_LOAD else "the server"
                count = (held + failed) // 2 if failed else min(ceiling, held + held // 2)
    print(f"One core holds {held} tables within {_SLOWEST} ms. The limit was {limit}.")


async def neighbors(count: int, seconds: float) -> None:
    """A fifth of the tables, beside a round without end, and beside experts who are skipped."""
    count = max(2, count // 5)
    with data_folder() as data:
        async with our_server(data) as server, opened(_tables(server, count)) as tables:

            async def beside(name: str, other: ExpertsTable | EndlessTable, lead_in: range) -> None:
                async with opened([other], lead_in), asyncio.TaskGroup() as group:
                    first, rush = other.guests[0].state.step, group.create_task(other.rush())
                    figures = await measure(server, tables, seconds)
                    rush.cancel()
                print(f"Beside {name}, from its step {first} to {other.guests[0].state.step}: {figures}")

            await beside("a long round", EndlessTable(server.port, count), _LONG_ROUND)
            await beside("nine experts", ExpertsTable(server.port, count + 1), range(1))
