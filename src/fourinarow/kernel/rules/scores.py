"""Exact scores, as Pascal Pons defines them.

A draw is 0. A win is 22 minus the number of discs that the winner has played in all, so sooner is
higher. A loss is the negative of the opponent's win.
"""

from ..primitives import export, kernel
from .bitboard import CELLS

DRAW = 0
BEST = CELLS // 2 + 1  # above any real score
UNKNOWN = -1000  # no answer: the search was cut short, or the book does not have the position


@kernel
def win_on(disc: int) -> int:
    """The score of winning with this disc of the game, counted from 1. Past the last, a draw."""
    return (CELLS + 2 - disc) >> 1


@export
def moves_to_win(discs: int, score: int) -> int:
    """How many more discs the winner plays, given the discs played and the score of the mover."""
    played = discs >> 1 if score > 0 else (discs + 1) >> 1
    return BEST - abs(score) - played
