"""An arena on one worker over loopback: how soon players are paired, and what standings cost.

Usage: python -m benchmarks.tournament [PLAYERS [SECONDS]]. Linux only.
"""

import asyncio
import sys
import time

import httpx
import uvloop

from fourinarow.server.running import allow_open_files
from tools.local_server import LocalServer, processor_seconds

from .entrants import SimulatedArena
from .measure import finish, percentile, print_header, print_row

MOST_PLAYERS, LONGEST = 1000, 45
SECONDS_A_MOVE = 1.0
TARGET_WAIT = 3
TURNS, VIEWS_A_TURN = 10, 100


def costs_of_a_view(server: LocalServer, *arenas: SimulatedArena) -> list[float]:
    """Milliseconds of the server's processor for a whole table. By turns, to share any noise."""
    spent = [0.0] * len(arenas)
    with httpx.Client(trust_env=False) as client:
        for _ in range(TURNS):
            for at, arena in enumerate(arenas):
                before = processor_seconds(server.process.pid)
                for _ in range(VIEWS_A_TURN):
                    client.get(arena.url).raise_for_status()
                spent[at] += processor_seconds(server.process.pid) - before
    return [seconds * 1000 / (TURNS * VIEWS_A_TURN) for seconds in spent]


async def run(arena: SimulatedArena, count: int, seconds: int) -> list[float]:
    """Each wait from a game's end to hearing of the next."""
    players = await arena.fill(count, SECONDS_A_MOVE)
    arena.start()
    playing = [asyncio.create_task(each.play_to_the_end()) for each in players]
    await asyncio.sleep(seconds)
    waits = [wait for each in players for wait in each.waits]
    unpaired = [time.monotonic() - each.free_since for each in players if each.free_since]
    waits += [wait for wait in unpaired if wait > TARGET_WAIT]  # or the worst would not count
    for task in playing:
        task.cancel()
    await asyncio.wait(playing)
    return waits


def main() -> None:
    asked = [int(word) for word in sys.argv[1:]] + [MOST_PLAYERS, LONGEST][len(sys.argv) - 1 :]
    count, seconds = min(asked[0], MOST_PLAYERS), min(asked[1], LONGEST)
    allow_open_files(4 * MOST_PLAYERS)
    places = 4 * MOST_PLAYERS  # One address may take a quarter.
    with LocalServer(connections_per_address=2 * MOST_PLAYERS, tournament_players=places) as server:
        small, large = SimulatedArena(server.url), SimulatedArena(server.url)
        waits = uvloop.run(run(large, count, seconds))
        uvloop.run(run(small, count // 10, 1))
        small_cost, cost = costs_of_a_view(server, small, large)
        megabytes = server.peak_megabytes()
    if not waits:
        sys.exit("No game ended in that time: give it more seconds.")
    median, slow = percentile(waits, 0.5), percentile(waits, 0.95)
    print_header("Players", "Waits", "Median s", "95th percentile s", "Peak MB")
    print_row(count, len(waits), f"{median:.2f}", f"{slow:.2f}", f"{megabytes:.0f}")
    print_header("Players", "Processor ms for a view of the standings")
    print_row(count // 10, f"{small_cost:.2f}")
    print_row(count, f"{cost:.2f}")
    met = {"pairing": slow <= TARGET_WAIT, "memory": megabytes < 500}
    met["standings"] = cost <= 2 * small_cost
    finish([target for target, is_met in met.items() if not is_met])


if __name__ == "__main__":
    main()
