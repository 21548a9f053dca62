"""The rules of the game, asked of a position word (see `bitboard`)."""

from ..primitives import export, popcount
from ..shape import COLUMNS, EMPTY_POSITION
from .bitboard import (
    cells_in_lines,
    column_cells,
    columns_of,
    first_player_moves,
    mirrored,
    mover_in,
    occupied_in,
    playable_cells,
    position_of,
    safe_cells,
    threats,
    wins_now,
)

ILLEGAL = 0
"""What `play` gives for a move that the rules forbid. No position is 0."""


@export
def empty_position() -> int:
    return EMPTY_POSITION


@export
def discs_of(position: int, player: int) -> int:
    """The discs of the first player (0) or of the second (1)."""
    occupied, mover = occupied_in(position), mover_in(position)
    return mover if first_player_moves(occupied) == (player == 0) else mover ^ occupied


@export
def winning_cells(position: int) -> int:
    """Every disc of every winning line. Only the side that has just moved can have one."""
    return cells_in_lines(mover_in(position) ^ occupied_in(position))


@export
def mirror_image(position: int) -> int:
    return mirrored(position)


@export
def legal_columns(position: int) -> int:
    """One bit for each column that takes a disc. There are none once the game is over."""
    return 0 if winning_cells(position) else columns_of(playable_cells(occupied_in(position)))


@export
def landing_row(position: int, column: int) -> int:
    """Where the next disc in a column comes to rest, counted from 0; ROWS if it is full."""
    return popcount(occupied_in(position) & column_cells(column))


@export
def open_threats(position: int) -> int:
    """The cells that the side which has just moved could win in, were it to move again."""
    occupied = occupied_in(position)
    return wins_now(mover_in(position) ^ occupied, occupied)


@export
def ringed_holes(position: int) -> int:
    """For Rings: where the mover makes four, or else the one block that keeps the game going."""
    if winning_cells(position):
        return 0
    mover, occupied = mover_in(position), occupied_in(position)
    theirs, playable = threats(mover ^ occupied, occupied), playable_cells(occupied)
    return wins_now(mover, occupied) or safe_cells(playable, theirs) & theirs


@export
def dangerous_holes(position: int) -> int:
    """For Rings: the opponent's other winning holes that are playable now.

    Never one that is higher up: a child who cannot read would tap it, and play just under it.
    """
    return 0 if winning_cells(position) else open_threats(position) & ~ringed_holes(position)


@export
def warned_holes(position: int) -> int:
    """For "Make it fair": the moves after which the opponent wins at once, unless all are such."""
    if winning_cells(position):
        return 0
    mover, occupied = mover_in(position), occupied_in(position)
    playable = playable_cells(occupied)
    sound = wins_now(mover, occupied) | safe_cells(playable, threats(mover ^ occupied, occupied))
    return playable & ~sound if sound else 0


@export
def play(position: int, column: int) -> int:
    """The position after a move, or ILLEGAL."""
    if not 0 <= column < COLUMNS or not legal_columns(position) >> column & 1:
        return ILLEGAL
    occupied = occupied_in(position)
    cell = playable_cells(occupied) & column_cells(column)
    return position_of(mover_in(position) ^ occupied, occupied | cell)


@export
def play_and_list(position: int, column: int) -> int:
    """`play`, with the `legal_columns` that follow in the lowest bits, to spare a second call."""
    after = play(position, column)
    return ILLEGAL if after == ILLEGAL else after << COLUMNS | legal_columns(after)
