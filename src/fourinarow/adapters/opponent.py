"""Whom a learning environment plays against: a level, "random", or a function of a Board."""

from collections.abc import Callable

from ..board import Board
from ..engine.many_games import RANDOM, random_move
from ..engine.rules import whole_number
from ..errors import IllegalMoveError
from ..kernel.sizes import Size
from ..opponents.choice import choose_move, require_playable
from ..opponents.ladder import LEVELS, needs_solver

Choice = str | Callable[[Board], int]


class Opponent:
    def __init__(self, choice: Choice, size: Size) -> None:
        if not callable(choice) and choice not in ("random", *LEVELS):
            raise ValueError(
                f"there is no level {choice!r}; choose from random, {', '.join(LEVELS)}, "
                "or give a function that takes a Board and returns a column"
            )
        if not callable(choice) and choice != "random":
            require_playable(choice, size)
        self._choice = choice

    @property
    def strategy(self) -> int | None:
        """How the kernel answers a whole block of games, where it can."""
        if callable(self._choice):
            return None
        if self._choice == "random":
            return RANDOM
        strategy = LEVELS[self._choice].strategies[-1]
        return None if needs_solver(strategy) else strategy

    def move(self, board: Board, seed: int) -> int:
        """A legal column."""
        if not callable(self._choice):
            if self._choice == "random":
                return random_move(board.key, seed, board.size)
            return choose_move(board, self._choice, seed)
        column = whole_number(self._choice(board), "the opponent's column")
        if column not in board.legal_moves:
            raise IllegalMoveError(
                f"the opponent chose column {column} in {board!r}, "
                f"where the legal moves are {board.legal_moves}"
            )
        return column
