"""The opening book: the exact score of every position of up to 12 discs on 7x6.

It stores no positions. Those with the same column heights have the same *shape*, and within a
shape a position is numbered by which of its discs are the mover's. In little-endian words:

    the number of shapes, N
    N shapes, ascending: each is the lesser of `occupied` and its mirror image
    N offsets: the byte of the book at which each shape's scores begin
    the scores, a byte each: the score + 32, or 0 for none

Only even numbers of discs are stored, and no position whose mover wins at once. A single word of
0 is an empty book.
"""

from ..primitives import Memory, export, kernel, popcount
from ..rules.bitboard import (
    IS_WIDE,
    lowest_cell,
    mirrored,
    mover_in,
    occupied_in,
    playable_cells,
    position_of,
    threats,
)
from ..rules.scores import UNKNOWN, win_on
from ..shape import BEST

HAS_BOOK = not IS_WIDE
BOOK_DISCS = 12
SCORE_OFFSET = 32
NOWHERE = -1


@kernel
def binomial(items: int, chosen: int) -> int:
    ways = 1
    for taken in range(chosen):
        ways = ways * (items - taken) // (taken + 1)
    return ways


@kernel
def pattern_number(mover: int, occupied: int) -> int:
    """The rank of the mover's discs among all choices of as many (the combinatorial system)."""
    number = 0
    for chosen in range(1, popcount(mover) + 1):
        disc = lowest_cell(mover)
        mover ^= disc
        number += binomial(popcount(occupied & disc - 1), chosen)
    return number


@export
def book_byte(book: Memory, position: int) -> int:
    """Where a position's score is kept, or NOWHERE."""
    mover, occupied = mover_in(position), occupied_in(position)
    if (mirrored(occupied), mirrored(mover)) < (occupied, mover):
        mover, occupied = mirrored(mover), mirrored(occupied)
    shapes = book[0]
    low, high = 1, shapes + 1
    while low < high:
        middle = (low + high) >> 1
        if book[middle] == occupied:
            return book[middle + shapes] + pattern_number(mover, occupied)
        if book[middle] < occupied:
            low = middle + 1
        else:
            high = middle
    return NOWHERE


@export
def book_score(book: Memory, position: int, look_ahead: int) -> int:
    """The score of an unfinished position, by minimax over so many discs and then by look-up."""
    mover, occupied = mover_in(position), occupied_in(position)
    cells = playable_cells(occupied)
    if cells & threats(mover, occupied):
        return win_on(popcount(occupied) + 1)
    if look_ahead == 0:
        byte = book_byte(book, position)
        stored = 0 if byte == NOWHERE else book[byte >> 3] >> 8 * (byte & 7) & 0xFF
        return stored - SCORE_OFFSET if stored else UNKNOWN

    best = -BEST
    while cells:
        cell = lowest_cell(cells)
        cells ^= cell
        reply = book_score(book, position_of(mover ^ occupied, occupied | cell), look_ahead - 1)
        if reply == UNKNOWN:
            return UNKNOWN
        best = max(best, -reply)
    return best
