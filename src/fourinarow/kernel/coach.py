"""Verdicts on moves, and hints, each with a reason only where one can be proved.

Both exports fill a report (see `report`) and return 0, or return UNKNOWN if the search had to stop.
"""

from .bitboard import (
    ALL_CELLS,
    CENTRE_FIRST,
    COLUMNS,
    UP,
    cells_of,
    column_cells,
    column_of,
    lowest_cell,
    most_central,
    mover_in,
    occupied_in,
    playable_cells,
    position_of,
    threats,
    wins_now,
)
from .book import BOOK_DISCS
from .endings import play_out
from .primitives import Memory, export, kernel, popcount
from .report import (
    ALLOWED,
    BEST_COLUMNS,
    BEST_MOVE,
    BEST_SCORE,
    BLOCK,
    CENTRE,
    CLARITY,
    COLUMN,
    FOUR,
    GOOD,
    IDEA,
    IDEA_CELLS,
    IDEA_COLUMN,
    LINE,
    MADE,
    MISSED,
    MISTAKE,
    MOOD,
    NO_IDEA,
    PREVENT,
    SCORE,
    UNDER,
    VERDICT,
    WASTED,
    end_line,
    note,
)
from .scores import BEST, UNKNOWN
from .solver import best_columns, score_within
from .tactics import LONGEST_FORCING, find_tactic

MIDDLE = CENTRE_FIRST[0]

# Clarity, from a move with nothing wrong to the mistake that a person could best have seen.
FAULTLESS, OPENING_MISTAKE, SLIP, DEEP_MISTAKE, PLAIN_MISTAKE = range(5)


@kernel
def outcome_of(score: int) -> int:
    return max(-1, min(score, 1))


@kernel
def merit(report: Memory, mover: int, occupied: int, among: int) -> int:
    """Note the plainest thing that one of these moves achieves."""
    report[MOOD] = MADE
    if find_tactic(report, 0, mover, occupied, among, LONGEST_FORCING):
        return report[IDEA]
    other = mover ^ occupied
    idea, cell = BLOCK, most_central(among & wins_now(other, occupied))
    cells = cell
    if not cell:
        idea, cell = NO_IDEA, most_central(among)
        if find_tactic(report, 0, other, occupied, ALL_CELLS, 1) > FOUR:  # were it their move
            cells = report[IDEA_CELLS]
            only_delays = wins_now(mover | cell, occupied | cell) != 0
            if not only_delays and not find_tactic(report, 0, other, occupied | cell, ALL_CELLS, 1):
                idea = PREVENT
        if not idea and column_of(cell) == MIDDLE:
            idea, cells = CENTRE, cell
    end_line(report, 0, cell)
    return note(report, idea, cells if idea else 0, cell)


@kernel
def plain_fault(report: Memory, mover: int, occupied: int, cell: int, depth: int) -> int:
    """Note the shortest tactic, of up to `depth` threats, that a move misses or allows."""
    other, after = mover ^ occupied, occupied | cell
    for threats_allowed in range(depth + 1):
        report[MOOD] = MISSED
        if find_tactic(report, 0, mover, occupied, ALL_CELLS ^ cell, threats_allowed):
            return report[IDEA]
        report[MOOD] = ALLOWED
        idea = find_tactic(report, 1, other, after, ALL_CELLS, threats_allowed)
        report[LINE] = column_of(cell)
        if idea == FOUR:
            unblocked = wins_now(other, occupied) & ~cell
            winning = lowest_cell(unblocked) if unblocked else cell << UP
            end_line(report, 1, winning)
            report[MOOD] = MISSED if unblocked else MADE
            return note(report, BLOCK if unblocked else UNDER, winning, winning)
        if idea:
            return idea
    return NO_IDEA


