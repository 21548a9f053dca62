"""The leaderboard and history at two sizes, the cost of verifying a game, and the server's memory.

Usage: python -m benchmarks.points
"""

import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any

import httpx
from sqlalchemy import insert

from fourinarow import Board, Player, choose_move
from fourinarow.opponents.ladder import LEVELS
from fourinarow.paging import PAGE_SIZE
from fourinarow.server import clock
from fourinarow.server.accounts import sessions
from fourinarow.server.accounts.store import create
from fourinarow.server.points.standings import ALL_TIME, merit_of, sort_key
from fourinarow.server.points.verification import RANKED_LEVELS, RankedGame, verify
from fourinarow.server.storage import tables
from fourinarow.server.storage.schema import open_database
from tools.local_server import LocalServer

from .measure import finish, percentile, print_header, print_row

SIZES = (10_000, 100_000)
RESULTS_EACH = 10
REQUESTS = 500
HISTORIES = (2_000, 20_000)


def fill(location: str, size: int) -> str:
    """Make players with made-up results. Returns a session of the one who is last."""
    dice = random.Random(size)
    database = open_database(location)
    results: list[dict[str, Any]] = []
    standings: dict[int, dict[str, int]] = {}
    for number in range(1, size * RESULTS_EACH + 1):
        player, length = (number - 1) % size + 1, dice.randint(7, 40)
        level, won = dice.choice(RANKED_LEVELS), number <= size or dice.random() < 0.5
        if player == size:
            level, length, won = "easy", 41, number == size * RESULTS_EACH
        game = RankedGame(level, 1, number, "first" if length % 2 else "second", "4" * length)
        points = LEVELS[level].points * won
        row = {"id": number, "player_id": player, "points": points, "total": 0}
        row |= {"finished_at": 0, "received_at": 0}
        results.append(game._asdict() | row | {"outcome": "win" if won else "loss"})
        if won:
            own = standings.setdefault(player, {"player_id": player, "period": ALL_TIME})
            own["points"] = own.get("points", 0) + points
            own["points_key"] = sort_key(own["points"], number)
            if (key := sort_key(merit_of(game), number)) <= own.get("best_key", key):
                own |= {"best_key": key, "best_result_id": number}

    blank = {"password_hash": "", "created_at": 0}
    with database.writing() as connection:
        others = [{"name": str(n), "name_key": str(n), **blank} for n in range(1, size)]
        connection.execute(insert(tables.players), others)
        token = sessions.start(connection, create(connection, "last", ""), 30 * clock.DAY, "device")
        connection.execute(insert(tables.results), results)
        connection.execute(insert(tables.standings), list(standings.values()))
    database.engine.dispose()
    return token


def fill_history(location: str, games: int) -> str:
    """Make one player with this many made-up losses. Returns their session."""
    database = open_database(location)
    with database.writing() as connection:
        account = create(connection, "keen", "")
        own = {"player_id": account.id, "level": "easy", "outcome": "loss"}
        same = {"revision": 1, "side": "second", "moves": "1212121", "points": 0, "total": 0}
        times = ({"seed": n, "finished_at": n, "received_at": n} for n in range(games))
        connection.execute(insert(tables.results), [own | same | each for each in times])
        connection.execute(insert(tables.tallies), own | {"games": games})
        token = sessions.start(connection, account, 30 * clock.DAY, "device")
    database.engine.dispose()
    return token


def serve(stack: ExitStack, location: str, session: str) -> tuple[LocalServer, httpx.Client]:
    server = stack.enter_context(LocalServer(database=location))
    client = httpx.Client(base_url=server.url, cookies={"fourinarow": session})
    return server, stack.enter_context(client)


