"""The opponents that do not search: they play as beginners do, by what catches the eye."""

from ..chance import roll
from ..primitives import kernel, popcount
from ..rules.bitboard import (
    FALLING,
    RISING,
    UP,
    cells_under,
    column_cells,
    completions,
    nth_central,
    playable_cells,
    threats,
)
from ..shape import ACROSS, COLUMNS
from .judgement import centrality

EASY, TADPOLE, DUCKLING = range(3)

# By beginner: how often, in percent, a line of three is noticed: upright, across, diagonal.
SEES_OWN = ((100, 95, 80), (20, 12, 4), (90, 70, 40))
SEES_THEIRS = ((85, 75, 45), (8, 4, 0), (40, 25, 10))
LOOKS_ABOVE = (50, 0, 0)  # percent of moves on which it checks the cell that it opens
WHIM = (24, 24, 60)  # the random bonus that competes with a cell's appeal

NEXT_TO_OWN_DISC = 4
MAKES_THREE = 8
ON_THEIR_DISC = 8

# Questions for the dice, counted on from COLUMNS. Those below it ask for each column's whim.
ASK_OWN, ASK_THEIRS, ASK_ABOVE = range(3)


@kernel
def noticed(discs: int, glance: int, upright: int, across: int, diagonal: int) -> int:
    """The completing cells that a glance takes in. A low `glance` is an attentive one."""
    cells = 0
    if glance < upright:
        cells |= completions(discs, UP)
    if glance < across:
        cells |= completions(discs, ACROSS)
    if glance < diagonal:
        cells |= completions(discs, RISING) | completions(discs, FALLING)
    return cells


@kernel
def appeal(cell: int, mover: int, occupied: int, beginner: int) -> int:
    """No cell is ever shunned for being good: a beginner is weak only by what it overlooks."""
    if beginner == TADPOLE:  # It has no plan, but likes to copy.
        return ON_THEIR_DISC if cells_under(cell) & (mover ^ occupied) else 0
    neighbours = cell >> UP | cell >> ACROSS | cell << ACROSS
    new_threats = threats(mover | cell, occupied | cell) & ~threats(mover, occupied)
    return (
        centrality(cell)
        + NEXT_TO_OWN_DISC * popcount(neighbours & mover)
        + (MAKES_THREE if new_threats else 0)
    )


@kernel
def beginner_move(mover: int, occupied: int, beginner: int, dice: int) -> int:
    playable = playable_cells(occupied)
    other = mover ^ occupied

    candidates = playable & noticed(mover, roll(dice, COLUMNS + ASK_OWN, 100), *SEES_OWN[beginner])
    if not candidates:
        candidates = playable & noticed(
            other, roll(dice, COLUMNS + ASK_THEIRS, 100), *SEES_THEIRS[beginner]
        )
    if not candidates and roll(dice, COLUMNS + ASK_ABOVE, 100) < LOOKS_ABOVE[beginner]:
        candidates = playable & ~cells_under(threats(other, occupied))
    if not candidates:
        candidates = playable

    best_column, best_value = -1, -1
    for place in range(COLUMNS):
        column = nth_central(place)
        cell = candidates & column_cells(column)
        if cell:
            value = appeal(cell, mover, occupied, beginner) + roll(dice, column, WHIM[beginner])
            if value > best_value:
                best_column, best_value = column, value
    return best_column
