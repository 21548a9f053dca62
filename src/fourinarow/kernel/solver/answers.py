"""Exact answers about an unfinished position, from the book or by search.

Each returns UNKNOWN if the search had to stop. Asking again, with the same memory, picks up most
of the work from the tables.
"""

from ..chance import dice_for, roll
from ..primitives import Memory, export, kernel, popcount
from ..rules.bitboard import IS_WIDE, mover_in, nth_central, occupied_in, threats, wins_now
from ..rules.moves import ILLEGAL, legal_columns, play, winning_cells
from ..rules.scores import DRAW, UNKNOWN, win_on
from ..shape import BEST, CELLS, COLUMNS
from .book import BOOK_DISCS, HAS_BOOK, book_score
from .search import search
from .workspace import fit_own_table

STRIDE = 8 if IS_WIDE else 2  # how far a target may be from the nearer end
ENDGAME = 18  # empty cells, or fewer


@kernel
def next_target(low: int, high: int, discs: int) -> int:
    """Close in from both ends: a quick win takes far less search to find than a draw to prove.

    In an endgame it takes little less, so ask first who wins, and then whether they can sooner.
    """
    if CELLS - discs <= ENDGAME:
        return min(max(DRAW + 1, low + 1), high)
    middle = (low + high + 1) >> 1
    if high >= -low:
        return max(middle, high - STRIDE + 1)
    return min(middle, low + STRIDE)


@export
def score_within(
    workspace: Memory, table: Memory, book: Memory, position: int, floor: int, ceiling: int
) -> int:
    """The score of any position, clamped to a range. A narrower range is answered sooner."""
    mover, occupied = mover_in(position), occupied_in(position)
    discs = popcount(occupied)
    low, high = -win_on(discs + 2), win_on(discs + 3)
    if not legal_columns(position):
        low = high = -win_on(discs) if winning_cells(position) else DRAW
    elif wins_now(mover, occupied):
        low = high = win_on(discs + 1)
    elif HAS_BOOK and discs <= BOOK_DISCS:
        known = book_score(book, position, discs & 1)
        if known != UNKNOWN:
            low = high = known

    low, high = min(max(low, floor), ceiling), min(max(high, floor), ceiling)
    their_threats = threats(mover ^ occupied, occupied)
    fit_own_table(workspace, CELLS - discs <= ENDGAME)
    while low < high:
        target = next_target(low, high, discs)
        bound = search(workspace, table, mover, occupied, their_threats, target)
        if bound == UNKNOWN:
            return UNKNOWN
        if bound >= target:
            low = min(bound, high)
        else:
            high = max(bound, low)
    return low


@export
def best_columns(workspace: Memory, table: Memory, book: Memory, position: int, most: int) -> int:
    """One bit for each best move, up to `most` of them, from the centre outward."""
    score = score_within(workspace, table, book, position, -BEST, BEST)
    if score == UNKNOWN:
        return UNKNOWN
    columns = 0
    for place in range(COLUMNS):
        column = nth_central(place)
        child = play(position, column)
        if child != ILLEGAL and popcount(columns) < most:
            reply = score_within(workspace, table, book, child, -score, 1 - score)
            if reply == UNKNOWN:
                return UNKNOWN
            if reply == -score:
                columns |= 1 << column
    return columns


@kernel
def perfect_move(workspace: Memory, table: Memory, book: Memory, position: int, seed: int) -> int:
    """One of the best columns, each as likely as the next."""
    columns = best_columns(workspace, table, book, position, COLUMNS)
    if columns == UNKNOWN:
        return UNKNOWN
    for _ in range(roll(dice_for(position, seed), 0, popcount(columns))):
        columns &= columns - 1
    return popcount((columns & -columns) - 1)
