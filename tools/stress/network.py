"""Plays matches at served tables over a faulty network, kills the hosts, and checks every screen.

The seed fixes the tables, their first deals and the odds of each fault. Timing and rematches' deals vary.
"""

import asyncio
import json
import os
import re
import shutil
import sys
import time
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from urllib.parse import urlsplit

import aiohttp
import msgspec

from game.cards import notation
from game.match import Match
from game.moves import SHOUTS, parse_move
from game.net.codes import Link, parse_link
from game.net.protocol import PROTOCOL, State
from game.records.record import Record, replay
from game.records.sharing import cut
from game.rules import write_rules
from game.store import read_record
from tests.support.random_play import random_rules

_LOOPBACK = "127.0.0.1"
#: A match and its rematch.
_MATCHES_PER_TABLE = 2
#: Seconds after which a table whose step stays the same is given up.
_LONGEST_STALL = 90
#: The odds that data is delayed for long, that its connection is cut, and that a request is repeated.
_LATE, _CUT, _REPEATED = 0.02, 0.03, 0.15
_LOST = (aiohttp.ClientError, OSError)


class TableError(Exception):
    pass


class Proxy:
    """It delays data, cuts connections in the middle of it, and sends some requests twice."""

    def __init__(self, rng: Random, counts: Counter[str]) -> None:
        #: None while the host is dead, as its port may then be anybody's.
        self.host_port: int | None = None
        self._rng, self._counts = rng, counts
        #: The event loop does not keep a task alive.
        self._tasks: list[object] = []

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._tasks.append(asyncio.current_task())
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            try:
                request = await reader.readuntil(b"\r\n\r\n")
                length = re.search(rb"Content-Length: (\d+)", request)
                request += await reader.readexactly(int(length[1]) if length else 0)
                copies = [self._forward(request, writer)]
                if length and self._rng.random() < _REPEATED:
                    self._counts["repeats"] += 1
                    copies.append(self._forward(request, None))
                await asyncio.gather(*copies)
            finally:
                writer.close()

    async def _forward(self, request: bytes, client: asyncio.StreamWriter | None) -> None:
        sent = await self._spoil(request)
        if self.host_port is None:
            return
        with suppress(OSError):
            reader, writer = await asyncio.open_connection(_LOOPBACK, self.host_port)
            try:
                writer.write(sent)
                whole = sent == request
                while whole and (data := await reader.read(65_536)) and client and not client.is_closing():
                    client.write(sent := await self._spoil(data))
                    whole = sent == data
            finally:
                writer.close()

    async def _spoil(self, data: bytes) -> bytes:
        """What arrives of the data. If that is not all of it, the connection has to be cut."""
        rng = self._rng
        await asyncio.sleep(rng.uniform(0, 0.6 if rng.random() < _LATE else 0.02))
        if rng.random() >= _CUT:
            return data
        self._counts["cuts"] += 1
        return data[: rng.randrange(len(data))]


