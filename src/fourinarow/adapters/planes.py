"""A game with the arrays that learning environments hand out."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ..board import Board
from ..engine.rules import rules_for
from ..kernel.sizes import Size


def planes_space(size: Size) -> spaces.Box:
    return spaces.Box(0, 1, (size.rows, size.columns, 2), np.int8)


class Planes:
    """Kept up disc by disc, since making an array from a Board costs more than a whole step."""

    def __init__(self, size: Size) -> None:
        self.board = Board(size=size)
        self._by_viewer = np.zeros((2, size.rows, size.columns, 2), np.int8)
        self._has_room = np.ones(size.columns, np.int8)

    def play(self, column: Any) -> None:
        before, self.board = self.board, self.board.play(column)
        side, column = len(before.moves) % 2, self.board.moves[-1]
        size = before.size
        row = size.rows - 1 - rules_for(size).landing_row(before.key, column)
        self._by_viewer[side, row, column, 0] = self._by_viewer[1 - side, row, column, 1] = 1
        self._has_room[column] = row > 0

    def seen_by(self, side: int) -> NDArray[np.int8]:
        """Top row first. The viewer's discs are in plane 0."""
        view: NDArray[np.int8] = self._by_viewer[side].copy()
        return view

    def mask(self) -> NDArray[np.int8]:
        return self._has_room.copy()
