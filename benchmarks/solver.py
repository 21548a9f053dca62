"""The solver beside BitBully, in one run. Needs `pip install bitbully`.

Usage: python -m benchmarks.solver FOLDER_OF_PONS_SETS [PART...]
The parts are sets, unseen, whole, empty, threads, book, wasm and memory; the default is all.
"""

import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean, median
from typing import Any

import bitbully
from playwright.sync_api import sync_playwright

from fourinarow import Board, Player, Solver
from tools.chromium import launch
from tools.local_server import LocalServer
from tools.wasm_solver import solve_in_browser

from .measure import finish, percentile, print_header, print_row
from .players import play

# Lines used, and the target in times faster than BitBully. L3_R1 times little but the call.
SETS: dict[str, tuple[int, float | None]] = {
    "L3_R1": (100, None),
    "L2_R1": (100, 1),
    "L2_R2": (100, 5),
    "L1_R1": (100, 20),
    "L1_R2": (100, 3.2),
    "L1_R3": (10, 3.2),
}
PARTS = "sets", "unseen", "whole", "empty", "threads", "book", "wasm", "memory"
TURN = 10  # positions that each solver takes in turn, so that both meet the same load
BALLAST = b"\1" * (64 << 20)  # larger than the caches

Scored = list[tuple[Board, int | None]]


