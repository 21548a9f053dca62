"""The numbers that follow from the board's size. `sizes.Shape` explains each.

Here they are those of 7x6. For every other size this module is replaced, and in compiled code they
are read at run time. So use them only inside kernel functions, and work no constant out from them.
ACROSS is the exception: it is always a constant.
"""

from .sizes import CLASSIC, across_for, shape_of

ACROSS = across_for(CLASSIC)

(
    COLUMNS,
    ROWS,
    CELLS,
    BEST,
    FIRST_COLUMN,
    BOTTOM_ROW,
    SPARE_ROW,
    ALL_CELLS,
    ODD_ROWS,
    EVEN_ROWS,
    TOP_ROWS,
    MIDDLE_ROWS,
    CENTRE_COLUMNS,
    INNER_COLUMNS,
    EMPTY_POSITION,
    BY_COLUMN,
) = shape_of(CLASSIC)