class Screen:
    """A guest that keeps every state, opens its stream again when it ends, and plays at random."""

    def __init__(self, web: aiohttp.ClientSession, address: str, token: str, rng: Random) -> None:
        self.states: list[State] = []
        #: The step and the text of each move that the host said it had made, calls and catches aside.
        self.made: list[tuple[int, str]] = []
        #: The step of a finished match for whose rematch it is ready.
        self.rematch_at = 0
        self._web, self._address, self._rng = web, address, rng
        self._headers = {"Authorization": f"Bearer {token}"}
        self._woken = asyncio.Event()

    async def listen(self) -> None:
        while True:
            with suppress(*_LOST):
                async with self._web.get(f"{self._address}api/stream", headers=self._headers) as response:
                    if response.status != 200:
                        raise TableError(f"a stream was refused: {await response.text()}")
                    async for line in response.content:
                        if line.startswith(b"data:") and line.endswith(b"\n"):
                            self.states.append(msgspec.json.decode(line[5:], type=State))
                            self._woken.set()
            await asyncio.sleep(0.1)

    async def play(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(0.2):
                    await self._woken.wait()
            self._woken.clear()
            if self.states and (state := self.states[-1]).seat is not None:
                if state.stage == "round_over" or (state.stage, state.step) == (
                    "match_over",
                    self.rematch_at,
                ):
                    if not state.seats[state.seat].ready:
                        await self._post("ready", {})
                elif move := self._choose(state.legal):
                    granted = await self._post("move", {"move": move, "step": state.step})
                    if granted and parse_move(move).action not in SHOUTS:
                        self.made.append((state.step, move))

    def _choose(self, legal: Sequence[str]) -> str | None:
        for word, odds in ((" uno", 0.75), (" catch ", 0.5), (" play ", 0.95)):
            if (moves := [move for move in legal if word in move]) and self._rng.random() < odds:
                return self._rng.choice(moves)
        return self._rng.choice(legal) if legal else None

    async def _post(self, name: str, body: dict[str, object]) -> bool:
        with suppress(*_LOST):
            async with self._web.post(
                f"{self._address}api/{name}", json=body, headers=self._headers
            ) as answer:
                if answer.status != 200 and (await answer.json())["reason"] not in ("stale", "illegal"):
                    raise TableError(f"{name} {body} was refused: {await answer.text()}")
                return answer.status == 200
        return False


class Host:
    """`down-to-one serve`, with its data in `home`."""

    def __init__(self, home: Path, proxy: Proxy, options: Sequence[object]) -> None:
        self._home, self._proxy, self._options = home, proxy, options
        self._process: asyncio.subprocess.Process | None = None

    @property
    def matches(self) -> list[Path]:
        """Oldest first. A match whose table was never saved is one that no guest has been told of."""
        return [path.with_suffix(".json") for path in sorted(self._home.rglob("*.table"))]

    async def start(self, *arguments: object) -> Link:
        home = str(self._home)
        self._process = await asyncio.create_subprocess_exec(
            *map(str, (sys.executable, "-m", "down_to_one", "serve", *arguments, *self._options)),
            cwd=Path(__file__).parents[2],
            env=os.environ | {"XDG_DATA_HOME": home, "WIN_PD_OVERRIDE_LOCAL_APPDATA": home},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        assert self._process.stdout
        if not (line := await self._process.stdout.readline()):
            raise TableError(f"the host did not start: {(await self._process.communicate())[1].decode()}")
        link = parse_link(json.loads(line)["url"])
        self._proxy.host_port = urlsplit(link.address).port
        return link

    async def kill(self) -> None:
        process, self._process, self._proxy.host_port = self._process, None, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            if "Traceback" in (errors := (await process.communicate())[1].decode()):
                raise TableError(errors)


def _shown(state: State) -> object:
    table = state.top, state.color, state.turn, state.direction, state.pending, state.exposed, state.winner
    seen = state.out, state.side == "night", state.backs, state.draw_back
    return state.hand, state.legal, state.counts, state.scores, table, seen


def _true(match: Match, seat: int | None) -> object:
    """What `_shown` has to give. It is read from the round itself, and not from a View."""
    round = match.round
    hand = "" if seat is None else notation(round.hands[seat])
    legal = () if seat is None else tuple(map(str, round.legal_moves(seat)))
    exposed = tuple(sorted(round.exposed))
    table = str(round.top), round.color, round.turn, round.direction, round.pending, exposed, round.winner
    backs, next_back = round.piles.backs, round.piles.draw_back
    shown = tuple(
        "" if seat in (None, owner) else notation(cards)
        for owner, cards in enumerate(backs.hands if backs else ())
    )
    seen = tuple(round.out), round.night, shown, next_back and str(next_back)
    return hand, legal, tuple(map(len, round.hands)), match.scores, table, seen


def check(records: Sequence[Record], screens: Sequence[Screen]) -> int:
    """Compare every state and every granted move with the records. Returns the number of moves."""
    seats = {screen.states[-1].seat for screen in screens}
    truths: dict[tuple[int, int | None], set[object]] = defaultdict(set)
    made, step = set(), 0
    for record in records:
        match = replay(cut(record, 0, 0))
        for index, moves in enumerate(record.rounds):
            if index:
                match.next_round()
            step += 1
            for move in (None, *map(parse_move, moves)):
                if move:
                    match.apply(move)
                    if move.action not in SHOUTS:
                        made.add((step, str(move)))
                        step += 1
                for seat in seats:
                    truths[step, seat].add(_true(match, seat))
        if not match.winners:
            raise TableError("a match is not finished")
    for screen in screens:
        steps = [state.step for state in screen.states]
        if steps != sorted(steps) or steps[-1] != step:
            raise TableError(f"a screen's steps went back, or did not end at {step}: {steps}")
        for state in screen.states:
            if state.stage != "lobby" and _shown(state) not in truths[state.step, state.seat]:
                raise TableError(f"seat {state.seat} saw {_shown(state)} at step {state.step}")
        if len(set(screen.made)) < len(screen.made) or not made.issuperset(screen.made):
            raise TableError(f"a move was granted twice, or lost: {sorted(set(screen.made) - made)}")
    return len(made)


async def _play_table(home: Path, rng: Random, matches: int) -> Counter[str]:
    counts = Counter(matches=matches)
    seats = ["person", *rng.choices(["person", "person", "easy", "normal", "expert"], k=rng.randint(1, 5))]
    rng.shuffle(seats)
    rules = random_rules(rng, len(seats)).changed(hand_size=rng.choice((3, 4)), target=50)
    if rules.deck == "ruthless" and not rules.knockout:
        # Such a round hardly ever ends under random play.
        rules = rules.changed(knockout=25, teams=False, scoring="winner")
    (home / "rules").write_text(json.dumps(write_rules(rules)), encoding="utf-8")
    proxy = Proxy(Random(rng.random()), counts)
    host = Host(home, proxy, ("--speed", 1000, "--turn-timer", rng.choice((0, 1, 60))))
    web = aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True), read_bufsize=2**20)
    async with web, await asyncio.start_server(proxy.serve, _LOOPBACK, 0) as front:
        address, screens, tasks = f"http://{_LOOPBACK}:{front.sockets[0].getsockname()[1]}/", [], []
        try:
            seed = rng.randrange(10**9)
            link = await host.start("--seats", ",".join(seats), "--rules", home / "rules", "--seed", seed)
            # A repeated join is a second guest, so joins go straight to the host.
            for number, watch in enumerate([True] + [False] * seats.count("person")):
                body = {"protocol": PROTOCOL, "code": link.code, "name": f"Guest {number}", "watch": watch}
                body |= {"app": rng.random() < 0.5, "language": rng.choice(("en", "fa", "th"))}
                async with web.post(f"{link.address}api/join", json=body) as answer:
                    screens.append(Screen(web, address, (await answer.json())["token"], Random(rng.random())))
            tasks = [asyncio.create_task(job) for each in screens for job in (each.listen(), each.play())]
            ended = 0
            for _ in range(matches):
                for screen in screens:
                    screen.rematch_at = ended
                await _watch(screens, tasks, ended, ended + rng.randint(1, 12))
                await asyncio.sleep(rng.uniform(0, 0.05))
                await host.kill()
                before, link = link, await host.start(host.matches[-1])
                if link.code != before.code:
                    raise TableError("the table came back with another code")
                counts.update(kills=1, new_ports=link.address != before.address)
                ended = await _watch(screens, tasks, ended, sys.maxsize)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await host.kill()
    if len(host.matches) != matches:
        raise TableError(f"{len(host.matches)} matches were saved, and not {matches}")
    counts["moves"] = check([read_record(path) for path in host.matches], screens)
    counts["states"] = sum(len(screen.states) for screen in screens)
    return counts


