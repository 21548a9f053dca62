"""The memory of one searching thread, in words. The caller zeroes it and sets the limits.

It begins with a small table of its own, for late positions: they are many and cheap, and would
otherwise cost a trip to main memory each and crowd the shared table.
"""

from ..primitives import Memory, kernel, load_shared
from ..shape import CELLS
from ..sizes import LARGEST, MOST_CELLS
from .table import BUCKET_WORDS, HEADER_WORDS

OWN_BUCKETS = 1 << 15  # word 0, as in any table
ENDGAME_BUCKETS = 1 << 10

NODES = 1  # searched so far
NODE_LIMIT = 2  # the search gives up when NODES passes this
STOP = 3  # or when another thread sets this
HAS_COMPANY = 4  # whether other threads are searching the same position
LAST_REMEMBERED = 5  # discs: later positions are quicker to search again than to look up
LAST_PREVIEWED = 6  # discs: up to here, a position's moves are looked up before any is searched

# For each number of discs, the moves that are being weighed: four words a move.
MOVES = HEADER_WORDS + BUCKET_WORDS * OWN_BUCKETS
RANK, CELL, THREATS, KEY = range(4)
MOVE_WORDS = 4
WORDS_PER_DISC = LARGEST * MOVE_WORDS

WORKSPACE_WORDS = MOVES + WORDS_PER_DISC * MOST_CELLS


@kernel
def fit_own_table(workspace: Memory, is_endgame: bool) -> None:
    """An endgame needs only a corner, which stays in the fastest cache and so repays later entries.

    An entry holds its whole key, so a change of size can lose one but never misread it.
    """
    workspace[0] = ENDGAME_BUCKETS if is_endgame else OWN_BUCKETS
    workspace[LAST_REMEMBERED] = CELLS - (6 if is_endgame else 10)
    workspace[LAST_PREVIEWED] = 0 if is_endgame else CELLS - 11


@kernel
def must_stop(workspace: Memory) -> bool:
    return (workspace[NODES] > workspace[NODE_LIMIT]) | (load_shared(workspace, STOP) != 0)
