"""The kernel's rules. Positions are words that the kernel gave out; none of these reads memory."""

import operator

from ..kernel.rules.bitboard import ACROSS, COLUMNS, EMPTY_POSITION, ROWS
from ..kernel.rules.moves import ILLEGAL
from .loader import INT, bind

__all__ = ["COLUMNS", "EMPTY_POSITION", "ILLEGAL", "ROWS"]

_play = bind("rules.moves", "play", INT, INT)
_play_and_list = bind("rules.moves", "play_and_list", INT, INT)
_legal_columns = bind("rules.moves", "legal_columns", INT)
_winning_cells = bind("rules.moves", "winning_cells", INT)
_landing_row = bind("rules.moves", "landing_row", INT, INT)
_discs_of = bind("rules.moves", "discs_of", INT, INT)

EVERY_COLUMN = (1 << COLUMNS) - 1
COLUMNS_BY_BITS: list[tuple[int, ...]] = [()]
for _column in range(COLUMNS):
    COLUMNS_BY_BITS += [(*columns, _column) for columns in COLUMNS_BY_BITS]

Cell = tuple[int, int]
"""A column and a row, from 0, with row 0 at the bottom."""


def whole_number(value: int, what: str) -> int:
    """Take any kind of integer, NumPy's too, as a plain one."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{what} must be an integer, not {type(value).__name__}")
    return operator.index(value)


def cells(bits: int) -> frozenset[Cell]:
    return frozenset(divmod(bit, ACROSS) for bit in range(bits.bit_length()) if bits >> bit & 1)


def play(position: int, column: int) -> int:
    """The position after a move, or ILLEGAL."""
    # ctypes would cut a huge number down to 64 bits, and so to some other column.
    return _play(position, column) if 0 <= column < COLUMNS else ILLEGAL


def play_and_list(position: int, column: int) -> tuple[int, tuple[int, ...]]:
    """`play`, and the columns that are legal after it. A call costs far more than the rules do."""
    both = _play_and_list(position, column) if 0 <= column < COLUMNS else ILLEGAL
    return both >> COLUMNS, COLUMNS_BY_BITS[both & EVERY_COLUMN]


def legal_columns(position: int) -> tuple[int, ...]:
    return COLUMNS_BY_BITS[_legal_columns(position)]


FIRST_MOVES = legal_columns(EMPTY_POSITION)


def landing_row(position: int, column: int) -> int:
    if not 0 <= column < COLUMNS:
        raise ValueError(f"there is no column {column}")
    return _landing_row(position, column)


def is_won(position: int) -> bool:
    return _winning_cells(position) != 0


def winning_cells(position: int) -> frozenset[Cell]:
    return cells(_winning_cells(position))


def discs_of(position: int, first_player: bool) -> frozenset[Cell]:
    return cells(_discs_of(position, 0 if first_player else 1))