async def _watch(
    screens: Sequence[Screen], tasks: Sequence[asyncio.Task[None]], after: int, until: int
) -> int:
    """Wait until every screen is at step `until`, or at the end of a match that began after step `after`."""
    step, since = 0, time.monotonic()
    while True:
        await asyncio.sleep(0.02)
        for task in tasks:
            if task.done():
                task.result()
        latest = [screen.states[-1] for screen in screens if screen.states]
        if len(latest) == len(screens) and (least := min(state.step for state in latest)) > after:
            if least >= until or all(state.stage == "match_over" for state in latest):
                return least
            if least > step:
                step, since = least, time.monotonic()
        if time.monotonic() - since > _LONGEST_STALL:
            raise TableError(f"the table stalled: {[(state.stage, state.step) for state in latest]}")


async def _stress(matches: int, seed: int, jobs: int) -> Counter[str]:
    places = asyncio.Semaphore(jobs)

    async def table(first: int) -> Counter[str]:
        async with places:
            home, rng = Path(mkdtemp(prefix="down-to-one-")), Random(f"{seed} {first}")
            try:
                counts = await _play_table(home, rng, min(_MATCHES_PER_TABLE, matches - first))
            except TableError as error:
                print(f"match {first} of seed {seed}, kept in {home}: {error}", file=sys.stderr)
                return Counter(failures=1)
            shutil.rmtree(home)
            return counts

    return sum(await asyncio.gather(*map(table, range(0, matches, _MATCHES_PER_TABLE))), Counter())


def stress(matches: int, seed: int = 0, jobs: int = 8) -> Counter[str]:
    return asyncio.run(_stress(matches, seed, jobs))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser("python -m tools.stress.network", description=__doc__)
    parser.add_argument("matches", nargs="?", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=8, help="tables at once")
    options = parser.parse_args(arguments)
    started = time.monotonic()
    counts = stress(options.matches, options.seed, options.jobs)
    print(
        f"{counts['matches']} matches finished, with {counts['moves']:,} moves, {counts['cuts']:,} cuts,"
        f" {counts['repeats']:,} repeated requests and {counts['kills']} kills"
        f" ({counts['new_ports']} came back on another port): {counts['states']:,} states agreed with the"
        f" records, and {counts['failures']} tables failed, in {time.monotonic() - started:.0f} s"
    )
    return 1 if counts["failures"] else 0


if __name__ == "__main__":
    sys.exit(main())
