"""The marks on a card's board: a ring to play in, a danger, and an outline round a line."""

from ..primitives import Memory, kernel, popcount
from ..rules.bitboard import DIRECTIONS, column_cells, line_starts, lowest_cell, playable_cells
from ..shape import ALL_CELLS
from .card import DANGER, LINKS, PLAY


@kernel
def landing(occupied: int, column: int) -> int:
    return playable_cells(occupied) & column_cells(column)


@kernel
def side_to_move(occupied: int) -> int:
    return popcount(occupied) & 1


@kernel
def links_within(start: int, step: int, ends: int) -> int:
    """Of the four cells from `start`, those that lead from the first of `ends` to the last."""
    links, pending, has_begun = 0, 0, False
    for index in range(4):
        cell = start << index * step
        if cell & ends:
            links, has_begun = links | pending, True
        if has_begun:
            pending |= cell
    return links


@kernel
def outline(card: Memory, discs: int, holes: int, ends: int) -> None:
    """Go round each four that the discs make with one of the holes, cut back to `ends`."""
    while holes:
        hole = lowest_cell(holes)
        holes ^= hole
        for direction in range(len(DIRECTIONS)):
            step = DIRECTIONS[direction]
            starts = line_starts(discs | hole, step)
            while starts:
                start = lowest_cell(starts)
                starts ^= start
                card[LINKS + direction] |= links_within(start, step, ends)


@kernel
def mark_threats(card: Memory, discs: int, holes: int, are_theirs: bool) -> None:
    """Winning holes, which are dangers if they belong to the reader's opponent."""
    outline(card, discs, holes, ALL_CELLS)
    if are_theirs:
        card[DANGER] |= holes


@kernel
def ring(card: Memory, cell: int) -> None:
    """A board has room for two kinds of mark, and outlines matter least."""
    card[PLAY] |= cell
    card[DANGER] &= ~cell
    for direction in range(len(DIRECTIONS) if card[DANGER] else 0):
        card[LINKS + direction] = 0


@kernel
def has_marks(card: Memory) -> bool:
    cells = card[PLAY] | card[DANGER]
    for direction in range(len(DIRECTIONS)):
        cells |= card[LINKS + direction]
    return cells != 0
