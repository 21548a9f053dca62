"""Play a position out with best moves on both sides, and see what decides it."""

from ..primitives import Memory, kernel
from ..rules.bitboard import (
    cells_of,
    first_player_moves,
    lowest_cell,
    playable_cells,
    position_of,
    wins_now,
)
from ..rules.scores import UNKNOWN
from ..shape import EVEN_ROWS, ODD_ROWS
from ..solver.answers import best_columns
from .report import EVEN, NO_IDEA, ODD, end_line, note


@kernel
def play_out(
    workspace: Memory,
    table: Memory,
    book: Memory,
    report: Memory,
    mover: int,
    occupied: int,
    cell: int,
) -> int:
    """Write a move and the best play after it as the report's line.

    Returns ODD or EVEN if the loser, with no threat to meet, runs out of safe moves and the winner
    makes four on a row of their own. Otherwise NO_IDEA, or UNKNOWN if the search had to stop.
    """
    first, at, was_threatened = cell, 0, True
    while True:
        end_line(report, at, cell)
        if cell & wins_now(mover, occupied):
            idea, rows = (ODD, ODD_ROWS) if first_player_moves(occupied) else (EVEN, EVEN_ROWS)
            decides = cell & rows != 0 and not was_threatened
            return note(report, idea, cell, first) if decides else note(report, NO_IDEA, 0, first)
        was_threatened = wins_now(mover ^ occupied, occupied) != 0
        mover, occupied, at = mover ^ occupied, occupied | cell, at + 1
        if not playable_cells(occupied):
            return note(report, NO_IDEA, 0, first)

        cell = lowest_cell(wins_now(mover, occupied) or wins_now(mover ^ occupied, occupied))
        if not cell:
            columns = best_columns(workspace, table, book, position_of(mover, occupied), 1)
            if columns == UNKNOWN:
                return UNKNOWN
            cell = cells_of(columns, occupied)
