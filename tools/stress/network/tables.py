"""Runs the tables: chooses their rules, seats the guests, and kills each host once in every match."""

import asyncio
import json
import shutil
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from urllib.parse import urlsplit

import aiohttp

from game.deck import DECKS
from game.net.codes import Link
from game.net.protocol import PROTOCOL
from game.net.reach import LOOPBACK
from game.rules import OPTIONS, DeckName, Rules, write_rules
from game.store import read_record
from tests.support.network import Served
from tests.support.random_play import random_rules
from tools.stress.network.guest import Guest, TableError
from tools.stress.network.proxy import Proxy
from tools.stress.network.truth import check

#: A match and its rematch.
_MATCHES_PER_TABLE = 2
#: Seconds after which a table whose step stays the same is given up.
_LONGEST_STALL = 90


class Host:
    """`down-to-one serve`, with its data in `home`."""

    def __init__(self, home: Path, proxy: Proxy, options: Sequence[object]) -> None:
        self._home, self._proxy, self._options = home, proxy, options
        self._served: Served | None = None

    @property
    def matches(self) -> list[Path]:
        """Oldest first. A match whose table was never saved is one that no guest has been told of."""
        return [path.with_suffix(".json") for path in sorted(self._home.rglob("*.table"))]

    async def start(self, *arguments: object) -> Link:
        try:
            self._served = await asyncio.to_thread(Served, self._home, *arguments, *self._options)
        except AssertionError as error:
            raise TableError(f"the host did not start: {error}") from None
        self._proxy.host_port = urlsplit(self._served.link.address).port
        return self._served.link

    async def kill(self) -> None:
        served, self._served, self._proxy.host_port = self._served, None, None
        if served and "Traceback" in (errors := await asyncio.to_thread(served.kill)):
            raise TableError(errors)


def _short_rules(rng: Random, deck: DeckName, seats: int) -> Rules:
    """Random house rules for that deck, under which a match ends soon."""
    while True:
        rules = random_rules(rng, seats).changed(hand_size=rng.choice((3, 4)), target=50)
        # Without knock-outs, a Ruthless round hardly ever ends under random play.
        if rules.deck == deck and (deck != "ruthless" or rules.knockout):
            return rules


async def _play_table(home: Path, rng: Random, deck: DeckName, matches: int) -> Counter[str]:
    counts = Counter(matches=matches)
    seats = ["person", *rng.choices(["person", "person", "easy", "normal", "expert"], k=rng.randint(1, 5))]
    rng.shuffle(seats)
    rules = _short_rules(rng, deck, len(seats))
    counts[deck] = matches
    counts.update(
        {option: matches for option in OPTIONS if getattr(rules, option) != getattr(Rules(), option)}
    )
    (home / "rules").write_text(json.dumps(write_rules(rules)), encoding="utf-8")
    proxy = Proxy(Random(rng.random()), counts)
    host = Host(home, proxy, ("--speed", 1000, "--turn-timer", rng.choice((0, 1, 60))))
    web = aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True), read_bufsize=2**20)
    async with web, await asyncio.start_server(proxy.serve, LOOPBACK, 0) as front:
        address, guests, tasks = f"http://{LOOPBACK}:{front.sockets[0].getsockname()[1]}/", [], []
        try:
            seed = rng.randrange(10**9)
            link = await host.start("--seats", ",".join(seats), "--rules", home / "rules", "--seed", seed)
            # A repeated join is a second guest, so joins go straight to the host.
            for number, watch in enumerate([True] + [False] * seats.count("person")):
                body = {"protocol": PROTOCOL, "code": link.code, "name": f"Guest {number}", "watch": watch}
                body |= {"app": rng.random() < 0.5, "language": rng.choice(("en", "fa", "th"))}
                async with web.post(f"{link.address}api/join", json=body) as answer:
                    guests.append(Guest(web, address, (await answer.json())["token"], Random(rng.random())))
            tasks = [asyncio.create_task(job) for each in guests for job in (each.listen(), each.play())]
            ended = 0
            for _ in range(matches):
                for guest in guests:
                    guest.rematch_at = ended
                await _watch(guests, tasks, ended, ended + rng.randint(1, 12))
                await asyncio.sleep(rng.uniform(0, 0.05))
                await host.kill()
                before, link = link, await host.start(host.matches[-1])
                if link.code != before.code:
                    raise TableError("the table came back with another code")
                counts.update(kills=1, new_ports=link.address != before.address)
                ended = await _watch(guests, tasks, ended, sys.maxsize)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await host.kill()
    if len(host.matches) != matches:
        raise TableError(f"{len(host.matches)} matches were saved, and not {matches}")
    counts["moves"] = check([read_record(path) for path in host.matches], guests)
    counts["states"] = sum(len(guest.states) for guest in guests)
    return counts


async def _watch(guests: Sequence[Guest], tasks: Sequence[asyncio.Task[None]], after: int, until: int) -> int:
    """Wait until every guest is at step `until`, or at the end of a match that began after step `after`."""
    step, since = 0, time.monotonic()
    while True:
        await asyncio.sleep(0.02)
        for task in tasks:
            if task.done():
                task.result()
        latest = [guest.states[-1] for guest in guests if guest.states]
        if len(latest) == len(guests) and (least := min(state.step for state in latest)) > after:
            if least >= until or all(state.stage == "match_over" for state in latest):
                return least
            if least > step:
                step, since = least, time.monotonic()
        if time.monotonic() - since > _LONGEST_STALL:
            raise TableError(f"the table stalled: {[(state.stage, state.step) for state in latest]}")


async def _stress(matches: int, seed: int, jobs: int) -> Counter[str]:
    places, decks = asyncio.Semaphore(jobs), list(DECKS)

    async def table(first: int) -> Counter[str]:
        async with places:
            home, rng = Path(mkdtemp(prefix="down-to-one-")), Random(f"{seed} {first}")
            deck = decks[(seed + first // _MATCHES_PER_TABLE) % len(decks)]
            try:
                counts = await _play_table(home, rng, deck, min(_MATCHES_PER_TABLE, matches - first))
            except TableError as error:
                print(f"match {first} of seed {seed}, kept in {home}: {error}", file=sys.stderr)
                return Counter(failures=1)
            shutil.rmtree(home)
            return counts

    return sum(await asyncio.gather(*map(table, range(0, matches, _MATCHES_PER_TABLE))), Counter())


def stress(matches: int, seed: int = 0, jobs: int = 8) -> Counter[str]:
    """The counts include the matches with each deck, and those in which each option was not the usual."""
    return asyncio.run(_stress(matches, seed, jobs))
