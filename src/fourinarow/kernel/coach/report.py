"""What the coach says about a move: the words of a block that the caller owns."""

from ..primitives import Memory, kernel
from ..rules.bitboard import column_of
from ..sizes import MOST_CELLS

FIELDS = (
    "position",  # before the move
    "column",  # the move that the report is about
    "score",  # of that move
    "best_score",
    "best_columns",  # one bit each, as are all sets of columns
    "keeps",  # the columns that keep the outcome
    "verdict",
    "label",  # the verdict, as a person should hear it
    "mood",  # how the move stands to the idea
    "idea",
    "cells",  # those that show the idea
    "idea_column",  # where the idea is played
    "fault",  # its kind, if it has a name
    "better",  # one column that mends the move's fault
    "mends",  # all the columns that do
    "delays",  # those of them that only put it off, with a threat
    "needed",  # a move that scores this much mends it too
    "traits",  # one bit each
    "length",  # of the line, whose columns follow; it starts in the position before the move
)
POSITION, COLUMN, SCORE, BEST_SCORE, BEST_COLUMNS, KEEPS, VERDICT, LABEL, MOOD, IDEA = range(10)
IDEA_CELLS, IDEA_COLUMN, FAULT, BETTER, MENDS, DELAYS, NEEDED, TRAIT_BITS, LENGTH = range(10, 19)
LINE = len(FIELDS)
REPORT_WORDS = LINE + MOST_CELLS

VERDICTS = ("best", "good", "mistake", "unknown")  # the last has no scores: see `looking`
LABELS = (*VERDICTS, "loses sooner", "missed win", "best try", "too late", "wins", "loses")
BEST_MOVE, GOOD, MISTAKE, TOO_DEEP, LOSES_SOONER, MISSED_WIN, BEST_TRY, TOO_LATE = range(8)
WINS, LOSES = range(8, 10)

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
    "choice",  # counts towards accuracy: there was a mistake to make, or a tactic to see
    "slow",  # allows a build-up, where another move would have lasted clearly longer
    "at fault",  # a mistake, a fault or slow: there is a better move to find
)
IS_FAULT, IS_FATAL, IS_TACTIC, IS_OVERSIGHT, IS_SAVE, IS_CHOICE, IS_SLOW, IS_AT_FAULT = (
    1 << bit for bit in range(8)
)

# The kinds of mistake, by names that players' records hold, and the reasons of each.
FAULTS = {
    "": (),
    "four": ("missed four",),
    "block": ("missed block",),
    "under": ("made under",),
    "prevent": ("allowed double", "allowed stacked"),
    "double": ("missed double", "missed stacked"),
    "chase": ("allowed forcing",),
    "forcing": ("missed forcing",),
    "buildup": ("allowed buildup",),
    "rows": ("allowed odd", "allowed even", "missed odd", "missed even", "made wasted"),
    "centre": ("missed centre",),
}
REASONS = tuple(f"{mood} {idea}" for mood in MOODS for idea in IDEAS)
FAULT_BY_REASON = tuple(
    sum(number for number, its in enumerate(FAULTS.values()) if reason in its) for reason in REASONS
)
IDEA_COUNT = len(IDEAS)


@kernel
def start_report(report: Memory, position: int) -> None:
    for index in range(REPORT_WORDS):
        report[index] = 0
    report[POSITION] = position


@kernel
def reason_of(report: Memory) -> int:
    """Its index in REASONS."""
    return report[MOOD] * IDEA_COUNT + report[IDEA]


@kernel
def has(report: Memory, traits: int) -> bool:
    """Any of them."""
    return report[TRAIT_BITS] & traits != 0


@kernel
def note(report: Memory, idea: int, cells: int, move: int) -> int:
    """Record an idea and the cell where it is played. Returns the idea."""
    report[IDEA], report[IDEA_CELLS], report[IDEA_COLUMN] = idea, cells, column_of(move)
    return idea


@kernel
def end_line(report: Memory, at: int, cell: int) -> None:
    """Make a move the last of the line."""
    report[LINE + at], report[LENGTH] = column_of(cell), at + 1