def timed(job: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    start = time.perf_counter()
    answer = job(*arguments)
    return time.perf_counter() - start, answer


def timed_cold(job: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    """Whatever a reset has left in the processor's caches is first pushed out."""
    BALLAST.find(0)
    return timed(job, *arguments)


def random_positions(count: int) -> Scored:
    dice = random.Random(20261225)
    boards: list[Board] = []
    while len(boards) < count:
        board, discs = Board(), dice.randint(10, 14)
        while len(board.moves) < discs and not board.is_over:
            board = board.play(dice.choice(board.legal_moves))
        if not board.is_over and not any(board.play(each).winner for each in board.legal_moves):
            boards.append(board)
    return [(board, None) for board in boards]


class Benchmark:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.misses: list[str] = []
        self.hard_seconds = 0.0  # BitBully's mean on the L1_R3 slice

    def lines(self, name: str, count: int, skip: int = 0) -> Scored:
        lines = (self.folder / f"Test_{name}").read_text().splitlines()[skip : skip + count]
        return [(Board.parse(moves), int(score)) for moves, score in map(str.split, lines)]

    def check(self, what: str, ratio: float, target: float | None, *cells: object) -> None:
        print_row(what, *cells, f"{ratio:.2f}", target or "none")
        if target and ratio < target:
            self.misses.append(what)

    def race(self, title: str, positions: Scored, target: float | None) -> float:
        ours, peer = Solver(book=False), bitbully.BitBully(None)
        our_times, peer_times, nodes = [], [], 0
        for first in range(0, len(positions), TURN):
            batch, scores = positions[first : first + TURN], []
            for board, _ in batch:
                theirs = bitbully.Board(list(board.moves))
                peer.reset_transposition_table()
                seconds, score = timed_cold(peer.mtdf, theirs)
                peer_times.append(seconds)
                scores.append(score)
            for (board, known), peer_score in zip(batch, scores, strict=True):
                ours.reset()
                seconds, score = timed_cold(ours.score, board)
                if score != peer_score or known not in (None, score):
                    sys.exit(f"The scores of {board.notation} differ.")
                our_times.append(seconds)
                nodes += ours.nodes
        peer_mean, our_mean = mean(peer_times), mean(our_times)
        cells = f"{peer_mean * 1e3:.4g}", f"{our_mean * 1e3:.3g}", f"{nodes // len(positions):,}"
        self.check(title, peer_mean / our_mean, target, *cells)
        return peer_mean

    def sets(self) -> None:
        print_header("Set", "BitBully, ms", "Ours, ms", "Our nodes", "Times faster", "Target")
        for name, (count, target) in SETS.items():
            self.hard_seconds = self.race(f"{name} ({count})", self.lines(name, count), target)

    def unseen(self) -> None:
        print_header("Unseen", "BitBully, ms", "Ours, ms", "Our nodes", "Times faster", "Target")
        self.race("Random, 10 to 14 discs (200)", random_positions(200), 2.7)
        for name in ("L1_R2", "L1_R3"):
            count, target = SETS[name]
            self.race(f"{name} (next {count})", self.lines(name, count, count), target)

    def whole(self) -> None:
        """As a user's script runs: making the solver and touching its memory are timed too."""

        def ours(games: list[list[int]]) -> list[int]:
            solver = Solver(book=False)
            return [solver.score(Board(moves)) for moves in games]

        def peers(games: list[list[int]]) -> list[int]:
            solver = bitbully.BitBully(None)
            return [solver.mtdf(bitbully.Board(moves)) for moves in games]

        print_header("Whole set, new solver", "BitBully, ms", "Ours, ms", "Times faster", "Target")
        for name in ("L3_R1", "L2_R1", "L2_R2", "L1_R1"):
            boards, known = zip(*self.lines(name, 1000), strict=True)
            games = [list(board.moves) for board in boards]
            (theirs, peer_scores), (own, scores) = timed_cold(peers, games), timed_cold(ours, games)
            if not scores == peer_scores == list(known):
                sys.exit(f"The scores of {name} differ.")
            cells = f"{theirs * 1e3:,.0f}", f"{own * 1e3:,.0f}"
            self.check(f"{name} (1000)", theirs / own, SETS[name][1] and 1, *cells)

    def empty(self) -> None:
        solver = Solver(book=False)
        seconds, score = timed(solver.score, Board())
        print(f"\nThe empty board scores {score}: {seconds:.1f} s, {solver.nodes:,} nodes.")
        if self.hard_seconds:
            print(
                f"That is {seconds / self.hard_seconds:.1f} of BitBully's L1_R3 mean (target: 7)."
            )
            self.misses += ["the empty board"] * (seconds > 7 * self.hard_seconds)

    def threads(self) -> None:
        def seconds_for(boards: Sequence[Board], threads: int) -> float:
            solver = Solver(book=False, threads=threads)
            with ThreadPoolExecutor(threads) as pool:
                return timed(lambda: list(pool.map(solver.score, boards)))[0]

        print_header("Work", "One thread, s", "Two threads, s", "Times faster", "Target")
        batch = [board for board, _ in self.lines("L1_R2", 200)]
        for title, boards, target in (("L1_R2 (200)", batch, 1.6), ("Empty board", [Board()], 1.4)):
            turns = [(seconds_for(boards, 1), seconds_for(boards, 2)) for _ in range(3)]
            one, two = (median(times) for times in zip(*turns, strict=True))
            self.check(title, one / two, target, f"{one:.1f}", f"{two:.1f}")

    def book(self) -> None:
        ours, peer = Solver(), bitbully.BitBully()
        our_times, peer_times = [], []
        for seed in range(40):
            moves = play(dict.fromkeys(Player, "normal"), seed).moves
            ours.reset()
            peer.reset_transposition_table()
            for discs in range(len(moves)):
                seconds, theirs = timed(peer.score_all_moves, bitbully.Board(list(moves[:discs])))
                peer_times.append(seconds * 1e3)
                seconds, scores = timed(ours.scores, Board(moves[:discs]))
                our_times.append(seconds * 1e3)
                if scores != theirs:
                    sys.exit(f"The scores after {moves[:discs]} differ.")
        print_header(
            "All columns, with books", "BitBully, ms", "Ours, ms", "Times faster", "Target"
        )
        for title, theirs, own in (
            ("Mean", mean(peer_times), mean(our_times)),
            ("99th percentile", percentile(peer_times, 0.99), percentile(our_times, 0.99)),
        ):
            self.check(title, theirs / own, 2.5, f"{theirs:.1f}", f"{own:.1f}")

    def wasm(self) -> None:
        solver, native, wasm = Solver(book=False), 0.0, 0.0
        boards = [board for board, _ in self.lines("L1_R2", 100)]
        with LocalServer() as server, sync_playwright() as playwright:
            page = launch(playwright).new_page(service_workers="block")
            page.goto(server.url)
            for first in range(0, len(boards), TURN):
                batch = boards[first : first + TURN]
                wasm += sum(seconds for *_, seconds in solve_in_browser(page, batch))
                for board in batch:
                    solver.reset()
                    native += timed(solver.score, board)[0]
        print(f"\nWebAssembly takes {wasm / native:.2f} times as long as native (target: 2).")
        self.misses += ["WebAssembly"] * (wasm > 2 * native)

    def memory(self) -> None:
        program = """
import fourinarow
solver = fourinarow.Solver()
solver.reset()
solver.score(fourinarow.Board.parse("32751571231557"))
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0])"""
        extra = int(subprocess.check_output([sys.executable, "-c", program])) / 1024 - 64
        print(f"\nA process with the book holds {extra:.0f} MB besides the table (target: 30).")
        self.misses += ["memory"] * (extra > 30)


def main() -> None:
    if len(sys.argv) < 2 or not os.path.isdir(sys.argv[1]):
        sys.exit(__doc__)
    benchmark = Benchmark(Path(sys.argv[1]))
    for part in sys.argv[2:] or PARTS:
        getattr(benchmark, part)()
    finish(benchmark.misses)


if __name__ == "__main__":
    main()
