"""boardgame.io's server, and tables that say to it what its own client would, over socket.io's WebSockets."""

import asyncio
import json
import shutil
import subprocess
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from time import perf_counter
from typing import Any

import aiohttp
import msgspec

from tools.bench.server.guests import LOOPBACK
from tools.bench.server.servers import Server, started
from tools.bench.server.tables import SEATS

_FOLDER = Path(__file__).parent / "boardgame"
#: socket.io's packets: a ping and its answer, and the starts of joining the game's namespace and of an event.
_PING, _PONG, _CONNECT, _EVENT = "2", "3", "40/toy,", "42/toy,"


def install() -> None:
    if not shutil.which("npm"):
        raise SystemExit("boardgame.io needs Node.js and npm.")
    if not (_FOLDER / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=_FOLDER, check=True)


def rival_server() -> AbstractAsyncContextManager[Server]:
    return started("node", _FOLDER / "server.js", NODE_ENV="production")


class RivalTable:
    def __init__(self, session: aiohttp.ClientSession, port: int, number: int) -> None:
        self.number, self._session, self._url = number, session, f"http://{LOOPBACK}:{port}"
        self._match = ""
        self._credentials: list[str] = []
        self._sockets: list[aiohttp.ClientWebSocketResponse] = []
        self._listeners: list[asyncio.Task[None]] = []
        self._states: list[dict[str, Any]] = [{"_stateID": -1}] * SEATS
        self._heard_at = 0.0
        self._changed = asyncio.Event()

    async def open(self) -> None:
        self._match = (await self._post("create", numPlayers=SEATS))["matchID"]
        for seat in range(SEATS):
            joined = await self._post(f"{self._match}/join", playerID=str(seat), playerName=f"Guest {seat}")
            self._credentials.append(joined["playerCredentials"])
            socket = await self._session.ws_connect(f"{self._url}/socket.io/?EIO=4&transport=websocket")
            self._sockets.append(socket)
            await socket.receive()
            await socket.send_str(_CONNECT)
            await socket.receive()
            self._listeners.append(asyncio.create_task(self._listen(seat)))
            await self._emit(seat, "sync", self._match, str(seat), self._credentials[seat], SEATS)
        await self._past(-1)

    async def move(self) -> float:
        player = self._states[0]["ctx"]["currentPlayer"]
        seat = int(player)
        step, view = self._states[seat]["_stateID"], self._states[seat]["G"]
        cards = [card for card in view["hand"] if card[0] == view["top"][0] or card[1] == view["top"][1]]
        move = {"type": "play" if cards else "draw", "args": cards[:1]}
        payload = move | {"playerID": player, "credentials": self._credentials[seat]}
        sent = perf_counter()
        await self._emit(seat, "update", {"type": "MAKE_MOVE", "payload": payload}, step, self._match, player)
        await self._past(step)
        return self._heard_at - sent

    async def close(self) -> None:
        for listener in self._listeners:
            listener.cancel()
        for socket in self._sockets:
            await socket.close()

    async def _post(self, path: str, **body: object) -> Any:
        async with self._session.post(f"{self._url}/games/toy/{path}", json=body) as response:
            return await response.json()

    async def _emit(self, seat: int, *event: object) -> None:
        await self._sockets[seat].send_str(_EVENT + json.dumps(event))

    async def _listen(self, seat: int) -> None:
        async for message in self._sockets[seat]:
            if message.data == _PING:
                await self._sockets[seat].send_str(_PONG)
            elif message.data.startswith(_EVENT):
                now = perf_counter()
                name, _, content, *_ = msgspec.json.decode(message.data.removeprefix(_EVENT))
                if name in ("sync", "update"):
                    self._states[seat], self._heard_at = content["state"] if name == "sync" else content, now
                    self._changed.set()

    async def _past(self, step: int) -> None:
        while any(state["_stateID"] <= step for state in self._states):
            self._changed.clear()
            await self._changed.wait()
