import asyncio
import os
import signal
from collections import Counter, defaultdict
from itertools import pairwise

import httpx
import pytest
from sqlalchemy import select

from benchmarks.entrants import SimulatedArena
from fourinarow.server.accounts.store import hashed
from fourinarow.server.storage.tables import games, rooms
from tests.support.coroutines import run_to_end
from tools.local_server import LocalServer

PLAYERS = 200
MANY = PLAYERS // 10  # games with their clocks running at each kill
SECONDS = 24  # on each clock and for a first move. The outage is longer.


def stored_games(database):
    query = select(games, rooms.c.host_hash, rooms.c.guest_hash).join(rooms).order_by(games.c.id)
    with database.reading() as connection:
        return connection.execute(query).all()


async def play_through_outages(server, database, arena):
    """The players, and the games that were in play when the whole server was killed."""

    async def in_play():
        await asyncio.sleep(0.5)
        going = [g for g in await asyncio.to_thread(stored_games, database) if not g.ended_by]
        seated = [held for game in going for held in (game.host_hash, game.guest_hash)]
        assert len(seated) == len(set(seated))
        return going

    async def once_many_are_under_way(after_id=0):
        while not playing.done():
            going = await in_play()
            if sum(game.id > after_id and len(game.moves) >= 2 for game in going) >= MANY:
                return going
        await playing
        pytest.fail(f"The arena ended before {MANY} games after game {after_id} were under way.")

    players = await arena.fill(PLAYERS, seconds_a_move=0.2)
    playing = asyncio.gather(*(each.play_to_the_end() for each in players))
    await asyncio.to_thread(arena.start)
    at_first_kill = await once_many_are_under_way()
    one, _other = server.workers()
    os.kill(one, signal.SIGKILL)
    at_second_kill = await once_many_are_under_way(after_id=at_first_kill[-1].id)
    server.kill()
    await asyncio.sleep(SECONDS)
    await asyncio.to_thread(server.start)
    while not playing.done():
        await in_play()
    await playing
    return players, at_second_kill


@pytest.mark.slow
@pytest.mark.thorough
def test_an_arena_outlives_a_worker_and_then_the_whole_server(database, location):
    if database.file:
        pytest.skip("This is for PostgreSQL: run it under tools/with-postgresql.")
    waits = {"first_move_seconds": SECONDS, "reconnect_seconds": 4}
    with LocalServer(database=location, workers=2, **waits) as server:
        arena = SimulatedArena(server.url, minutes=0.4, clock={"seconds": SECONDS})
        players, interrupted = run_to_end(play_through_outages(server, database, arena))
        table = httpx.get(arena.url, trust_env=False).json()["standings"]
    stored = stored_games(database)
    assert stored[-1].id > interrupted[-1].id, "games began after the restart"

    moves = {game.room_code: game.moves for game in stored}
    for player in players:
        assert player.seen_moves
        assert all(moves[code].startswith(seen) for code, seen in player.seen_moves.items())
    assert {game.ended_by for game in stored} <= {"four", "full"}

    played, points = defaultdict(list), Counter()
    for game in stored:
        for seat, held in enumerate((game.host_hash, game.guest_hash)):
            played[held].append(game)
            points[held] += {seat: 2, None: 1}.get(game.winner, 0)
    for theirs in played.values():
        assert all(one.finished_at <= next_.started_at for one, next_ in pairwise(theirs))
    hashes = {each.nickname: hashed(each.secret) for each in players}
    assert {each["nickname"]: (each["points"], each["games"]) for each in table} == {
        nickname: (points[held], len(played[held])) for nickname, held in hashes.items()
    }