def compare_histories(folder: Path) -> list[str]:
    with ExitStack() as stack:
        files = {str(folder / f"history-{games}.db"): games for games in HISTORIES}
        clients = [serve(stack, file, fill_history(file, n))[1] for file, n in files.items()]
        misses = []
        print_header("Page", *(f"{games:,} games, median ms" for games in HISTORIES), "Ratio")
        for name, pages in (("First", (1, 1)), ("Last", [n // PAGE_SIZE for n in HISTORIES])):
            routes = [f"/api/v1/results?page={page}" for page in pages]
            pairs = [list(map(milliseconds, clients, routes)) for _ in range(REQUESTS)]
            small, large = (median(times) for times in zip(*pairs, strict=True))
            print_row(name, f"{small:.2f}", f"{large:.2f}", f"{large / small:.2f}")
            misses += [f"history slows by more than 2: {name} page"] * (large > 2 * small)
    return misses


def milliseconds(client: httpx.Client, route: str) -> float:
    start = time.perf_counter()
    client.get(route).raise_for_status()
    return (time.perf_counter() - start) * 1000


def expert_game(seed: int) -> RankedGame:
    board = Board()
    while not board.is_over:
        board = board.play(choose_move(board, "expert", seed + (board.turn is Player.FIRST)))
    return RankedGame("expert", 1, seed, "first", board.notation)


def compare_sizes(clients: list[httpx.Client]) -> list[str]:
    misses = []
    print_header("Order", *(f"{size:,} players, median ms" for size in SIZES), "Ratio")
    for order in ("best", "points"):
        route = f"/api/v1/leaderboard?order={order}"
        assert tuple(client.get(route).json()["you"]["rank"] for client in clients) == SIZES
        pairs = [[milliseconds(client, route) for client in clients] for _ in range(REQUESTS)]
        small, large = (median(times) for times in zip(*pairs, strict=True))
        print_row(order, f"{small:.2f}", f"{large:.2f}", f"{large / small:.2f}")
        if large > 2 * small:
            misses.append(f"the order by {order} slows by more than 2")
    return misses


def time_verification(client: httpx.Client) -> list[str]:
    games = [expert_game(seed) for seed in range(2**31, 2**31 + 300)]
    costs = []
    for game in games:
        start = time.perf_counter()
        verify(game)
        costs.append((time.perf_counter() - start) * 1000)

    def send(game: RankedGame) -> None:
        client.post("/api/v1/results", json=game._asdict()).raise_for_status()

    idle = [milliseconds(client, "/healthz") for _ in range(REQUESTS)]
    busy = []
    with ThreadPoolExecutor(4) as threads:
        sending = [threads.submit(send, game) for game in games]
        while not sending[-1].done():
            busy.append(milliseconds(client, "/healthz"))
        for each in sending:
            each.result()

    print_header("Work", "Median ms", "99th percentile ms")
    rows = {"Verify an Expert game": costs, "/healthz, idle": idle, "/healthz, verifying": busy}
    for name, times in rows.items():
        print_row(name, f"{median(times):.1f}", f"{percentile(times, 0.99):.1f}")
    stalls = ["verifying stalls other requests"] * (percentile(busy, 0.99) > 100)
    return stalls + ["verifying takes over 100 ms"] * (median(costs) > 100)


def sign_up_a_class(server: LocalServer) -> None:
    def sign_up(pupil: int) -> None:
        body = {"name": f"pupil {pupil}", "password": "four green frogs"}
        httpx.post(f"{server.url}/api/v1/accounts", json=body, timeout=60).raise_for_status()

    with ThreadPoolExecutor(40) as threads:
        list(threads.map(sign_up, range(40)))


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        clients = []
        for size in SIZES:
            location = str(folder / f"{size}.db")
            server, client = serve(stack, location, fill(location, size))
            clients.append(client)
        misses = compare_sizes(clients) + time_verification(clients[-1])
        misses += compare_histories(folder)
        sign_up_a_class(server)
        megabytes = server.peak_megabytes()
    print(f"\nPeak memory of the server: {megabytes:.0f} MB")
    finish(misses + ["the server takes over 300 MB"] * (megabytes > 300))


if __name__ == "__main__":
    main()
