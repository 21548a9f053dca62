"""What a player can be sure of without thinking, by answering every disc in its own column.

This is Victor Allis's *claimeven*, widened by his *baseinverse* and his odd threats. The
*follower* has just moved; the *leader* is to move.

- In a column with an even number of empty cells, the follower plays on top of the leader. The
  leader gets the odd rows, and the follower the even.
- The other columns go in pairs: when the leader plays in one, the follower plays in its partner,
  and both are even. The leader may get any of their playable cells.
- A follower who is the first player has one such column left over, and needs a threat on an odd
  row of it. Following up there wins the threat, so the column never fills.
- No column is played beyond a threat on a cell that the follower gets.

If the leader cannot make four even with every cell left to them, they do not win.
"""

from ..primitives import kernel, popcount
from ..rules.bitboard import (
    ALL_CELLS,
    CELLS,
    EVEN_ROWS,
    ODD_ROWS,
    below_all,
    first_player_moves,
    has_four,
    lowest_cell,
    playable_cells,
    whole_columns,
)
from ..rules.scores import BEST, DRAW, win_on

NO_GUARANTEE = -BEST


@kernel
def leaders_cells(occupied: int, follower_threats: int) -> int:
    """The empty cells that the leader may get: all of them, if following up is not possible."""
    empty, playable = ALL_CELLS ^ occupied, playable_cells(occupied)
    cells = empty & ODD_ROWS | playable
    if first_player_moves(occupied):
        return cells
    odd_threats = follower_threats & ODD_ROWS & whole_columns(playable & EVEN_ROWS)
    column = whole_columns(lowest_cell(odd_threats))
    return cells & ~column | empty & EVEN_ROWS & column if column else empty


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
