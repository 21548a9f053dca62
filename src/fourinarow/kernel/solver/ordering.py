"""Which move to search first. The weights were tuned to the fewest nodes on random positions."""

from ..primitives import kernel, popcount
from ..rules.bitboard import IS_WIDE, UP, column_of, row_of
from ..shape import BY_COLUMN

THREAT = 135  # unless the opponent wins on the cell under it first
REPLY = -16  # each safe reply is another branch to prove
WASTES_OWN_THREAT = -110  # by playing under it, and so letting the opponent block
ROW = 7 if IS_WIDE else 0  # for each cell under it
BASE = 512  # keeps every promise well above 0


@kernel
def promise(cell: int, threats_after: int, their_threats: int, replies: int) -> int:
    return (
        BASE
        + THREAT * popcount(threats_after & ~(their_threats << UP))
        + REPLY * popcount(replies)
        + (WASTES_OWN_THREAT if cell << UP & threats_after else 0)
        + ROW * row_of(cell)
        # Indexing a tuple would compile to a jump, which is often mispredicted.
        + (BY_COLUMN >> 8 * column_of(cell) & 0xFF)
    )
