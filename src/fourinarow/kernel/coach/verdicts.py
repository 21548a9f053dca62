"""Verdicts on moves, and hints, each with a reason only where one can be proved.

Both exports fill a report (see `report`) and return 0, or return UNKNOWN if the search had to stop.
"""

from ..primitives import Memory, export, kernel, popcount
from ..rules.bitboard import (
    UP,
    cells_of,
    column_cells,
    column_of,
    columns_of,
    most_central,
    mover_in,
    occupied_in,
    playable_cells,
    position_of,
    threats,
    wins_now,
)
from ..rules.scores import UNKNOWN, moves_to_win
from ..shape import ALL_CELLS, BEST, CENTRE_COLUMNS, COLUMNS
from ..solver.answers import best_columns, score_within
from .endings import play_out
from .faults import hopeless, note_mends, plain_fault
from .merits import quiet_merit, sharp_merit
from .report import (
    ALLOWED,
    BEST_COLUMNS,
    BEST_MOVE,
    BEST_SCORE,
    BEST_TRY,
    BETTER,
    BLOCK,
    BUILDUP,
    CENTRE,
    COLUMN,
    FAULT,
    FAULT_BY_REASON,
    FORCING,
    FOUR,
    GOOD,
    HOPELESS,
    IDEA,
    IDEA_COLUMN,
    IS_AT_FAULT,
    IS_CHOICE,
    IS_FATAL,
    IS_FAULT,
    IS_OVERSIGHT,
    IS_SAVE,
    IS_SLOW,
    IS_TACTIC,
    KEEPS,
    LABEL,
    LINE,
    LOSES_SOONER,
    MADE,
    MISSED,
    MISSED_WIN,
    MISTAKE,
    MOOD,
    NEEDED,
    NO_IDEA,
    PREVENT,
    SCORE,
    TOO_LATE,
    TRAIT_BITS,
    VERDICT,
    WASTED,
    note,
    reason_of,
    start_report,
)
from .tactics import LONGEST_FORCING, find_tactic

OPENING = 12  # discs, within which an ending explains nothing
QUICK_LOSS = 5  # moves of the winner's: as far as a person can follow on the board


@kernel
def outcome_of(score: int) -> int:
    return max(-1, min(score, 1))


@kernel
def deep_fault(
    workspace: Memory, table: Memory, book: Memory, report: Memory, position: int, cell: int
) -> int:
    """Note why a mistake with no tactic in it is one, and a line that shows it."""
    mover, occupied = mover_in(position), occupied_in(position)
    better = most_central(cells_of(report[BEST_COLUMNS], occupied))
    was_winning, is_losing = report[BEST_SCORE] > 0, report[SCORE] < 0
    is_wasted = cell << UP & threats(mover, occupied) != 0

    if popcount(occupied) >= OPENING and not is_wasted:
        for mood, move, applies in ((ALLOWED, cell, is_losing), (MISSED, better, was_winning)):
            if applies:
                report[MOOD] = mood
                idea = play_out(workspace, table, book, report, mover, occupied, move)
                if idea != NO_IDEA:
                    return idea

    # The centre is the reason only if every other column would have been a mistake too.
    is_central = not report[KEEPS] & ~columns_of(CENTRE_COLUMNS) and not is_wasted
    shown = cell if is_wasted or (is_losing and not is_central) else better
    report[MOOD] = MADE if is_wasted else ALLOWED if shown == cell else MISSED
    if play_out(workspace, table, book, report, mover, occupied, shown) == UNKNOWN:
        return UNKNOWN
    if is_wasted:
        return note(report, WASTED, cell << UP, cell)
    return note(report, CENTRE, better, better) if is_central else note(report, NO_IDEA, 0, shown)


@kernel
def survey(workspace: Memory, table: Memory, book: Memory, report: Memory, position: int) -> bool:
    """Begin a report, with the best score and columns. False if the search had to stop."""
    start_report(report, position)
    report[BEST_SCORE] = score_within(workspace, table, book, position, -BEST, BEST)
    report[BEST_COLUMNS] = best_columns(workspace, table, book, position, COLUMNS)
    return report[BEST_SCORE] != UNKNOWN and report[BEST_COLUMNS] != UNKNOWN


