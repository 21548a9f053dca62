"""The exact solver."""

import functools
import threading
import time
from collections.abc import Callable

from .board import Board
from .engine import searcher
from .engine.searcher import Searcher
from .engine.sized import Sized
from .errors import GameOverError
from .kernel.sizes import CLASSIC, MOST_CELLS, Size

TABLE_MB = 64
ANY_SCORE = MOST_CELLS  # a range this wide holds every score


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

    A draw is 0, a win with disc D on a board of N cells is (N + 2 - D) // 2, and a loss is the
    negative of that. Every search takes a `timeout` in seconds and then raises TimeoutError;
    none ever returns a guess. Searches release the GIL.

    Up to `threads` calls run at once, and a hard one puts the idle threads to work as well.
    Boards of 7x6 have one table, and those of other sizes share a second, made when first needed.
    """

    def __init__(self, book: bool = True, threads: int = 1, table_mb: int = TABLE_MB) -> None:
        self._settings = book, threads, table_mb
        self._searchers = {True: Searcher(*self._settings)}  # by whether it is for 7x6

    def score(self, board: Board, timeout: float | None = None) -> int:
        return self._ask(board, timeout, searcher.score_within, -ANY_SCORE, ANY_SCORE)

    def outcome(self, board: Board, timeout: float | None = None) -> int:
        """1, 0 or -1, for a win, a draw or a loss. It is found sooner than the score."""
        return self._ask(board, timeout, searcher.score_within, -1, 1)

    def best_move(self, board: Board, timeout: float | None = None) -> int:
        """The most central of the best columns."""
        return self._ask(board, timeout, searcher.best_columns, 1).bit_length() - 1

    def scores(self, board: Board, timeout: float | None = None) -> dict[int, int]:
        """The score of each legal column."""
        unfinished_key(board)
        own = searcher_of(self, board.size)
        question = own.stops, deadline_after(timeout), searcher.score_within[board.size]
        children = {column: board.play(column).key for column in board.legal_moves}
        return {
            column: -own.run(*question, child, -ANY_SCORE, ANY_SCORE)
            for column, child in children.items()
        }

    @property
    def nodes(self) -> int:
        """Positions searched since the solver was made or reset."""
        return sum(each.nodes for each in [*self._searchers.values()])

    def reset(self) -> None:
        """Forget every position searched."""
        for each in [*self._searchers.values()]:
            each.reset()

    def stop(self) -> None:
        """Make a search that is under way, on another thread, raise SearchStoppedError."""
        for each in [*self._searchers.values()]:
            each.stop()

    def _ask(self, board: Board, timeout: float | None, search: Sized, *rest: int) -> int:
        key, own = unfinished_key(board), searcher_of(self, board.size)
        return own.run(own.stops, deadline_after(timeout), search[board.size], key, *rest)


def searcher_of(solver: Solver, size: Size = CLASSIC) -> Searcher:
    """For asking the kernel what Solver does not offer, with this solver's table and threads."""
    made, is_classic = solver._searchers, size == CLASSIC  # noqa: SLF001
    return made.get(is_classic) or made.setdefault(is_classic, Searcher(*solver._settings, size))  # noqa: SLF001


shared_solver = functools.cache(Solver)


def shared_searcher(size: Size = CLASSIC) -> Searcher:
    """For the library's functions that ask the kernel what Solver does not offer."""
    return searcher_of(shared_solver(), size)


def value_of_move(evaluate: Callable[[Board], int], board: Board, column: int) -> int:
    """A move's worth to its player, by a solver's `score` or `outcome`."""
    after = board.play(column)
    # A move that ends the game is a win at once or the only move left, so none is better.
    return evaluate(board) if after.is_over else -evaluate(after)
