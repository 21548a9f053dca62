"""How good a position looks when there is no more looking ahead.

Ranked games are replayed with these numbers. A change to any of them is a new revision of the
levels that use it, and the old revision must keep playing as it does.
"""

from ..primitives import kernel, popcount
from ..rules.bitboard import (
    DIRECTIONS,
    cells_under,
    first_player_moves,
    line_starts,
    threats,
)
from ..shape import ALL_CELLS, CENTRE_COLUMNS, EVEN_ROWS, INNER_COLUMNS, MIDDLE_ROWS, ODD_ROWS

CASUAL = 0  # likes the middle of the board
STRATEGIC = 1  # also weighs open lines, threats and their rows

CENTRE_DISC = 4
INNER_DISC = 3  # in the middle, or next to it
MIDDLE_ROW_DISC = 1
DISC_IN_OPEN_LINE = 1
THREAT = 12
THREAT_ON_OWN_ROW = 30  # a full board hands odd rows to the first player and even to the second
STACKED_THREATS = 60  # blocking the lower one opens the upper


@kernel
def centrality(discs: int) -> int:
    return (
        CENTRE_DISC * popcount(discs & CENTRE_COLUMNS)
        + INNER_DISC * popcount(discs & INNER_COLUMNS)
        + MIDDLE_ROW_DISC * popcount(discs & MIDDLE_ROWS)
    )


@kernel
def discs_in_open_lines(discs: int, theirs: int) -> int:
    """Count each disc once for every line through it that the opponent has not spoilt."""
    count = 0
    for step in DIRECTIONS:
        starts = line_starts(ALL_CELLS ^ theirs, step)
        for place in range(4):
            count += popcount(starts & discs >> place * step)
    return count


@kernel
def prospects(discs: int, occupied: int, own_rows: int) -> int:
    winning = threats(discs, occupied)
    return (
        DISC_IN_OPEN_LINE * discs_in_open_lines(discs, discs ^ occupied)
        + THREAT * popcount(winning)
        + THREAT_ON_OWN_ROW * popcount(winning & own_rows)
        + STACKED_THREATS * popcount(winning & cells_under(winning))
    )


@kernel
def judge(mover: int, occupied: int, style: int) -> int:
    """Positive when the position favours the side to move."""
    other = mover ^ occupied
    value = centrality(mover) - centrality(other)
    if style == STRATEGIC:
        rows = ODD_ROWS if first_player_moves(occupied) else EVEN_ROWS
        value += prospects(mover, occupied, rows) - prospects(other, occupied, ALL_CELLS ^ rows)
    return value