@kernel
def keeping_columns(
    workspace: Memory, table: Memory, book: Memory, report: Memory, position: int
) -> int:
    """The columns that are no mistake, or UNKNOWN."""
    mover, occupied = mover_in(position), occupied_in(position)
    needed, keeps = outcome_of(report[BEST_SCORE]), report[BEST_COLUMNS]
    for column in range(COLUMNS):
        rival = playable_cells(occupied) & column_cells(column)
        if rival and not keeps >> column & 1:
            child = position_of(mover ^ occupied, occupied | rival)
            reply = -needed
            if needed >= 0:
                reply = score_within(workspace, table, book, child, -needed, 1 - needed)
            if reply == UNKNOWN:
                return UNKNOWN
            keeps |= 1 << column if reply <= -needed else 0
    return keeps


@kernel
def label_of(report: Memory) -> int:
    if report[MOOD] == HOPELESS:
        return TOO_LATE
    if report[VERDICT] != MISTAKE and report[SCORE] < 0:
        return LOSES_SOONER if report[VERDICT] == GOOD else BEST_TRY
    return MISSED_WIN if report[VERDICT] == GOOD and report[MOOD] == MISSED else report[VERDICT]


@kernel
def mend_helps(
    workspace: Memory, table: Memory, book: Memory, report: Memory, position: int
) -> int:
    """1 if the suggested move outscores the one played: stopping one tactic may lose as soon."""
    if report[BEST_COLUMNS] >> report[BETTER] & 1:
        return 1
    mover, occupied = mover_in(position), occupied_in(position)
    cell = playable_cells(occupied) & column_cells(report[BETTER])
    child, score = position_of(mover ^ occupied, occupied | cell), report[SCORE]
    reply = score_within(workspace, table, book, child, -score - 1, -score)
    return UNKNOWN if reply == UNKNOWN else 1 if reply < -score else 0


@kernel
def slow_defence(
    workspace: Memory, table: Memory, book: Memory, report: Memory, position: int, cell: int
) -> int:
    """Note the quiet move by which the opponent now wins soon, if that is what the move allows."""
    mover, occupied = mover_in(position), occupied_in(position)
    score = report[SCORE]
    is_soon = score < 0 and moves_to_win(popcount(occupied), score) <= QUICK_LOSS
    if not is_soon or report[BEST_SCORE] < score + 2:
        return NO_IDEA
    if find_tactic(report, 0, mover ^ occupied, occupied | cell, ALL_CELLS, LONGEST_FORCING):
        return NO_IDEA
    ending = play_out(workspace, table, book, report, mover, occupied, cell)
    if ending != NO_IDEA:
        return UNKNOWN if ending == UNKNOWN else NO_IDEA
    start = playable_cells(occupied | cell) & column_cells(report[LINE + 1])
    report[MOOD], report[NEEDED] = ALLOWED, score + 1
    return note(report, BUILDUP, start, start)


