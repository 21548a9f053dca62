"""A search of fixed depth, for the opponents that are not meant to be perfect."""

from ..chance import roll
from ..primitives import kernel
from ..rules.bitboard import column_cells, nth_central, playable_cells, safe_cells, threats
from ..shape import COLUMNS
from .judgement import judge

# A win outweighs any judgement, and one disc sooner outweighs any whim.
ONE_DISC_SOONER = 10_000
UNBOUNDED = 100 * ONE_DISC_SOONER


@kernel
def win_with(depth_left: int) -> int:
    return depth_left * ONE_DISC_SOONER


@kernel
def look_ahead(mover: int, occupied: int, depth: int, style: int, alpha: int, beta: int) -> int:
    """The value to the mover of a position that nobody has won yet.

    It sees every win made within `depth` discs, and none made later. A result strictly between
    `alpha` and `beta` is the minimax value; any other is a bound on it.
    """
    candidates = playable_cells(occupied)
    if not candidates:
        return 0
    if depth == 0:
        return judge(mover, occupied, style)
    if candidates & threats(mover, occupied):
        return win_with(depth)
    other = mover ^ occupied
    if depth >= 2:
        candidates = safe_cells(candidates, threats(other, occupied))
        if not candidates:
            return -win_with(depth - 1)

    for place in range(COLUMNS):
        column = nth_central(place)
        cell = candidates & column_cells(column)
        if cell:
            alpha = max(alpha, -look_ahead(other, occupied | cell, depth - 1, style, -beta, -alpha))
            if alpha >= beta:
                break
    return alpha


@kernel
def thoughtful_move(
    mover: int, occupied: int, among: int, depth: int, style: int, whim: int, dice: int
) -> int:
    """The best column of some cells, once each has had a random bonus below `whim` added."""
    playable = playable_cells(occupied) & among
    winning = threats(mover, occupied)
    best_column, best_value = -1, -UNBOUNDED
    for place in range(COLUMNS):
        column = nth_central(place)
        cell = playable & column_cells(column)
        if not cell:
            continue
        bonus = roll(dice, column, whim)
        if cell & winning:
            value = win_with(depth)
        else:
            other, to_beat = mover ^ occupied, best_value - bonus
            value = -look_ahead(other, occupied | cell, depth - 1, style, -UNBOUNDED, -to_beat)
        if value + bonus > best_value:
            best_column, best_value = column, value + bonus
    return best_column
