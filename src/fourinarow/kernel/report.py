"""What the coach says about a move: the words of a block that the caller owns."""

from .bitboard import CELLS, column_of
from .primitives import Memory, kernel

FIELDS = (
    "column",  # the move that the report is about
    "score",  # of that move
    "best_score",
    "best_columns",  # one bit each
    "verdict",
    "mood",  # how the move stands to the idea
    "idea",
    "cells",  # those that show the idea
    "idea_column",  # where the idea is played
    "clarity",  # how readily a person could have seen that the move was wrong
    "length",  # of the line, whose columns follow; it starts in the position before the move
)
COLUMN, SCORE, BEST_SCORE, BEST_COLUMNS, VERDICT, MOOD, IDEA, IDEA_CELLS = range(8)
IDEA_COLUMN, CLARITY, LENGTH, LINE = range(8, 12)
REPORT_WORDS = LINE + CELLS

VERDICTS = ("best", "good", "mistake")
BEST_MOVE, GOOD, MISTAKE = range(3)

MOODS = ("made", "missed", "allowed")
MADE, MISSED, ALLOWED = range(3)

IDEAS = (
    "none",
    "four",  # makes four in a row
    "double",  # two playable threats
    "stacked",  # a playable threat with another on top of it
    "forcing",  # a threat at every move, until one cannot be met
    "block",  # fills a cell where the opponent would make four
    "under",  # fills the cell under the opponent's winning cell
    "wasted",  # fills the cell under one's own winning cell
    "prevent",  # stops a double threat before it is made
    "odd",  # the first player wins on an odd row when the second runs out of moves
    "even",  # the second player does, on an even row
    "centre",
)
NO_IDEA, FOUR, DOUBLE, STACKED, FORCING, BLOCK, UNDER, WASTED, PREVENT, ODD, EVEN, CENTRE = range(
    12
)


@kernel
def note(report: Memory, idea: int, cells: int, move: int) -> int:
    """Record an idea and the cell where it is played. Returns the idea."""
    report[IDEA], report[IDEA_CELLS], report[IDEA_COLUMN] = idea, cells, column_of(move)
    return idea


@kernel
def end_line(report: Memory, at: int, cell: int) -> None:
    """Make a move the last of the line."""
    report[LINE + at], report[LENGTH] = column_of(cell), at + 1
