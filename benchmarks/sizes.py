"""The solver on other sizes, beside 7x6 in the same run. One thread, 64 MB and no book.

Usage: python -m benchmarks.sizes [empty | nodes | published]. The last is not in the default: it
gives two threads up to ten minutes for each board, or only for those that are named after it.
"""

import sys
import time
from contextlib import suppress

from fourinarow import Board, Solver
from fourinarow.kernel.sizes import SIZES

from .measure import finish, print_header, print_row

EMPTY_TARGETS = {"6x7": 0.7, "8x5": 2.5, "7x7": 15}
NODE_SECONDS, NODE_TARGET = 10, 1 / 3
PATIENCE, BIG_TABLE_MB = 600, 4096

# By John Tromp and Christophe Steininger: the disc that wins with best play. The rest are drawn.
WINNING_DISCS = {"6x4": 24, "8x4": 32, "9x4": 36, "8x5": 39, "9x5": 41, "6x6": 36, "7x6": 41}
WINNING_DISCS |= {"8x6": 48, "9x6": 52, "6x7": 41, "8x7": 53, "9x7": 55, "6x8": 48, "7x8": 55}
WINNING_DISCS |= {"8x8": 62, "6x9": 53}
UNPUBLISHED = ("9x8", "8x9", "9x9")


def solve_empty(size: str, solver: Solver, timeout: float | None = None) -> float:
    """In seconds. Raises if the score is not the published one."""
    disc, start = WINNING_DISCS.get(size), time.perf_counter()
    published = (SIZES[size].cells + 2 - disc) // 2 * (1 if disc % 2 else -1) if disc else 0
    if (score := solver.score(Board(size=size), timeout)) != published:
        raise AssertionError(f"{size} scores {score}, not {published}")
    return time.perf_counter() - start


def empty() -> list[str]:
    print_header("Empty board", "Seconds", "Million nodes", "Times as long", "Target")
    seconds = {}
    for size in ("7x6", *EMPTY_TARGETS):
        seconds[size] = solve_empty(size, solver := Solver(book=False))
        figures = f"{seconds[size]:.1f}", f"{solver.nodes / 1e6:,.0f}"
        ratio = seconds[size] / seconds["7x6"]
        print_row(size, *figures, f"{ratio:.2f}", EMPTY_TARGETS.get(size, "none"))
    slow = (size for size, most in EMPTY_TARGETS.items() if seconds[size] > most * seconds["7x6"])
    return [f"{size} is slow" for size in slow]


def nodes() -> list[str]:
    print_header("Empty board", "Million nodes a second", "Beside 7x6")
    rates = {}
    for size in ("7x6", "8x8", "9x9"):
        solver, start = Solver(book=False), time.perf_counter()
        with suppress(TimeoutError):
            solver.score(Board(size=size), NODE_SECONDS)
        rates[size] = solver.nodes / (time.perf_counter() - start)
        print_row(size, f"{rates[size] / 1e6:.1f}", f"{rates[size] / rates['7x6']:.2f}")
    return [f"{size} is slow" for size, rate in rates.items() if rate < NODE_TARGET * rates["7x6"]]


def published(*names: str) -> list[str]:
    print_header("Empty board", "Seconds")
    every = sorted(SIZES.keys() - UNPUBLISHED, key=lambda size: (SIZES[size].cells, size))
    for size in names or every:
        try:
            seconds = solve_empty(size, Solver(False, 2, BIG_TABLE_MB), PATIENCE)
            print_row(size, f"{seconds:.1f}")
        except TimeoutError:
            print_row(size, f"over {PATIENCE}")
    return []


if __name__ == "__main__":
    if sys.argv[1:2] == ["published"]:
        finish(published(*sys.argv[2:]))
    else:
        parts = {"empty": empty, "nodes": nodes}
        finish([miss for name in sys.argv[1:] or parts for miss in parts[name]()])
