"""Which move to search first. The weights were tuned to the fewest nodes on random positions."""

from ..primitives import kernel, popcount
from ..rules.bitboard import UP, column_of
from ..shape import BY_COLUMN

THREAT = 135  # unless the opponent wins on the cell under it first
REPLY = -16  # each safe reply is another branch to prove
WASTES_OWN_THREAT = -110  # by playing under it, and so letting the opponent block
BASE = 512  # keeps every promise well above 0


@kernel
def promise(cell: int, threats_after: int, their_threats: int, replies: int) -> int:
    return (
        BASE
        + THREAT * popcount(threats_after & ~(their_threats << UP))
        + REPLY * popcount(replies)
        + (WASTES_OWN_THREAT if cell << UP & threats_after else 0)
        # Indexing a tuple would compile to a jump, which is often mispredicted.
        + (BY_COLUMN >> 8 * column_of(cell) & 0xFF)
    )
