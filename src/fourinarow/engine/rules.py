"""The kernel's rules. Positions are words that the kernel gave out; none of these reads memory."""

import functools
import operator

from ..kernel.rules.moves import ILLEGAL
from ..kernel.sizes import CLASSIC, LARGEST, Size, across_for, shape_of
from .loader import INT
from .sized import Sized

__all__ = ["ILLEGAL"]

_play = Sized("rules.moves", "play", INT, INT)
_play_and_list = Sized("rules.moves", "play_and_list", INT, INT)
_legal_columns = Sized("rules.moves", "legal_columns", INT)
_winning_cells = Sized("rules.moves", "winning_cells", INT)
_landing_row = Sized("rules.moves", "landing_row", INT, INT)
_discs_of = Sized("rules.moves", "discs_of", INT, INT)
_mirror_image = Sized("rules.moves", "mirror_image", INT)
_moves_to_win = Sized("rules.scores", "moves_to_win", INT, INT)

COLUMNS_BY_BITS: list[tuple[int, ...]] = [()]
for _column in range(LARGEST):
    COLUMNS_BY_BITS += [(*columns, _column) for columns in COLUMNS_BY_BITS]

Cell = tuple[int, int]
"""A column and a row, from 0, with row 0 at the bottom."""


def whole_number(value: int, what: str) -> int:
    """Take any kind of integer, NumPy's too, as a plain one."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{what} must be an integer, not {type(value).__name__}")
    return operator.index(value)


class BoardRules:
    """Those of one size. Get them from `rules_for`."""

    def __init__(self, size: Size) -> None:
        shape = shape_of(size)
        self.size, self.columns, self.across = size, size.columns, across_for(size)
        self.empty_position, self.first_moves = shape.EMPTY_POSITION, tuple(range(size.columns))
        self.best = shape.BEST
        """Above any real score."""
        self._play_and_list, self._every_column = _play_and_list[size], (1 << size.columns) - 1

    def cells(self, bits: int) -> frozenset[Cell]:
        places = range(bits.bit_length())
        return frozenset(divmod(bit, self.across) for bit in places if bits >> bit & 1)

    def play(self, position: int, column: int) -> int:
        """The position after a move, or ILLEGAL."""
        # ctypes would cut a huge number down to 64 bits, and so to some other column.
        return _play[self.size](position, column) if 0 <= column < self.columns else ILLEGAL

    def play_and_list(self, position: int, column: int) -> tuple[int, tuple[int, ...]]:
        """`play`, and the columns that are legal after it. A call costs far more than the rules."""
        both = self._play_and_list(position, column) if 0 <= column < self.columns else ILLEGAL
        return both >> self.columns, COLUMNS_BY_BITS[both & self._every_column]

    def legal_columns(self, position: int) -> tuple[int, ...]:
        return COLUMNS_BY_BITS[_legal_columns[self.size](position)]

    def landing_row(self, position: int, column: int) -> int:
        if not 0 <= column < self.columns:
            raise ValueError(f"there is no column {column}")
        return _landing_row[self.size](position, column)

    def is_won(self, position: int) -> bool:
        return _winning_cells[self.size](position) != 0

    def winning_cells(self, position: int) -> frozenset[Cell]:
        return self.cells(_winning_cells[self.size](position))

    def discs_of(self, position: int, first_player: bool) -> frozenset[Cell]:
        return self.cells(_discs_of[self.size](position, 0 if first_player else 1))

    def mirror_image(self, position: int) -> int:
        return _mirror_image[self.size](position)

    def moves_to_win(self, discs: int, score: int) -> int:
        """How many more discs the winner plays, given those played and the mover's score."""
        return _moves_to_win[self.size](discs, score)


rules_for = functools.cache(BoardRules)
CLASSIC_RULES = rules_for(CLASSIC)
