"""Score many positions in one call, since a call costs more than an endgame's search."""

from ..primitives import Memory, export, load_byte
from ..rules.bitboard import column_cells, has_four, playable_cells, position_of
from ..rules.moves import ILLEGAL, play
from ..rules.scores import UNKNOWN
from ..shape import COLUMNS
from .answers import score_within

NEWLINE = ord("\n")
NO_SCORE = 1000  # of a position that is ILLEGAL


@export
def play_games(text: Memory, count: int, first_digit: int, positions: Memory) -> int:
    """Each line of digits gives the unfinished position that it reaches, or ILLEGAL."""
    at = 0
    for game in range(count):
        mover = occupied = 0
        is_legal = True
        while load_byte(text, at) != NEWLINE:
            column = load_byte(text, at) - first_digit
            cell = playable_cells(occupied) & column_cells(column) if 0 <= column < COLUMNS else 0
            is_legal &= cell != 0
            mover, occupied = mover ^ occupied, occupied | cell
            at += 1
        at += 1
        # A four stays on the board, so one look at the end finds a game that went on after it.
        is_over = has_four(mover) | has_four(mover ^ occupied) | (not playable_cells(occupied))
        positions[game] = position_of(mover, occupied) if is_legal and not is_over else ILLEGAL
    return count


@export
def play_each_column(positions: Memory, count: int) -> int:
    """Replace each position by the COLUMNS that follow it. There must be room for them."""
    for index in range(count * COLUMNS - 1, -1, -1):
        positions[index] = play(positions[index // COLUMNS], index % COLUMNS)
    return count * COLUMNS


@export
def score_block(
    workspace: Memory, table: Memory, book: Memory, block: Memory, start: int, end: int, limit: int
) -> int:
    """Replace positions by their scores. It returns `end`, or where the search had to stop."""
    for index in range(start, end):
        score = NO_SCORE
        if block[index] != ILLEGAL:
            score = score_within(workspace, table, book, block[index], -limit, limit)
        if score == UNKNOWN:
            return index
        block[index] = score
    return end
