"""Reports on a position that is too deep to solve. They hold only what looking ahead proves."""

from ..primitives import Memory, export, kernel
from ..rules.bitboard import (
    column_cells,
    column_of,
    columns_of,
    most_central,
    mover_in,
    occupied_in,
    playable_cells,
    wins_now,
)
from ..rules.scores import UNKNOWN
from ..shape import ALL_CELLS
from .faults import MOST_DELAYS, hopeless, lasting_defences, plain_fault
from .marks import landing
from .merits import quiet_merit, sharp_merit
from .report import (
    BEST_MOVE,
    BEST_SCORE,
    BLOCK,
    COLUMN,
    FAULT,
    FAULT_BY_REASON,
    FORCING,
    IDEA,
    IDEA_COLUMN,
    IS_AT_FAULT,
    IS_CHOICE,
    IS_FAULT,
    IS_OVERSIGHT,
    IS_SAVE,
    IS_TACTIC,
    KEEPS,
    LABEL,
    LOSES,
    MISSED,
    MISSED_WIN,
    MOOD,
    PREVENT,
    SCORE,
    TOO_DEEP,
    TOO_LATE,
    TRAIT_BITS,
    VERDICT,
    WINS,
    reason_of,
    start_report,
)
from .tactics import LONGEST_FORCING, find_tactic


@kernel
def begin(report: Memory, position: int) -> None:
    """No column is known to be a mistake."""
    start_report(report, position)
    report[KEEPS] = columns_of(playable_cells(occupied_in(position)))
    report[SCORE] = report[BEST_SCORE] = UNKNOWN
    report[VERDICT] = TOO_DEEP


@kernel
def proved_label(scratch: Memory, mover: int, occupied: int, cell: int) -> int:
    if find_tactic(scratch, 0, mover, occupied, cell, LONGEST_FORCING):
        return WINS
    other, after = mover ^ occupied, occupied | cell
    return LOSES if find_tactic(scratch, 0, other, after, ALL_CELLS, LONGEST_FORCING) else TOO_DEEP


@export
def judge_by_looking(position: int, column: int, reply: int, report: Memory) -> int:
    """As `verdicts.judge_move`."""
    mover, occupied = mover_in(position), occupied_in(position)
    cell, replies = landing(occupied, column), column_cells(reply) if reply >= 0 else 0
    begin(report, position)
    label = proved_label(report, mover, occupied, cell)
    traits = IS_TACTIC if label == WINS else 0
    # After a move that wins, only a quick win is worth pointing out.
    if plain_fault(report, mover, occupied, cell, replies, 1 if traits else LONGEST_FORCING):
        traits |= IS_FAULT | IS_AT_FAULT
        if report[MOOD] == MISSED and report[IDEA] <= FORCING:
            traits, label = traits | IS_OVERSIGHT, LOSES if label == LOSES else MISSED_WIN
    elif hopeless(report, mover, occupied, cell):
        label = TOO_LATE
    elif not sharp_merit(report, mover, occupied, cell, False):
        quiet_merit(report, mover, occupied, cell)
    elif report[IDEA] in (BLOCK, PREVENT):
        traits |= IS_SAVE
    report[COLUMN], report[LABEL], report[FAULT] = column, label, FAULT_BY_REASON[reason_of(report)]
    report[TRAIT_BITS] = traits | (IS_CHOICE if traits else 0)
    return 0


@kernel
def soundest_cells(scratch: Memory, mover: int, occupied: int) -> int:
    """The moves that stop every tactic, or else the quicker ones."""
    for depth in range(LONGEST_FORCING, -1, -1):
        cells = lasting_defences(scratch, mover, occupied, depth, MOST_DELAYS)
        if cells:
            return cells
    return playable_cells(occupied)


@export
def hint_by_looking(position: int, report: Memory) -> int:
    """As `verdicts.hint`. The label is TOO_DEEP unless the move wins, or is the only one."""
    mover, occupied = mover_in(position), occupied_in(position)
    playable = playable_cells(occupied)
    begin(report, position)
    cell, label = most_central(wins_now(mover ^ occupied, occupied) or playable), TOO_LATE
    if not hopeless(report, mover, occupied, cell):
        wins = find_tactic(report, 0, mover, occupied, playable, LONGEST_FORCING) != 0
        among = playable if wins else soundest_cells(report, mover, occupied)
        if not sharp_merit(report, mover, occupied, among, False):
            quiet_merit(report, mover, occupied, among)
        cell = landing(occupied, report[IDEA_COLUMN])
        label = WINS if wins else BEST_MOVE if report[IDEA] == BLOCK else TOO_DEEP
    report[COLUMN], report[LABEL] = column_of(cell), label
    return 0
