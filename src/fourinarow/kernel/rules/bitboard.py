"""Sets of cells as the bits of one integer.

On 7x6 each column takes seven bits, bottom first. The seventh is never a cell, so that a shift
cannot join the top of one column to the foot of the next:

     6 13 20 27 34 41 48    spare
     5 12 19 26 33 40 47    row 6
     4 11 18 25 32 39 46
     3 10 17 24 31 38 45
     2  9 16 23 30 37 44
     1  8 15 22 29 36 43
     0  7 14 21 28 35 42    row 1
     a  b  c  d  e  f  g

On every other size a column takes ten, of which those above its top row are spare.

Searches carry two sets: `mover`, the discs of the side to move, and `occupied`, all discs.
Everywhere else a *position* is one word: the mover's discs, and a marker bit on top of each
column's stack. It is unique, and never 0.
"""

from ..primitives import kernel, popcount
from ..shape import ACROSS, ALL_CELLS, BOTTOM_ROW, COLUMNS, EMPTY_POSITION, FIRST_COLUMN, SPARE_ROW
from ..sizes import WIDE_ACROSS

IS_WIDE = ACROSS == WIDE_ACROSS

# The shift from a cell to its neighbour along each kind of line.
UP = 1
RISING = ACROSS + UP
FALLING = ACROSS - UP
DIRECTIONS = (UP, ACROSS, RISING, FALLING)

TALLEST = ACROSS - 1  # the most rows that this layout holds


@kernel
def nth_central(place: int) -> int:
    """The columns from the middle outward, as `place` counts from 0."""
    distance = place + 1 >> 1
    return (COLUMNS >> 1) + (-distance if place & 1 else distance)


@kernel
def column_cells(column: int) -> int:
    return FIRST_COLUMN << (column * ACROSS)


@kernel
def playable_cells(occupied: int) -> int:
    """The lowest empty cell of every column that has one."""
    return (occupied + BOTTOM_ROW) & ALL_CELLS


@kernel
def cells_under(cells: int) -> int:
    """Playing in one of these opens the cell above it to the opponent."""
    return (cells >> UP) & ALL_CELLS


@kernel
def has_several(cells: int) -> bool:
    return cells & (cells - 1) != 0


@kernel
def lowest_cell(cells: int) -> int:
    """Of the leftmost column that has one."""
    return cells & -cells


@kernel
def column_of(cell: int) -> int:
    return popcount((cell - 1) & SPARE_ROW)


@kernel
def row_of(cell: int) -> int:
    return popcount(cell - 1) - ACROSS * column_of(cell)


@kernel
def whole_columns(cells: int) -> int:
    """Every cell of each column that holds one of these."""
    tops = BOTTOM_ROW << TALLEST
    carries = (cells + tops - BOTTOM_ROW) & tops
    return carries - (carries >> TALLEST) & ALL_CELLS


@kernel
def below_all(cells: int) -> int:
    """The cells that have none of these at or under them."""
    capped = cells | SPARE_ROW
    return (capped - BOTTOM_ROW) & ~capped


@kernel
def swap_ends(bits: int, first: int, step: int) -> int:
    """Of three sets of bits, each a step after the last, swap the first and the third."""
    return (bits & first) << 2 * step | bits & first << step | bits >> 2 * step & first


@kernel
def mirrored(bits: int) -> int:
    """Swap left and right, in a set of cells or in a position.

    It turns over nine columns, as three threes, and then drops those that the board lacks.
    """
    one, three = (1 << ACROSS) - 1, (1 << 3 * ACROSS) - 1
    image = swap_ends(bits, one | one << 3 * ACROSS | one << 6 * ACROSS, ACROSS)
    image = swap_ends(image, three, 3 * ACROSS)
    return bits & -1 << 9 * ACROSS | image >> (9 - COLUMNS) * ACROSS


@kernel
def cells_of(columns: int, occupied: int) -> int:
    """The playable cells of columns that are given as one bit each."""
    cells = 0
    for column in range(COLUMNS):
        cells |= column_cells(column) if columns >> column & 1 else 0
    return cells & playable_cells(occupied)


@kernel
def columns_of(cells: int) -> int:
    """One bit for each column that holds one of these."""
    columns = 0
    for column in range(COLUMNS):
        columns |= 1 << column if cells & column_cells(column) else 0
    return columns


@kernel
def most_central(cells: int) -> int:
    for place in range(COLUMNS):
        column = nth_central(place)
        if cells & column_cells(column):
            return cells & column_cells(column)
    return 0


@kernel
def position_of(mover: int, occupied: int) -> int:
    return mover + occupied + EMPTY_POSITION


@kernel
def occupied_in(position: int) -> int:
    """Every cell below a marker. The masks keep each shift inside its column."""
    below = (position >> 1) & ALL_CELLS
    for shift in (1, 2, 4, 8):
        if shift < TALLEST:
            below |= (below >> shift) & ((BOTTOM_ROW << TALLEST - shift) - BOTTOM_ROW)
    return below


@kernel
def mover_in(position: int) -> int:
    return position & occupied_in(position)


@kernel
def first_player_moves(occupied: int) -> bool:
    return popcount(occupied) & 1 == 0


@kernel
def line_starts(cells: int, step: int) -> int:
    """The first cell of every four in a row, in one direction, that lies within `cells`."""
    pairs = cells & (cells >> step)
    return pairs & (pairs >> 2 * step)


@kernel
def has_four(cells: int) -> bool:
    starts = 0
    for step in DIRECTIONS:
        starts |= line_starts(cells, step)
    return starts != 0


@kernel
def cells_in_lines(discs: int) -> int:
    """Every disc that is part of four in a row."""
    cells = 0
    for step in DIRECTIONS:
        starts = line_starts(discs, step)
        cells |= starts | starts << step | starts << 2 * step | starts << 3 * step
    return cells


@kernel
def completions(discs: int, step: int) -> int:
    """Bits that would make four in one direction. The caller masks off those that are no cell."""
    one_before, one_after = discs << step, discs >> step
    pairs = discs & one_after
    two_before, two_after = pairs << 2 * step, pairs >> step
    three_before, three_after = (pairs & pairs >> step) << 3 * step, two_after & discs >> 3 * step
    return three_before | two_before & one_after | one_before & two_after | three_after


@kernel
def threats(discs: int, occupied: int) -> int:
    """The empty cells, playable yet or not, where one more of these discs would make four."""
    cells = (discs << 1) & (discs << 2) & (discs << 3)
    cells |= completions(discs, ACROSS) | completions(discs, RISING) | completions(discs, FALLING)
    return cells & (ALL_CELLS ^ occupied)


@kernel
def wins_now(discs: int, occupied: int) -> int:
    """The threats that can be played at once."""
    return threats(discs, occupied) & playable_cells(occupied)


@kernel
def safe_cells(playable: int, their_threats: int) -> int:
    """The playable cells after which the opponent cannot win at once."""
    forced = playable & their_threats
    choice = 0 if has_several(forced) else forced if forced else playable
    return choice & ~cells_under(their_threats)
