"""Players who come at a steady rate, and note in a ledger all that the server acknowledges."""

import asyncio
import json
import math
import secrets
import time
from collections.abc import Callable, Coroutine

import httpx

from tools.local_server import LocalServer

from ..entrants import SimulatedArena
from ..online import CLOCK, MOVES, SHORT_CLOCK, Game
from ..points import expert_game
from .ledger import Account, Ledger, Room

SIGN_UP_EVERY, RESULTS_EACH, RESULT_EVERY = 4, 8, 2  # seconds, games, seconds
GAME_EVERY, SECONDS_A_MOVE = 1, 1
ARENA_PLAYERS = 20
PATIENCE = 90  # seconds, for one visit from start to end
LOST_ON_TIME = {"winner": 1, "by": "time"}

Visit = Callable[[int], Coroutine[None, None, None]]


class Load:
    def __init__(self, server: LocalServer, seconds: float) -> None:
        self.ledger = Ledger()
        self.failures: list[str] = []
        self._server, self._seconds = server, seconds
        self._run_name = secrets.token_hex(3)  # The database may have been soaked before.

    async def run(self) -> None:
        await asyncio.gather(
            self._repeat(self._play_ranked_games, SIGN_UP_EVERY),
            self._repeat(self._play_a_friend, GAME_EVERY),
            self._attempt(self._hold_arena(), self._seconds + PATIENCE),
        )

    async def _repeat(self, visit: Visit, every: float) -> None:
        start = time.monotonic()
        async with asyncio.TaskGroup() as visits:
            for number in range(math.ceil(self._seconds / every)):
                await asyncio.sleep(start + number * every - time.monotonic())
                visits.create_task(self._attempt(visit(number), PATIENCE))

    async def _attempt(self, visit: Coroutine[None, None, None], patience: float) -> None:
        try:
            await asyncio.wait_for(visit, patience)
        except Exception as error:
            self.failures.append(f"{visit!r}: {error!r}")

    def _client(self) -> httpx.AsyncClient:
        api = f"{self._server.url}/api/v1"
        return httpx.AsyncClient(base_url=api, timeout=PATIENCE, verify=False, trust_env=False)

    async def _play_ranked_games(self, number: int) -> None:
        name = f"{self._run_name} {number}"
        async with self._client() as client:
            body = {"name": name, "password": "four green frogs"}
            (await client.post("/accounts", json=body)).raise_for_status()
            account = self.ledger.accounts[name] = Account(dict(client.cookies))
            for seed in range(2 * number * RESULTS_EACH, 2 * (number + 1) * RESULTS_EACH, 2):
                game = expert_game(seed)
                answer = (await client.post("/results", json=game._asdict())).raise_for_status()
                account.games.append(game.moves)
                account.points = answer.json()["total"]
                (await client.get("/leaderboard")).raise_for_status()
                await asyncio.sleep(RESULT_EVERY)

    async def _play_a_friend(self, number: int) -> None:
        """Of every four games one is lost on time, and in one both sockets drop and come back."""
        is_flagged, is_dropped = number % 4 == 0, number % 4 == 1
        async with self._client() as client:
            game = await Game.begin(client, self._server, SHORT_CLOCK if is_flagged else CLOCK)
        room = self.ledger.rooms[game.code] = Room()
        try:
            for index in range(2 if is_flagged else len(MOVES)):
                await game.move(index)
                room.moves = MOVES[: index + 1]
                if is_dropped and index in (4, 9):
                    await game.drop_and_return(index % 2)
                await asyncio.sleep(SECONDS_A_MOVE)
            if not is_flagged:
                await game.seats[0].send(json.dumps({"type": "resign", "game": 1}))
            room.result = await game.result()
            if is_flagged and room.result != LOST_ON_TIME:
                raise AssertionError(f"a clock ran out, and the result was {room.result}")
        finally:
            for seat in game.seats:
                await seat.close()

    async def _hold_arena(self) -> None:
        arena = SimulatedArena(self._server.url, minutes=self._seconds / 60, clock=CLOCK)
        players = await arena.fill(ARENA_PLAYERS, SECONDS_A_MOVE)
        arena.start()
        try:
            await asyncio.gather(*(each.play_to_the_end() for each in players))
        finally:
            entrants = self.ledger.tournaments[arena.code] = {}
            for player in players:
                results = player.seen_results
                entrants[player.nickname] = sum(r["by"] != "aborted" for r in results.values())
                for code, moves in player.seen_moves.items():
                    room = self.ledger.rooms.setdefault(code, Room())
                    room.moves = max(room.moves, moves, key=len)
                    room.result = room.result or results.get(code)
