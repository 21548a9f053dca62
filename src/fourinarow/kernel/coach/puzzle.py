"""What a puzzle asks, and the searches that judge its tries.

A *puzzle* is a block of FIELDS. Each search returns 0, or UNKNOWN if it had to stop.
"""

from ..primitives import Memory, export, kernel, popcount
from ..rules.bitboard import (
    column_of,
    has_several,
    lowest_cell,
    mover_in,
    occupied_in,
    playable_cells,
    position_of,
    wins_now,
)
from ..rules.scores import DRAW, UNKNOWN, moves_to_win
from ..shape import BEST
from ..sizes import MOST_CELLS
from ..solver.answers import best_columns, score_within
from .card import NONE
from .marks import landing
from .report import BEST_MOVE, COLUMN, IDEA_COLUMN, MISTAKE, POSITION, SCORE, VERDICT
from .verdicts import hint

FIELDS = (
    "goal",
    "length",  # the moves left to win in or, in a save, those within which a wrong try loses
    "idea",
    "source",  # how the player came to it
)
GOAL, MOVES_LEFT, THEME, SOURCE = range(len(FIELDS))

GOALS = ("", "win", "save", "plan")  # move by move; the game; with the one move that wins
NO_GOAL, WIN, SAVE, PLAN = range(len(GOALS))

# A puzzle's idea is its *theme* here, since a report has ideas of its own.
THEMES = (
    *("", "four", "block", "under", "prevent", "odd", "even"),
    *("double", "stacked", "forcing", "quiet"),
)
NO_THEME, MAKE_FOUR, BLOCK_FOUR, STAY_OUT, STOP_TRAP, ODD_THREAT, EVEN_THREAT = range(7)

SOURCES = ("mixed", "idea", "mistakes")
MIXED, ONE_IDEA, OWN_GAME = range(len(SOURCES))

EVER = MOST_CELLS  # more moves than either side has
LONGEST_WIN = 6  # that a person could see to its end


@kernel
def pose(puzzle: Memory, goal: int, length: int, theme: int) -> int:
    puzzle[GOAL], puzzle[MOVES_LEFT], puzzle[THEME], puzzle[SOURCE] = goal, length, theme, MIXED
    return 0


@export
def puzzle_at(workspace: Memory, table: Memory, book: Memory, position: int, puzzle: Memory) -> int:
    """An unfinished position as a short win, or a game that one column of several saves."""
    mover, occupied = mover_in(position), occupied_in(position)
    best = score_within(workspace, table, book, position, -BEST, BEST)
    if best == UNKNOWN:
        return UNKNOWN
    length, cells, saves = moves_to_win(popcount(occupied), best), playable_cells(occupied), 0
    if best > DRAW and length <= LONGEST_WIN:
        return pose(puzzle, WIN, length, MAKE_FOUR if length == 1 else NO_THEME)
    if best < DRAW or not has_several(cells):
        return pose(puzzle, NO_GOAL, 0, NO_THEME)
    while cells and saves < 2:
        cell = lowest_cell(cells)
        cells ^= cell
        child = position_of(mover ^ occupied, occupied | cell)
        reply = score_within(workspace, table, book, child, DRAW, DRAW + 1)
        if reply == UNKNOWN:
            return UNKNOWN
        saves += 1 if reply == DRAW else 0
    return pose(puzzle, SAVE if saves == 1 else NO_GOAL, EVER, NO_THEME)


@kernel
def meets_goal(discs: int, score: int, goal: int, length: int) -> bool:
    """Whether a move of this score wins within `length` moves or, in a save, outlasts them."""
    is_soon = goal == PLAN or moves_to_win(discs, score) <= length
    return (score >= DRAW or not is_soon) if goal == SAVE else (score > DRAW and is_soon)


@kernel
def answer_in(workspace: Memory, table: Memory, book: Memory, position: int) -> int:
    """A best column, or UNKNOWN. A person blocks even when it is hopeless."""
    mover, occupied = mover_in(position), occupied_in(position)
    urgent = wins_now(mover, occupied) or wins_now(mover ^ occupied, occupied)
    if urgent:
        return column_of(lowest_cell(urgent))
    columns = best_columns(workspace, table, book, position, 1)
    return UNKNOWN if columns == UNKNOWN else popcount(columns - 1)


@export
def judge_try(
    workspace: Memory,
    table: Memory,
    book: Memory,
    position: int,
    column: int,
    goal: int,
    length: int,
    report: Memory,
) -> int:
    """Report a legal move's VERDICT and, if it takes a search, its SCORE and the answer to it."""
    mover, occupied = mover_in(position), occupied_in(position)
    other, cell = mover ^ occupied, landing(occupied, column)
    is_right = cell & wins_now(mover, occupied) != 0
    report[POSITION], report[COLUMN], report[SCORE] = position, column, DRAW
    report[IDEA_COLUMN] = NONE
    if not is_right and not wins_now(other, occupied | cell):
        if length == 1:  # with no search, as a player's mistake may come from the opening
            is_right = goal == SAVE
        else:
            child = position_of(other, occupied | cell)
            reply = score_within(workspace, table, book, child, -BEST, BEST)
            answer = UNKNOWN if reply == UNKNOWN else answer_in(workspace, table, book, child)
            if answer == UNKNOWN:
                return UNKNOWN
            report[SCORE], report[IDEA_COLUMN] = -reply, answer
            is_right = meets_goal(popcount(occupied), -reply, goal, length)
    report[VERDICT] = BEST_MOVE if is_right else MISTAKE
    return 0


@export
def puzzle_hint(
    workspace: Memory, table: Memory, book: Memory, position: int, theme: int, report: Memory
) -> int:
    """Report on a best move, which every goal accepts. A block needs no search."""
    if theme != BLOCK_FOUR:
        return hint(workspace, table, book, position, report)
    report[POSITION], report[COLUMN] = position, answer_in(workspace, table, book, position)
    return 0
