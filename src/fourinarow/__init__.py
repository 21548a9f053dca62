"""Four in a Row: the rules and the opponents. Whatever `__all__` does not list is private."""

from .board import Board, Player
from .errors import GameOverError, IllegalMoveError, NotationError
from .opponents import choose_move

__version__ = "0.1.0"

__all__ = [
    "Board",
    "GameOverError",
    "IllegalMoveError",
    "NotationError",
    "Player",
    "choose_move",
]