@kernel
def explain(
    workspace: Memory,
    table: Memory,
    book: Memory,
    report: Memory,
    position: int,
    cell: int,
    reply: int,
) -> int:
    """Note a move's idea, and what would mend it. Returns its traits so far, or UNKNOWN."""
    mover, occupied = mover_in(position), occupied_in(position)
    verdict, score = report[VERDICT], report[SCORE]
    best = cells_of(report[BEST_COLUMNS], occupied)
    report[NEEDED] = report[BEST_SCORE]

    # In a game that is still won, only a quick win is worth pointing out.
    longest = 1 if verdict == GOOD and score > 0 else LONGEST_FORCING
    is_fault = 0
    if verdict != BEST_MOVE and plain_fault(report, mover, occupied, cell, reply, longest):
        is_fault = mend_helps(workspace, table, book, report, position)
    if is_fault == UNKNOWN:
        return UNKNOWN
    if is_fault:
        is_oversight = report[MOOD] == MISSED and report[IDEA] <= FORCING
        if verdict == MISTAKE and report[IDEA] != FOUR:
            report[NEEDED] = 1 if is_oversight else 0
        return IS_FAULT | IS_OVERSIGHT if is_oversight else IS_FAULT
    note_mends(report, best, best, 0, occupied)
    slow = slow_defence(workspace, table, book, report, position, cell)
    if slow != NO_IDEA:
        return UNKNOWN if slow == UNKNOWN else IS_SLOW
    if verdict == MISTAKE:
        report[NEEDED] = outcome_of(score) + 1
        return (
            UNKNOWN if deep_fault(workspace, table, book, report, position, cell) == UNKNOWN else 0
        )
    if not hopeless(report, mover, occupied, cell) and not sharp_merit(
        report, mover, occupied, cell, score > 0
    ):
        quiet_merit(report, mover, occupied, cell)
    return IS_SAVE if report[IDEA] in (BLOCK, PREVENT) else 0


@export
def judge_move(
    workspace: Memory,
    table: Memory,
    book: Memory,
    position: int,
    column: int,
    reply: int,
    report: Memory,
) -> int:
    """Report on a legal move. `reply` is the column that was played next, or -1."""
    mover, occupied = mover_in(position), occupied_in(position)
    cell = playable_cells(occupied) & column_cells(column)
    child = position_of(mover ^ occupied, occupied | cell)
    answer = score_within(workspace, table, book, child, -BEST, BEST)
    if answer == UNKNOWN or not survey(workspace, table, book, report, position):
        return UNKNOWN
    score, best = -answer, report[BEST_SCORE]
    is_mistake = outcome_of(score) != outcome_of(best)
    report[COLUMN], report[SCORE] = column, score
    report[VERDICT] = MISTAKE if is_mistake else BEST_MOVE if score == best else GOOD

    report[KEEPS] = keeping_columns(workspace, table, book, report, position)
    if report[KEEPS] == UNKNOWN:
        return UNKNOWN
    is_tactic = score > 0 and find_tactic(report, 0, mover, occupied, cell, LONGEST_FORCING) != 0
    traits = explain(
        workspace, table, book, report, position, cell, column_cells(reply) if reply >= 0 else 0
    )
    if traits == UNKNOWN:
        return UNKNOWN
    traits |= IS_TACTIC if is_tactic else 0
    traits |= IS_FATAL if is_mistake and score < 0 else 0
    traits |= IS_AT_FAULT if is_mistake or traits & (IS_FAULT | IS_SLOW) else 0
    could_err = cells_of(report[KEEPS], occupied) != playable_cells(occupied)
    report[TRAIT_BITS] = traits | (IS_CHOICE if traits or could_err else 0)
    report[LABEL], report[FAULT] = label_of(report), FAULT_BY_REASON[reason_of(report)]
    return 0


@export
def hint(workspace: Memory, table: Memory, book: Memory, position: int, report: Memory) -> int:
    """Report on the best move that is easiest to explain, in an unfinished position."""
    if not survey(workspace, table, book, report, position):
        return UNKNOWN
    mover, occupied = mover_in(position), occupied_in(position)
    best, is_won = cells_of(report[BEST_COLUMNS], occupied), report[BEST_SCORE] > 0
    # With nothing to be done, a block at least asks the opponent to find the other four.
    cell = most_central(wins_now(mover ^ occupied, occupied) or best)
    if not hopeless(report, mover, occupied, cell):
        idea = sharp_merit(report, mover, occupied, best, is_won)
        if not idea and is_won and popcount(occupied) >= OPENING:
            idea = play_out(workspace, table, book, report, mover, occupied, most_central(best))
        if idea == UNKNOWN:
            return UNKNOWN
        if not idea:
            quiet_merit(report, mover, occupied, best)
        cell = best & column_cells(report[IDEA_COLUMN])
    report[COLUMN], report[SCORE], report[VERDICT] = column_of(cell), report[BEST_SCORE], BEST_MOVE
    report[LABEL] = label_of(report)
    return 0
