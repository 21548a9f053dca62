"""The exact solver."""

import functools
import threading
import time
from collections.abc import Callable

from .board import Board
from .engine import searcher
from .engine.searcher import Searcher
from .errors import GameOverError
from .kernel.rules.scores import BEST

TABLE_MB = 64


def require_board(board: object) -> None:
    if not isinstance(board, Board):
        raise TypeError(f"expected a Board, not {type(board).__name__}; see Board.parse()")


def unfinished_key(board: Board) -> int:
    require_board(board)
    if board.is_over:
        raise GameOverError(f"the game ended with move {len(board.moves)}")
    return board.key


def deadline_after(timeout: float | None) -> float | None:
    if timeout is None:
        return None
    if not timeout >= 0:
        raise ValueError(f"the timeout must be 0 or more seconds, not {timeout}")
    return time.monotonic() + min(timeout, threading.TIMEOUT_MAX / 2)


class Solver:
    """Exact scores, always for the player who makes the move.

    A draw is 0, a win is 22 minus the discs that the winner plays in all, and a loss is the
    negative of that. Every search takes a `timeout` in seconds and then raises TimeoutError;
    none ever returns a guess. Searches release the GIL.

    Up to `threads` calls run at once, and a hard one puts the idle threads to work as well.
    """

    def __init__(self, book: bool = True, threads: int = 1, table_mb: int = TABLE_MB) -> None:
        self._searcher = Searcher(book, threads, table_mb)

    def score(self, board: Board, timeout: float | None = None) -> int:
        return self._ask(board, timeout, searcher.score_within, -BEST, BEST)

    def outcome(self, board: Board, timeout: float | None = None) -> int:
        """1, 0 or -1, for a win, a draw or a loss. It is found sooner than the score."""
        return self._ask(board, timeout, searcher.score_within, -1, 1)

    def best_move(self, board: Board, timeout: float | None = None) -> int:
        """The most central of the best columns."""
        return self._ask(board, timeout, searcher.best_columns, 1).bit_length() - 1

    def scores(self, board: Board, timeout: float | None = None) -> dict[int, int]:
        """The score of each legal column."""
        unfinished_key(board)
        limits = self._searcher.stops, deadline_after(timeout)
        children = {column: board.play(column).key for column in board.legal_moves}
        return {
            column: -self._searcher.run(*limits, searcher.score_within, child, -BEST, BEST)
            for column, child in children.items()
        }

    @property
    def nodes(self) -> int:
        """Positions searched since the solver was made or reset."""
        return self._searcher.nodes

    def reset(self) -> None:
        """Forget every position searched."""
        self._searcher.reset()

    def stop(self) -> None:
        """Make a search that is under way, on another thread, raise SearchStoppedError."""
        self._searcher.stop()

    def _ask(self, board: Board, timeout: float | None, search: searcher.Search, *rest: int) -> int:
        own = self._searcher
        return own.run(own.stops, deadline_after(timeout), search, unfinished_key(board), *rest)


def searcher_of(solver: Solver) -> Searcher:
    """For asking the kernel what Solver does not offer, with this solver's table and threads."""
    return solver._searcher  # noqa: SLF001


@functools.cache
def shared_searcher() -> Searcher:
    """For the library's functions that ask the kernel what Solver does not offer."""
    return Searcher(book=True, threads=1, table_mb=TABLE_MB)


def value_of_move(evaluate: Callable[[Board], int], board: Board, column: int) -> int:
    """A move's worth to its player, by a solver's `score` or `outcome`."""
    after = board.play(column)
    # A move that ends the game is a win at once or the only move left, so none is better.
    return evaluate(board) if after.is_over else -evaluate(after)
