"""What the coach says about a move: the words of a block that the caller owns."""

from ..primitives import Memory, kernel
from ..rules.bitboard import CELLS, column_of

FIELDS = (
    "column",  # the move that the report is about
    "score",  # of that move
    "best_score",
    "best_columns",  # one bit each
    "verdict",
    "label",  # the verdict, as a person should hear it
    "mood",  # how the move stands to the idea
    "idea",
    "cells",  # those that show the idea
    "support",  # the discs that make those cells matter
    "idea_column",  # where the idea is played
    "better",  # one column that mends the move's fault
    "mends",  # one bit for each column that does
    "needed",  # a move that scores this much mends it too
    "traits",  # one bit each
    "length",  # of the line, whose columns follow; it starts in the position before the move
)
COLUMN, SCORE, BEST_SCORE, BEST_COLUMNS, VERDICT, LABEL, MOOD, IDEA = range(8)
IDEA_CELLS, SUPPORT, IDEA_COLUMN, BETTER, MENDS, NEEDED, TRAIT_BITS, LENGTH, LINE = range(8, 17)
REPORT_WORDS = LINE + CELLS

VERDICTS = ("best", "good", "mistake")
LABELS = (*VERDICTS, "loses sooner", "missed win", "best try", "too late")
BEST_MOVE, GOOD, MISTAKE, LOSES_SOONER, MISSED_WIN, BEST_TRY, TOO_LATE = range(7)

MOODS = ("made", "missed", "allowed", "hopeless")
MADE, MISSED, ALLOWED, HOPELESS = range(4)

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
    "setup",  # wins, and would be followed by a tactic if the opponent did nothing
    "three",  # makes a new threat
    "avoid",  # stays out from under the opponent's winning cell
    "spoil",  # takes a cell where the opponent would have made a new threat
    "room",  # takes a cell that is in a line which can still be won
    "buildup",  # a quiet move that wins soon, though no tactic is there yet
)
NO_IDEA, FOUR, DOUBLE, STACKED, FORCING, BLOCK, UNDER, WASTED, PREVENT = range(9)
ODD, EVEN, CENTRE, SETUP, THREE, AVOID, SPOIL, ROOM, BUILDUP = range(9, 18)

TRAITS = (
    "fault",  # misses or allows a tactic, and another move would not have
    "fatal",  # turns a game that was not lost into one that is
    "tactic",  # wins by a tactic, whether or not it is the quickest
    "oversight",  # misses a win by a tactic
    "save",  # blocks a four or prevents a double threat
    "mattered",  # some move here was a mistake
    "slow",  # allows a build-up, where another move would have lasted clearly longer
)
IS_FAULT, IS_FATAL, IS_TACTIC, IS_OVERSIGHT, IS_SAVE, MATTERED, IS_SLOW = (
    1 << bit for bit in range(7)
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
