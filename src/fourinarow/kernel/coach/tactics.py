"""Wins that can be proved by looking: four in a row, double threats and forcing sequences."""

from ..primitives import Memory, kernel
from ..rules.bitboard import (
    UP,
    cells_in_lines,
    column_cells,
    column_of,
    has_several,
    lowest_cell,
    nth_central,
    playable_cells,
    threats,
    wins_now,
)
from ..shape import COLUMNS
from .report import DOUBLE, FORCING, FOUR, IDEA_CELLS, LINE, NO_IDEA, STACKED, end_line, note

LONGEST_FORCING = 8  # threats in a row


@kernel
def tactic_with(report: Memory, at: int, mover: int, occupied: int, cell: int, depth: int) -> int:
    """The idea by which a move wins, using at most `depth` threats, or NO_IDEA.

    On success the report has the idea, and the line from index `at` to the win.
    """
    other, mover, occupied = mover ^ occupied, mover | cell, occupied | cell
    if cells_in_lines(mover):
        end_line(report, at, cell)
        return note(report, FOUR, cells_in_lines(mover), cell)
    wins = wins_now(mover, occupied)
    if depth == 0 or not wins or wins_now(other, occupied):
        return NO_IDEA

    block = lowest_cell(wins)
    second = lowest_cell(wins ^ block) if has_several(wins) else block << UP
    idea, cells = NO_IDEA, 0
    if second & threats(mover, occupied):
        idea, cells = DOUBLE if has_several(wins) else STACKED, wins | second
        end_line(report, at + 2, second)
    else:
        occupied |= block
        for place in range(COLUMNS):
            column = nth_central(place)
            follow = playable_cells(occupied) & column_cells(column)
            if follow and tactic_with(report, at + 2, mover, occupied, follow, depth - 1):
                idea, cells = FORCING, cell | follow | report[IDEA_CELLS]
                break
        if not idea:
            return NO_IDEA
    report[LINE + at], report[LINE + at + 1] = column_of(cell), column_of(block)
    return note(report, idea, cells, cell)


@kernel
def find_tactic(report: Memory, at: int, mover: int, occupied: int, among: int, depth: int) -> int:
    """The shortest tactic that begins on one of these cells."""
    for threats_allowed in range(depth + 1):
        for place in range(COLUMNS):
            column = nth_central(place)
            cell = among & playable_cells(occupied) & column_cells(column)
            if cell:
                idea = tactic_with(report, at, mover, occupied, cell, threats_allowed)
                if idea:
                    return idea
    return NO_IDEA
