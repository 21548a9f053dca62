"""Many online games at once, on one worker over loopback. Each game moves every two seconds.

All have clocks. Meanwhile, in a few more, a player lets their time run out.

Usage: python -m benchmarks.online [GAMES...]. The target applies to the first load.
"""

import asyncio
import gc
import json
import math
import random
import secrets
import sys
import time
from typing import Any

import httpx
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from fourinarow.server.running import allow_open_files
from tools.local_server import LocalServer

from .measure import finish, percentile, print_header, print_row

LOADS = (1000, 2000, 3000, 4000, 5000, 6000)
MOST_GAMES = 8000
MOVES = "473143143111664"  # the start of a drawn game: 30 seconds of it
SECONDS_A_MOVE = 2
PATIENCE = 30
CLOCK = {"seconds": 60, "increment": 2}
SHORT_CLOCK = {"seconds": 5, "increment": 0}
FLAGS = 50


class Game:
    def __init__(self, server: LocalServer, code: str, held: list[str]) -> None:
        self.code, self._held = code, held
        self.seats: list[ClientConnection] = []
        self._url = f"ws://127.0.0.1:{server.port}/api/v1/rooms/{code}/live"

    @classmethod
    async def begin(
        cls, client: httpx.AsyncClient, server: LocalServer, clock: dict[str, int]
    ) -> "Game":
        held = [secrets.token_hex(16) for _ in range(2)]
        made = await client.post("/rooms", json={"secret": held[0], "clock": clock})
        code = made.raise_for_status().json()["code"]
        (await client.post(f"/rooms/{code}/accept", json={"secret": held[1]})).raise_for_status()
        game = cls(server, code, held)
        game.seats = [await game._connect(seat) for seat in (0, 1)]
        return game

    async def _connect(self, seat: int) -> ClientConnection:
        socket = await connect(self._url, proxy=None, ping_interval=None, max_queue=None)
        await socket.send(json.dumps({"type": "hello", "secret": self._held[seat]}))
        await socket.recv()
        return socket

    async def drop_and_return(self, seat: int) -> None:
        """With no closing handshake, as when a network fails."""
        self.seats[seat].transport.abort()
        await asyncio.sleep(SECONDS_A_MOVE)
        self.seats[seat] = await self._connect(seat)

    async def result(self) -> Any:
        """As the guest hears it."""
        while not (result := json.loads(await self.seats[1].recv())["room"]["result"]):
            pass
        return result

    async def move(self, index: int) -> None:
        """Returns when the other player has it."""
        move = {"type": "move", "game": 1, "number": index + 1, "column": int(MOVES[index])}
        await self.seats[index % 2].send(json.dumps(move))
        while len(json.loads(await self.seats[1 - index % 2].recv())["room"]["moves"]) <= index:
            pass

    async def play(self, start: float, delays: list[float]) -> None:
        """A delay runs from when a move was due to when the other player has it."""
        for index in range(len(MOVES)):
            due = start + index * SECONDS_A_MOVE
            await asyncio.sleep(due - time.perf_counter())
            await self.move(index)
            delays.append((time.perf_counter() - due) * 1000)

    async def run_out(self, start: float, flags: list[float]) -> None:
        """From the earliest that the clock can have reached zero to when the winner hears."""
        await asyncio.sleep(start - time.perf_counter())
        await self.move(0)
        zero = time.perf_counter() + SHORT_CLOCK["seconds"]
        await self.move(1)
        if await self.result() == {"winner": 1, "by": "time"}:
            flags.append((time.perf_counter() - zero) * 1000)


async def run(server: LocalServer, count: int) -> tuple[list[float], int, float]:
    """The delays, how many moves were not both delivered and stored, and the latest flag."""
    async with httpx.AsyncClient(base_url=f"{server.url}/api/v1", timeout=PATIENCE) as client:
        games: list[Game] = []
        while len(games) < count:
            batch = range(min(10, count - len(games)))
            games += await asyncio.gather(*(Game.begin(client, server, CLOCK) for _ in batch))
        idle = [await Game.begin(client, server, SHORT_CLOCK) for _ in range(FLAGS)]
        gc.collect()
        gc.freeze()  # or this side's own pauses would be measured
        dice, now = random.Random(1), time.perf_counter() + 1
        delays: list[float] = []
        playing = [
            asyncio.create_task(game.play(now + dice.random() * SECONDS_A_MOVE, delays))
            for game in games
        ]
        flags: list[float] = []
        spread = len(MOVES) * SECONDS_A_MOVE - 2 * SHORT_CLOCK["seconds"]
        playing += [
            asyncio.create_task(game.run_out(now + dice.random() * spread, flags)) for game in idle
        ]
        await asyncio.wait(playing, timeout=len(MOVES) * SECONDS_A_MOVE + PATIENCE)
        stored = [(await client.get(f"/rooms/{game.code}")).json()["moves"] for game in games]
    lost = count * len(MOVES) - min(len(delays), sum(map(len, stored)))
    return delays, lost, max(flags) if len(flags) == FLAGS else math.inf


def main() -> None:
    loads = [min(int(word), MOST_GAMES) for word in sys.argv[1:]] or list(LOADS)
    allow_open_files(3 * MOST_GAMES)
    unlimited: dict[str, Any] = dict.fromkeys(
        ("rooms_per_hour", "connections", "connections_per_address"), 3 * MOST_GAMES
    )
    misses = []
    print_header(
        "Games", "Moves lost", "Median ms", "99th percentile ms", "Latest flag ms", "Peak MB"
    )
    for count in loads:
        # No game moves until all have been set up.
        with LocalServer(first_move_seconds=3600, **unlimited) as server:
            delays, lost, flag = uvloop.run(run(server, count))
            megabytes, slow = server.peak_megabytes(), percentile(delays, 0.99)
        median = percentile(delays, 0.5)
        print_row(count, lost, f"{median:.1f}", f"{slow:.0f}", f"{flag:.0f}", f"{megabytes:.0f}")
        if lost or slow > 100 or flag > 250 or megabytes > 500:
            misses = [f"{count} games"] * (count == loads[0])
            break
    finish(misses)


if __name__ == "__main__":
    main()