@kernel
def deep_fault(
    workspace: Memory, table: Memory, book: Memory, report: Memory, position: int, cell: int
) -> int:
    """Note why a mistake with no tactic in it is one, and a line that shows it."""
    mover, occupied = mover_in(position), occupied_in(position)
    better = most_central(cells_of(report[BEST_COLUMNS], occupied))
    was_winning, is_losing = report[BEST_SCORE] > 0, report[SCORE] < 0
    is_wasted = cell << UP & threats(mover, occupied) != 0

    if popcount(occupied) >= BOOK_DISCS and not is_wasted:  # earlier, an ending explains nothing
        for mood, move, applies in ((ALLOWED, cell, is_losing), (MISSED, better, was_winning)):
            if applies:
                report[MOOD] = mood
                idea = play_out(workspace, table, book, report, mover, occupied, move)
                if idea != NO_IDEA:
                    return idea

    # The centre is the reason only if every other column would have been a mistake too.
    is_central = column_of(better) == MIDDLE and not is_wasted
    needed = outcome_of(report[BEST_SCORE])
    for column in range(COLUMNS):
        rival = playable_cells(occupied) & column_cells(column)
        if is_central and rival and rival != better:
            child = position_of(mover ^ occupied, occupied | rival)
            reply = score_within(workspace, table, book, child, -needed, 1 - needed)
            if reply == UNKNOWN:
                return UNKNOWN
            is_central = reply > -needed

    shown = cell if is_wasted or (is_losing and not is_central) else better
    report[MOOD] = MADE if is_wasted else ALLOWED if shown == cell else MISSED
    if play_out(workspace, table, book, report, mover, occupied, shown) == UNKNOWN:
        return UNKNOWN
    if is_wasted:
        return note(report, WASTED, cell << UP, cell)
    return note(report, CENTRE, better, better) if is_central else note(report, NO_IDEA, 0, shown)


@kernel
def survey(workspace: Memory, table: Memory, book: Memory, report: Memory, position: int) -> bool:
    """Fill in the best score and columns. False if the search had to stop."""
    report[BEST_SCORE] = score_within(workspace, table, book, position, -BEST, BEST)
    report[BEST_COLUMNS] = best_columns(workspace, table, book, position, COLUMNS)
    return report[BEST_SCORE] != UNKNOWN and report[BEST_COLUMNS] != UNKNOWN


@export
def judge_move(
    workspace: Memory, table: Memory, book: Memory, position: int, column: int, report: Memory
) -> int:
    """Report on a legal move."""
    mover, occupied = mover_in(position), occupied_in(position)
    cell = playable_cells(occupied) & column_cells(column)
    child = position_of(mover ^ occupied, occupied | cell)
    reply = score_within(workspace, table, book, child, -BEST, BEST)
    if reply == UNKNOWN or not survey(workspace, table, book, report, position):
        return UNKNOWN
    report[COLUMN], report[SCORE] = column, -reply
    report[VERDICT], report[CLARITY] = BEST_MOVE, FAULTLESS

    if outcome_of(-reply) != outcome_of(report[BEST_SCORE]):
        report[VERDICT], report[CLARITY] = MISTAKE, PLAIN_MISTAKE
        if not plain_fault(report, mover, occupied, cell, LONGEST_FORCING):
            report[CLARITY] = DEEP_MISTAKE if popcount(occupied) >= BOOK_DISCS else OPENING_MISTAKE
            if deep_fault(workspace, table, book, report, position, cell) == UNKNOWN:
                return UNKNOWN
        return 0
    if -reply != report[BEST_SCORE]:
        report[VERDICT] = GOOD
        if plain_fault(report, mover, occupied, cell, 1):
            report[CLARITY] = SLIP
            return 0
    merit(report, mover, occupied, cell)
    return 0


@export
def hint(workspace: Memory, table: Memory, book: Memory, position: int, report: Memory) -> int:
    """Report on the best move that is easiest to explain, in an unfinished position."""
    if not survey(workspace, table, book, report, position):
        return UNKNOWN
    mover, occupied = mover_in(position), occupied_in(position)
    best = cells_of(report[BEST_COLUMNS], occupied)
    idea = merit(report, mover, occupied, best)
    if idea == NO_IDEA and report[BEST_SCORE] > 0 and popcount(occupied) >= BOOK_DISCS:
        idea = play_out(workspace, table, book, report, mover, occupied, most_central(best))
    report[COLUMN], report[SCORE] = report[IDEA_COLUMN], report[BEST_SCORE]
    report[VERDICT], report[CLARITY] = BEST_MOVE, FAULTLESS
    return UNKNOWN if idea == UNKNOWN else 0
