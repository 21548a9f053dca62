"""A puzzle's rating, on the ladder's scale, from how often the levels find its first move."""

from fourinarow import Board, choose_move
from fourinarow.opponents.ladder import LEVELS

from .ideas import Solution

TESTERS = ("tadpole", "duckling", "easy", "hop-easy", "hop-medium", "hop-hard")
TRIES = 12
STEP = 20
PER_MOVE = 120  # A level may hit on the first move of a long win without having seen the rest.
LONGEST_COUNTED = 6


def rating_of(board: Board, solution: Solution) -> int:
    """That of an opponent against whom the levels would score as they do here, plus the length."""
    found = sum(
        choose_move(board, level, seed) in solution.columns
        for level in TESTERS
        for seed in range(TRIES)
    )
    found = min(max(found, 1), len(TESTERS) * TRIES - 1)  # All or none would have no rating.

    def surprise(rating: int) -> float:
        chances = (1 / (1 + 10 ** ((rating - LEVELS[level].rating) / 400)) for level in TESTERS)
        return abs(TRIES * sum(chances) - found)

    measured = min(range(STEP, 3000, STEP), key=surprise)
    return measured + PER_MOVE * min(solution.length, LONGEST_COUNTED)
