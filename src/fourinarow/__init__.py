"""Four in a Row: the rules, opponents and solver. Whatever `__all__` does not list is private."""

from .board import Board, Player
from .errors import GameOverError, IllegalMoveError, NotationError, SearchStoppedError
from .opponents import choose_move
from .solver import Solver

__version__ = "0.1.0"

__all__ = [
    "Board",
    "GameOverError",
    "IllegalMoveError",
    "NotationError",
    "Player",
    "SearchStoppedError",
    "Solver",
    "choose_move",
]
