"""What is plainly wrong with a move: a tactic that it misses or allows, and what mends that."""

from ..primitives import Memory, kernel
from ..rules.bitboard import (
    UP,
    cells_of,
    column_cells,
    column_of,
    columns_of,
    has_several,
    lowest_cell,
    most_central,
    playable_cells,
    safe_cells,
    threats,
    wins_now,
)
from ..shape import ALL_CELLS, COLUMNS
from .report import (
    ALLOWED,
    BEST_COLUMNS,
    BETTER,
    BLOCK,
    DELAYS,
    DOUBLE,
    FOUR,
    HOPELESS,
    IDEA,
    KEEPS,
    LINE,
    MADE,
    MENDS,
    MISSED,
    MOOD,
    NO_IDEA,
    STACKED,
    UNDER,
    end_line,
    note,
)
from .tactics import find_tactic

MOST_DELAYS = 3


@kernel
def stops(scratch: Memory, mover: int, occupied: int, cell: int, depth: int) -> bool:
    """Whether a move leaves the opponent no tactic of up to `depth` threats."""
    return not find_tactic(scratch, 0, mover ^ occupied, occupied | cell, ALL_CELLS, depth)


@kernel
def lasting_defences(scratch: Memory, mover: int, occupied: int, depth: int, delays: int) -> int:
    """The moves that `stops`, less those that only put the danger off with a threat."""
    found, cells = 0, playable_cells(occupied)
    while cells:
        cell = lowest_cell(cells)
        cells ^= cell
        if stops(scratch, mover, occupied, cell, depth):
            mine, after = mover | cell, occupied | cell
            block = wins_now(mine, after)
            if (
                depth == 0
                or not block
                or has_several(block)
                or (
                    delays > 0 and lasting_defences(scratch, mine, after | block, depth, delays - 1)
                )
            ):
                found |= cell
    return found


@kernel
def only_delays(scratch: Memory, mover: int, occupied: int, cell: int, depth: int) -> bool:
    """Whether a move is one threat, after whose block the opponent has such a tactic ready."""
    block = wins_now(mover | cell, occupied | cell)
    if not depth or not block or has_several(block):
        return False
    other, after = mover ^ occupied | block, occupied | cell | block
    return find_tactic(scratch, 0, other, after, ALL_CELLS, depth) != NO_IDEA


@kernel
def note_mends(report: Memory, mends: int, surest: int, delays: int, occupied: int) -> None:
    """All are cells. The one to suggest is no mistake, and no mere delay, if that can be helped."""
    report[MENDS], report[DELAYS] = columns_of(mends), columns_of(delays)
    best = surest & cells_of(report[BEST_COLUMNS], occupied)
    keeps = surest & cells_of(report[KEEPS], occupied)
    choice = best & ~delays or keeps & ~delays or best or keeps or surest
    report[BETTER] = column_of(most_central(choice))


@kernel
def missed_tactic(report: Memory, mover: int, occupied: int, cell: int, depth: int) -> int:
    mends = 0
    for column in range(COLUMNS):
        if find_tactic(report, 0, mover, occupied, column_cells(column), depth):
            mends |= playable_cells(occupied) & column_cells(column)
    if not mends or mends & cell:
        return NO_IDEA
    note_mends(report, mends, mends, 0, occupied)
    report[MOOD] = MISSED
    return find_tactic(report, 0, mover, occupied, column_cells(report[BETTER]), depth)


@kernel
def allowed_tactic(
    report: Memory, mover: int, occupied: int, cell: int, reply: int, depth: int
) -> int:
    """Of several, the one that begins on the `reply` cells: the one that was really played."""
    if stops(report, mover, occupied, cell, depth):
        return NO_IDEA
    surest = lasting_defences(report, mover, occupied, depth, MOST_DELAYS)
    if not surest:
        return NO_IDEA
    mends = delays = 0
    for column in range(COLUMNS):
        rival = playable_cells(occupied) & column_cells(column)
        if rival and stops(report, mover, occupied, rival, depth):
            mends |= rival
            delays |= rival if only_delays(report, mover, occupied, rival, depth) else 0
    note_mends(report, mends, surest, delays, occupied)

    other, after = mover ^ occupied, occupied | cell
    idea = find_tactic(report, 1, other, after, reply, depth)
    idea = idea or find_tactic(report, 1, other, after, ALL_CELLS, depth)
    report[LINE], report[MOOD] = column_of(cell), ALLOWED
    if idea != FOUR:
        return idea
    unblocked = wins_now(other, occupied) & ~cell
    winning = unblocked or cell << UP
    end_line(report, 1, winning)
    report[MOOD] = MISSED if unblocked else MADE
    return note(report, BLOCK if unblocked else UNDER, winning, winning)


@kernel
def plain_fault(
    report: Memory, mover: int, occupied: int, cell: int, reply: int, longest: int
) -> int:
    """Note the shortest tactic that a move misses, or that it allows and another would not."""
    for depth in range(longest + 1):
        if missed_tactic(report, mover, occupied, cell, depth):
            return report[IDEA]
        if allowed_tactic(report, mover, occupied, cell, reply, depth):
            return report[IDEA]
    return NO_IDEA


@kernel
def hopeless(report: Memory, mover: int, occupied: int, cell: int) -> int:
    """Note why every move loses at once, if it does."""
    other, playable = mover ^ occupied, playable_cells(occupied)
    theirs = threats(other, occupied)
    if wins_now(mover, occupied) or safe_cells(playable, theirs):
        return NO_IDEA
    now = theirs & playable
    idea, cells = UNDER, theirs & playable << UP
    if has_several(now):
        idea, cells = DOUBLE, now
    elif now:
        idea, cells = STACKED, now | now << UP
    winning = lowest_cell(wins_now(other, occupied | cell))
    report[MOOD], report[LINE] = HOPELESS, column_of(cell)
    end_line(report, 1, winning)
    return note(report, idea, cells, winning)
