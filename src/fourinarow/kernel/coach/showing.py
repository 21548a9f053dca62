"""Put a report's reason on a card: its sentence, and the marks that show it.

Marks are only ever about discs that are on the board, and at most one disc to come.
"""

from ..primitives import Memory, kernel
from ..rules.bitboard import lowest_cell, mover_in, occupied_in, playable_cells, threats, wins_now
from ..shape import ALL_CELLS
from .card import DANGER, say_with
from .marks import landing, mark_threats, outline, ring, side_to_move
from .phrases import REASON, Say
from .report import (
    ALLOWED,
    AVOID,
    BETTER,
    BLOCK,
    BUILDUP,
    COLUMN,
    DOUBLE,
    FORCING,
    FOUR,
    HOPELESS,
    IDEA,
    IDEA_CELLS,
    IDEA_COLUMN,
    LABEL,
    LOSES,
    MISSED,
    MISTAKE,
    MOOD,
    NO_IDEA,
    POSITION,
    PREVENT,
    SCORE,
    STACKED,
    THREE,
    TOO_DEEP,
    UNDER,
    VERDICT,
    WASTED,
    reason_of,
)


@kernel
def mover_of(report: Memory) -> int:
    return side_to_move(occupied_in(report[POSITION]))


@kernel
def say_reason(card: Memory, report: Memory) -> None:
    side = mover_of(report)
    if report[IDEA] != NO_IDEA:
        say_with(card, REASON + reason_of(report), side, report[IDEA_COLUMN], 0)
    elif report[VERDICT] == TOO_DEEP:
        say_with(card, Say.AHEAD if report[LABEL] == LOSES else Say.NOT_KNOWN, 1 - side, 0, 0)
    elif report[VERDICT] != MISTAKE:
        say_with(card, Say.KEPT, side, 0, 0)
    else:
        say_with(card, Say.LOST_IT if report[SCORE] < 0 else Say.LET_SLIP, side, report[BETTER], 0)


@kernel
def outline_attack(
    card: Memory, report: Memory, discs: int, occupied: int, cell: int, ends: int
) -> None:
    """The fours that a disc in `cell` would make, or would threaten at once."""
    if report[IDEA] == FOUR:
        outline(card, discs, cell, ends)
    elif report[IDEA] == FORCING:
        outline(card, discs | cell, wins_now(discs | cell, occupied | cell), ends)
    elif report[IDEA] in (DOUBLE, STACKED, THREE):
        outline(card, discs | cell, report[IDEA_CELLS], ends)


@kernel
def outline_trap(card: Memory, discs: int, occupied: int, holes: int) -> None:
    """The discs that one more would give all these winning holes."""
    cells = playable_cells(occupied)
    while cells:
        cell = lowest_cell(cells)
        cells ^= cell
        if threats(discs | cell, occupied | cell) & holes == holes:
            outline(card, discs | cell, holes, discs)
            return


@kernel
def mark_before(card: Memory, report: Memory, gives_away: bool) -> None:
    """What the mover had to see. Unless it `gives_away`, an outline stops at the discs."""
    mover, occupied = mover_in(report[POSITION]), occupied_in(report[POSITION])
    other, idea, holes = mover ^ occupied, report[IDEA], report[IDEA_CELLS]
    ends = ALL_CELLS if gives_away else occupied
    if report[MOOD] == HOPELESS or idea in (UNDER, AVOID):
        mark_threats(card, other, holes, True)
    elif report[MOOD] == ALLOWED:
        after = occupied | landing(occupied, report[COLUMN])
        outline_attack(card, report, other, after, landing(after, report[IDEA_COLUMN]), occupied)
    elif idea == BLOCK:
        outline(card, other, holes, ends)
    elif idea == PREVENT:
        outline_trap(card, other, occupied, holes)
    elif idea == WASTED:
        outline(card, mover, holes, ALL_CELLS)
    else:
        outline_attack(card, report, mover, occupied, landing(occupied, report[IDEA_COLUMN]), ends)


@kernel
def mark_opening(card: Memory, cell: int, is_movers: bool) -> None:
    """The hole that a move has left for the opponent to win with."""
    if is_movers:
        card[DANGER] |= cell
    else:
        ring(card, cell)


@kernel
def mark_after(card: Memory, report: Memory, viewer: int) -> None:
    """For the board with the move on it. Without a viewer, the mover is the reader."""
    mover, occupied = mover_in(report[POSITION]), occupied_in(report[POSITION])
    other, cell = mover ^ occupied, landing(occupied, report[COLUMN])
    idea, mood, holes, after = report[IDEA], report[MOOD], report[IDEA_CELLS], occupied | cell
    is_movers = viewer != 1 - mover_of(report)
    if cell & threats(mover, occupied):
        return
    if mood == HOPELESS or idea == AVOID:
        outline(card, other, holes, ALL_CELLS)
        card[DANGER] = holes & ~cell if is_movers else 0
    elif idea == UNDER:
        outline(card, other, holes, ALL_CELLS)
        mark_opening(card, holes, is_movers)
    elif mood == MISSED or idea == NO_IDEA:
        mark_before(card, report, True)
        if idea == BLOCK or (is_movers and (mood == MISSED or report[VERDICT] == MISTAKE)):
            ring(card, landing(occupied, report[BETTER]))
    elif mood == ALLOWED and idea in (DOUBLE, STACKED, FORCING, BUILDUP):
        start = landing(after, report[IDEA_COLUMN])
        outline_attack(card, report, other, after, start, ALL_CELLS)
        mark_opening(card, start, is_movers)
    elif mood == ALLOWED:
        mark_threats(card, other, holes & threats(other, after), is_movers)
    elif idea in (DOUBLE, STACKED, THREE, FORCING):
        holes = wins_now(mover | cell, after) if idea == FORCING else holes
        mark_threats(card, mover | cell, holes, not is_movers)
    elif idea != PREVENT:
        mark_before(card, report, True)
