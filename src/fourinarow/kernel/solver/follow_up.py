"""What a player can be sure of without thinking, by answering every disc in its own column.

This is Victor Allis's *claimeven*, widened by his *baseinverse* and his odd threats. The
*follower* has just moved; the *leader* is to move.

- In a column with an even number of empty cells, the follower plays on top of the leader. The
  follower gets the top row and every second one below it, and the leader the rest.
- The other columns go in pairs: when the leader plays in one, the follower plays in its partner,
  and both are even. The leader may get any of their playable cells.
- With an odd number of empty cells one such column is left over, and the follower needs a threat on
  one of the leader's rows in it. Following up there wins the threat, so the column never fills.
- No column is played beyond a threat on a cell that the follower gets.

If the leader cannot make four even with every cell left to them, they do not win.
"""

from ..primitives import kernel, popcount
from ..rules.bitboard import (
    below_all,
    has_four,
    lowest_cell,
    playable_cells,
    whole_columns,
)
from ..rules.scores import DRAW, win_on
from ..shape import ALL_CELLS, CELLS, TOP_ROWS
from ..sizes import MOST_CELLS

NO_GUARANTEE = -MOST_CELLS


@kernel
def leaders_cells(occupied: int, follower_threats: int) -> int:
    """The empty cells that the leader may get: all of them, if following up is not possible."""
    empty, playable = ALL_CELLS ^ occupied, playable_cells(occupied)
    cells = empty & ~TOP_ROWS | playable
    if popcount(occupied) & 1 == CELLS & 1:
        return cells
    odd_threats = follower_threats & ~TOP_ROWS & whole_columns(playable & TOP_ROWS)
    column = whole_columns(lowest_cell(odd_threats))
    return cells & ~column | empty & TOP_ROWS & column if column else empty


@kernel
def follow_up_score(follower: int, occupied: int, follower_threats: int) -> int:
    """A score that the follower is sure to reach, or NO_GUARANTEE."""
    empty = ALL_CELLS ^ occupied
    leaders = leaders_cells(occupied, follower_threats)
    claimed_threats = follower_threats & ~leaders
    in_play = below_all(claimed_threats)
    if has_four(follower ^ occupied | leaders & in_play):
        return NO_GUARANTEE
    if claimed_threats:
        return win_on(CELLS - popcount(empty & ~in_play) + 1)
    return win_on(CELLS) if has_four(follower | empty ^ leaders) else DRAW
