"""Four in a Row: the rules, opponents, solver and coach. Only `__all__` is public."""

from .board import Board, Player
from .coach import MoveReview, review
from .errors import GameOverError, IllegalMoveError, NotationError, SearchStoppedError
from .opponents import choose_move
from .solver import Solver

__version__ = "0.1.0"

__all__ = [
    "Board",
    "GameOverError",
    "IllegalMoveError",
    "MoveReview",
    "NotationError",
    "Player",
    "SearchStoppedError",
    "Solver",
    "choose_move",
    "review",
]
