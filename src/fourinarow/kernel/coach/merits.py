"""What is plainly right about a move. Each function notes its idea for one of the moves `among`."""

from ..primitives import Memory, kernel
from ..rules.bitboard import (
    UP,
    cells_in_lines,
    column_cells,
    most_central,
    nth_central,
    playable_cells,
    threats,
    wins_now,
)
from ..shape import ALL_CELLS, BOTTOM_ROW, CENTRE_COLUMNS, COLUMNS, MIDDLE_ROWS
from .report import (
    AVOID,
    BLOCK,
    CENTRE,
    FOUR,
    IDEA,
    IDEA_CELLS,
    LENGTH,
    MADE,
    MOOD,
    NO_IDEA,
    PREVENT,
    ROOM,
    SETUP,
    SPOIL,
    THREE,
    end_line,
    note,
)
from .tactics import LONGEST_FORCING, find_tactic

QUIET_IDEAS = (THREE, AVOID, CENTRE, SPOIL, ROOM)


@kernel
def note_move(report: Memory, idea: int, cells: int, cell: int) -> int:
    report[MOOD] = MADE
    end_line(report, 0, cell)
    return note(report, idea, cells, cell)


@kernel
def sharp_merit(report: Memory, mover: int, occupied: int, among: int, wins: bool) -> int:
    """A tactic, a defence against one or, for moves that are known to win, the making of one."""
    report[MOOD] = MADE
    if find_tactic(report, 0, mover, occupied, among, LONGEST_FORCING):
        return report[IDEA]
    other = mover ^ occupied
    block = most_central(among & wins_now(other, occupied))
    if block:
        return note_move(report, BLOCK, block, block)

    # A move gets an attack ready only if that is quicker than any that was ready before it.
    longest = LONGEST_FORCING
    if wins and find_tactic(report, 0, mover, occupied, ALL_CELLS, longest):
        longest = (report[LENGTH] >> 1) - 1
    # What the opponent could do if it were their move.
    is_in_danger = find_tactic(report, 0, other, occupied, ALL_CELLS, 1) > FOUR
    danger = report[IDEA_CELLS]
    for place in range(COLUMNS):
        column = nth_central(place)
        cell = among & column_cells(column)
        mine, after = mover | cell, occupied | cell
        if cell and not wins_now(mine, after):
            if wins and find_tactic(report, 0, mine, after, ALL_CELLS, longest):
                return note_move(report, SETUP, report[IDEA_CELLS], cell)
            if is_in_danger and not find_tactic(report, 0, other, after, ALL_CELLS, 1):
                return note_move(report, PREVENT, danger, cell)
    return NO_IDEA


@kernel
def cells_showing(idea: int, mover: int, occupied: int, cell: int) -> int:
    """None unless the move has that quiet idea."""
    other, after = mover ^ occupied, occupied | cell
    if idea == THREE:
        return threats(mover | cell, after) & ~threats(mover, occupied)
    if idea == AVOID:
        traps = threats(other, occupied) & playable_cells(occupied) << UP
        return 0 if traps & cell << UP else traps
    if idea == CENTRE:
        return cell & CENTRE_COLUMNS & (BOTTOM_ROW | MIDDLE_ROWS)  # where the most lines cross
    if idea == SPOIL:
        return cell if threats(other | cell, after) & ~threats(other, occupied) else 0
    return cell & cells_in_lines(ALL_CELLS ^ other)


@kernel
def quiet_merit(report: Memory, mover: int, occupied: int, among: int) -> int:
    for idea in QUIET_IDEAS:
        for place in range(COLUMNS):
            column = nth_central(place)
            cell = among & column_cells(column)
            if cell and cells_showing(idea, mover, occupied, cell):
                return note_move(report, idea, cells_showing(idea, mover, occupied, cell), cell)
    return note_move(report, NO_IDEA, 0, most_central(among))
