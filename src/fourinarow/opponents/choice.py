"""The computer opponents, by name."""

import os

from ..board import Board
from ..engine.levels import checked_seed, level_move
from ..engine.rules import whole_number
from ..engine.searcher import solver_move
from ..kernel.sizes import Size
from ..solver import shared_searcher, unfinished_key
from .ladder import LEVELS, needs_solver

MOST_CELLS_SOLVED = 42


def require_playable(level: str, size: Size) -> None:
    """For refusing a level before its game begins."""
    if size.cells > MOST_CELLS_SOLVED and any(map(needs_solver, LEVELS[level].strategies)):
        raise ValueError(
            f"{level} solves each position, which would take too long on {size}; "
            f"it plays boards of up to {MOST_CELLS_SOLVED} cells"
        )


def choose_move(
    board: Board, level: str, seed: int | None = None, revision: int | None = None
) -> int:
    """The column, from 0, that a level plays.

    The same position, level, revision and 32-bit seed always give the same move. With no seed
    the choice is random, and with no revision the latest plays.
    """
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}; choose from {', '.join(LEVELS)}")
    revisions = LEVELS[level].strategies
    revision = len(revisions) if revision is None else whole_number(revision, "the revision")
    if not 1 <= revision <= len(revisions):
        raise ValueError(f"{level} has no revision {revision}; the latest is {len(revisions)}")
    if seed is None:
        seed = int.from_bytes(os.urandom(4))
    strategy = revisions[revision - 1]
    key, size = unfinished_key(board), board.size
    if not needs_solver(strategy):
        return level_move(key, strategy, seed, size)
    require_playable(level, size)
    searcher = shared_searcher(size)
    return searcher.run(searcher.stops, None, solver_move[size], key, strategy, checked_seed(seed))
