"""Exact scores for positions in bulk."""

import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from functools import partial

from .board import Board
from .ordered_map import ordered_map
from .solver import TABLE_MB, Solver

_own = threading.local()


def local_solver(book: bool = True, table_mb: int = TABLE_MB) -> Solver:
    """The solver of whichever thread, in whichever process, is running this."""
    solvers: dict[tuple[bool, int], Solver] = _own.__dict__.setdefault("solvers", {})
    if (book, table_mb) not in solvers:
        solvers[book, table_mb] = Solver(book, table_mb=table_mb)
    return solvers[book, table_mb]


def _scored(book: bool, table_mb: int, board: Board) -> tuple[Board, int]:
    return board, local_solver(book, table_mb).score(board)


def label_positions(
    boards: Iterable[Board],
    executor: Executor | None = None,
    *,
    book: bool = True,
    table_mb: int = TABLE_MB,
    chunk_size: int = 16,
) -> Iterator[tuple[Board, int]]:
    """Yield each board with its score, in order, as the scores are found.

    `boards` may be endless. Each of the executor's workers keeps a solver of its own, and takes
    `chunk_size` boards at a time.
    """
    if chunk_size < 1:
        raise ValueError(f"chunk_size must be 1 or more, not {chunk_size}")
    return ordered_map(partial(_scored, book, table_mb), boards, executor, chunk_size)
