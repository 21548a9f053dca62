"""Work in bulk: `solve` beside a loop over the library, and `make_vec` beside pgx. It needs Linux.

Usage: python -m benchmarks.bulk
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from statistics import median

import numpy as np
from numpy.typing import NDArray

from fourinarow.kernel.rules.bitboard import column_cells, threats
from fourinarow.kernel.shape import ALL_CELLS, BOTTOM_ROW, COLUMNS

from . import vector
from .measure import finish, print_header, print_row

POSITIONS, DISCS, TURNS = 1_000_000, 30, 5
SOLVE_TARGET = 8
SLOWING = ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE")
COMMAND = ["-m", "fourinarow", "solve"]
LOOP = [
    "-c",
    """import sys, fourinarow
solver = fourinarow.Solver()
for game in open(sys.argv[1]).read().split():
    print(game, solver.score(fourinarow.Board.parse(game)))""",
]


def careful_games(dice: np.random.Generator, count: int) -> NDArray[np.uint8]:
    """Random moves that never let the other side win at once, so every position needs a search.

    Games that run out of such moves are dropped. Each row is a line of text.
    """
    games = np.full((count, DISCS + 1), ord("\n"), np.uint8)
    mover, occupied = np.zeros((2, count), np.int64)
    columns = np.array([column_cells(column) for column in range(COLUMNS)])
    for disc in range(DISCS):
        playable = (occupied + BOTTOM_ROW) & ALL_CELLS
        danger = threats(mover ^ occupied, occupied)  # type: ignore[arg-type]
        forced = playable & danger
        safe = np.where(forced, forced, playable) & ~(danger >> 1)
        safe[forced & (forced - 1) != 0] = 0
        weights = dice.random((len(games), COLUMNS), np.float32) + (safe[:, None] & columns != 0)
        chosen = weights.argmax(axis=1)
        games[:, disc] = chosen + ord("1")
        cell = safe & columns[chosen]
        mover, occupied = mover ^ occupied, occupied | cell
        games, mover, occupied = games[cell != 0], mover[cell != 0], occupied[cell != 0]
    return games


def endgames() -> list[bytes]:
    dice, lines = np.random.default_rng(1), dict[bytes, None]()
    while len(lines) < POSITIONS:
        lines |= dict.fromkeys(careful_games(dice, 50_000).tobytes().splitlines(keepends=True))
    return list(lines)[:POSITIONS]


def solve(program: list[str], lines: list[bytes]) -> tuple[float, bytes]:
    """The CPU seconds of the whole process, from a file to a file, and what it printed."""
    usual = {name: value for name, value in os.environ.items() if name not in SLOWING}
    with tempfile.NamedTemporaryFile() as source, tempfile.TemporaryFile() as output:
        source.writelines(lines)
        source.flush()
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [sys.executable, *program, source.name]
        subprocess.run(command, stdout=output, env=usual, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        output.seek(0)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output.read()


def compare_solve(sample: int) -> tuple[float, float]:
    """Our lines a second, and the loop's, each with one start-up in the million."""
    lines = endgames()
    ours, theirs = [], []
    with vector.one_core():
        for _ in range(TURNS):
            seconds, printed = solve(COMMAND, lines)
            ours.append(seconds)
            start_up, _ = solve(LOOP, [])
            seconds, expected = solve(LOOP, lines[:sample])
            theirs.append(start_up + (seconds - start_up) * POSITIONS / sample)
            counts = printed.count(b"\n"), expected.count(b"\n")
            if not printed.startswith(expected) or counts != (POSITIONS, sample):
                sys.exit("solve does not print what the library gives")
    return POSITIONS / median(ours), POSITIONS / median(theirs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=40_000, help="lines to time the loop on")
    sample = min(parser.parse_args().sample, POSITIONS)
    solving = f"`solve`, lines of {DISCS} discs"
    stepping = f"`make_vec`, steps of {vector.GAMES:,} games"
    rows = [
        (solving, "`Solver.score` in a loop", compare_solve(sample), SOLVE_TARGET),
        (stepping, "pgx", vector.compare(), vector.TARGET),
    ]
    print_header("Work", "Beside", "Theirs a second", "Ours a second", "Times faster", "Target")
    for work, peer, (ours, theirs), target in rows:
        print_row(work, peer, f"{theirs:,.0f}", f"{ours:,.0f}", f"{ours / theirs:.1f}", target)
    print(f"\nThe loop was timed on the first {sample:,} lines of {POSITIONS:,}.")
    finish([work for work, _, (ours, theirs), target in rows if ours < target * theirs])


if __name__ == "__main__":
    main()
