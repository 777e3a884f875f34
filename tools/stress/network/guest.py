"""A guest that plays at random."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from random import Random

import aiohttp
import msgspec

from game.moves import SHOUTS, parse_move
from game.net.protocol import State

_LOST = (aiohttp.ClientError, OSError)


class TableError(Exception):
    """A table has done something wrong."""


class Guest:
    """It keeps every state, and opens its stream again when that ends."""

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
                wants_rematch = state.stage == "match_over" and state.step == self.rematch_at
                if state.stage == "round_over" or wants_rematch:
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
