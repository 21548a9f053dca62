"""Exact scores, as Pascal Pons defines them.

A draw is 0. On a board of N cells, a win with disc D of the game is (N + 2 - D) // 2, so sooner is
higher. A loss is the negative of the opponent's win.
"""

from ..primitives import export, kernel
from ..shape import CELLS

DRAW = 0
UNKNOWN = -1000  # no answer: the search was cut short, or the book does not have the position


@kernel
def win_on(disc: int) -> int:
    """The score of winning with this disc of the game, counted from 1. Past the last, a draw."""
    return (CELLS + 2 - disc) >> 1


@export
def moves_to_win(discs: int, score: int) -> int:
    """How many more discs the winner plays, given the discs played and the score of the mover."""
    first, last = discs + (1 if score > 0 else 2), CELLS + 2 - 2 * abs(score)
    return (last - first >> 1) + 1
