"""Simulated players of a tournament, for its benchmark and for the test of outages."""

import asyncio
import json
import random
import secrets
import time
from typing import Any

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from fourinarow import Board

ASKS_EVERY = 0.5  # seconds
PATIENCE = 20
BROKEN = (httpx.HTTPError, WebSocketException, OSError)


class SimulatedPlayer:
    """Plays at random, and carries on after any failure. It keeps what the server told it."""

    def __init__(self, api: str, code: str, number: int, seconds_a_move: float) -> None:
        self.secret, self.nickname = secrets.token_hex(16), f"Player {number}"
        self.seen_moves: dict[str, str] = {}  # by room
        self.seen_results: dict[str, dict[str, Any]] = {}
        self.waits: list[float] = []  # from a game's end to knowing of the next
        self.free_since: float | None = None
        self._sockets, self._tournament = api.replace("http", "ws", 1), f"{api}/tournaments/{code}"
        self._dice, self._seconds_a_move = random.Random(number), seconds_a_move
        bearer = {"Authorization": f"Bearer {self.secret}"}
        self._client = httpx.AsyncClient(
            headers=bearer, timeout=PATIENCE, verify=False, trust_env=False
        )

    async def join(self) -> None:
        body = {"secret": self.secret, "nickname": self.nickname}
        (await self._client.post(f"{self._tournament}/players", json=body)).raise_for_status()

    async def ask(self) -> Any:
        return (await self._client.get(f"{self._tournament}?top=10")).raise_for_status().json()

    async def play_to_the_end(self) -> None:
        try:
            while True:
                try:
                    view = await self.ask()
                    if view["state"] == "finished":
                        return
                    if view["room"]:
                        await self._play(view["room"])
                    elif view["you"]["paused"]:  # for a missed first move
                        back = {"secret": self.secret, "paused": False}
                        await self._client.post(f"{self._tournament}/pause", json=back)
                except BROKEN:
                    pass
                await asyncio.sleep(ASKS_EVERY * self._dice.uniform(0.8, 1.2))
        finally:
            await self._client.aclose()

    async def _play(self, code: str) -> None:
        if self.free_since is not None:
            self.waits.append(time.monotonic() - self.free_since)
            self.free_since = None
        url, answered = f"{self._sockets}/rooms/{code}/live", None
        async with connect(url, proxy=None, ping_interval=None, close_timeout=1) as socket:
            await socket.send(json.dumps({"type": "hello", "secret": self.secret}))
            while (state := json.loads(await socket.recv()))["type"] == "state":
                room = state["room"]
                moves = room["moves"]
                if not moves.startswith(self.seen_moves.get(code, "")):
                    raise AssertionError(f"{code} has lost a move")
                self.seen_moves[code] = moves
                if room["result"]:
                    self.seen_results[code] = room["result"]
                    self.free_since = time.monotonic()
                    return
                if (len(moves) + room["starter"]) % 2 == state["seat"] and moves != answered:
                    answered = moves
                    await asyncio.sleep(self._seconds_a_move * self._dice.uniform(0.5, 1.5))
                    column = self._dice.choice(Board(int(at) - 1 for at in moves).legal_moves)
                    move = {"game": room["game"], "number": len(moves) + 1, "column": column + 1}
                    await socket.send(json.dumps({"type": "move", **move}))


class SimulatedArena:
    def __init__(self, url: str, **plan: object) -> None:
        self._api, self._secret = f"{url}/api/v1", {"secret": secrets.token_hex(16)}
        body = self._secret | {"name": "Simulated", "format": "arena"} | plan
        self.code: str = self._post("", body)["code"]
        self.url = f"{self._api}/tournaments/{self.code}"

    def _post(self, path: str, body: object) -> Any:
        url = f"{self._api}/tournaments{path}"
        return (
            httpx.post(url, json=body, timeout=PATIENCE, trust_env=False).raise_for_status().json()
        )

    async def fill(self, count: int, seconds_a_move: float) -> list[SimulatedPlayer]:
        players = [SimulatedPlayer(self._api, self.code, n, seconds_a_move) for n in range(count)]
        for at in range(0, count, 5):
            await asyncio.gather(*(each.join() for each in players[at : at + 5]))
        return players

    def start(self) -> None:
        self._post(f"/{self.code}/start", self._secret)
