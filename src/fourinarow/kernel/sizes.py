"""The sizes of board, and the numbers that follow from each. This module is not compiled."""

import re
from typing import NamedTuple

SMALLEST, LARGEST = 4, 9
MOST_CELLS = LARGEST * LARGEST


class Size(NamedTuple):
    """It prints as "7x6"."""

    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"

    @property
    def cells(self) -> int:
        return self.columns * self.rows


CLASSIC = Size(7, 6)
SIDES = range(SMALLEST, LARGEST + 1)
SIZES = {str(size): size for size in (Size(columns, rows) for columns in SIDES for rows in SIDES)}


def size_named(name: str | Size) -> Size:
    if not isinstance(name, str | Size):
        raise TypeError(f'a size is text such as "8x8", not {type(name).__name__}')
    text = "x".join(part.strip() for part in re.split("[xX\N{MULTIPLICATION SIGN}]", str(name)))
    if text in SIZES:
        return SIZES[text]
    if re.fullmatch("[0-9]+x[0-9]+", text):
        limits = f"columns and rows are each from {SMALLEST} to {LARGEST}"
        raise ValueError(f"there is no {text[:20]} board: {limits}")
    raise ValueError(f"a size is columns x rows, such as 8x8, and not {str(name)[:20]!r}")


# The bits that each column takes. 7x6 fits a word of 64 bits, and the rest share one of 128.
CLASSIC_ACROSS, WIDE_ACROSS = CLASSIC.rows + 1, LARGEST + 1


class Shape(NamedTuple):
    """See `shape`. Those in the plural are sets of cells, as `rules.bitboard` lays them out."""

    COLUMNS: int
    ROWS: int
    CELLS: int
    BEST: int  # above any real score
    FIRST_COLUMN: int
    BOTTOM_ROW: int
    SPARE_ROW: int  # just above the top
    ALL_CELLS: int
    ODD_ROWS: int  # 1, 3, 5 and so on, as people count
    EVEN_ROWS: int
    TOP_ROWS: int  # the top row, and every second one below it
    MIDDLE_ROWS: int
    CENTRE_COLUMNS: int  # one, or two
    INNER_COLUMNS: int  # those, and one more on each side
    EMPTY_POSITION: int
    BY_COLUMN: int  # a byte for each column: how much it promises, for `solver.ordering`


def across_for(size: Size) -> int:
    return CLASSIC_ACROSS if size == CLASSIC else WIDE_ACROSS


def promise_by_column(size: Size) -> bytes:
    if size == CLASSIC:
        return bytes([1, 16, 56, 106, 55, 15, 0])
    by_distance = (106, 80, 56, 35, 16, 8, 1, 0, 0)  # from the middle, in halves of a column
    return bytes(by_distance[abs(2 * each + 1 - size.columns)] for each in range(size.columns))


def shape_of(size: Size) -> Shape:
    (columns, rows), across = size, across_for(size)

    def cells(in_columns: range, in_rows: range) -> int:
        return sum(1 << column * across + row for column in in_columns for row in in_rows)

    wide, tall, middle = range(columns), range(rows), (columns - 1) // 2
    bottom = cells(wide, range(1))
    return Shape(
        COLUMNS=columns,
        ROWS=rows,
        CELLS=size.cells,
        BEST=(size.cells + 1) // 2 + 1,
        FIRST_COLUMN=cells(range(1), tall),
        BOTTOM_ROW=bottom,
        SPARE_ROW=bottom << rows,
        ALL_CELLS=cells(wide, tall),
        ODD_ROWS=cells(wide, tall[::2]),
        EVEN_ROWS=cells(wide, tall[1::2]),
        TOP_ROWS=cells(wide, tall[::-2]),
        MIDDLE_ROWS=cells(wide, tall[1:-2]),
        CENTRE_COLUMNS=cells(range(middle, columns - middle), tall),
        INNER_COLUMNS=cells(range(middle - 1, columns - middle + 1), tall),
        # The rows go above the cells, so that no two sizes share a position.
        EMPTY_POSITION=bottom if size == CLASSIC else bottom | rows << LARGEST * across,
        BY_COLUMN=int.from_bytes(promise_by_column(size), "little"),
    )
