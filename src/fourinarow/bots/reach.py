"""Which positions are solved quickly enough to be labelled or graded by the thousand."""

from ..kernel.sizes import CLASSIC, Size

SMALL_BOARD_CELLS = 30
QUICK_EMPTY_CELLS = 24


def fewest_discs_solved(size: Size) -> int:
    """A count of discs, and not a time limit, so that a seed gives the same on any machine.

    7x6 has the book. A big board that is half full has few open columns, and many threats.
    """
    if size == CLASSIC or size.cells <= SMALL_BOARD_CELLS:
        return 0
    return size.cells - max(QUICK_EMPTY_CELLS, size.cells // 2)
