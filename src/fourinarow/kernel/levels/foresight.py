"""The opponents that ask the solver. All but Perfect use only what lies within their horizon.

Every question to the solver has one exact answer, so a move does not depend on the table or the
book. Like the solver's own exports, these return UNKNOWN if the search had to stop.
"""

from ..chance import dice_for
from ..primitives import Memory, export, kernel, popcount
from ..rules.bitboard import cells_of, mover_in, occupied_in
from ..rules.moves import ILLEGAL, play
from ..rules.scores import DRAW, UNKNOWN, win_on
from ..shape import BEST, COLUMNS
from ..solver.answers import perfect_move, score_within
from .judgement import STRATEGIC
from .lookahead import thoughtful_move

# Strategies that need the solver are negative. Like those in `levels`, each is fixed for ever.
PERFECT_1, HERON_1, OWL_1 = -1, -2, -3

# From HERON_1 down: the discs within which every win and loss is seen (an even number), the discs
# of opening in which no win or draw is thrown away, and the whim (see `lookahead`).
HABITS = (
    (12, 8, 12),
    (26, 8, 12),
)
JUDGING_DEPTH = 8  # of the look-ahead that chooses among the moves with no fault in sight

SLOWEST_WIN = DRAW + 1


@kernel
def least_acceptable(
    workspace: Memory, table: Memory, book: Memory, position: int, horizon: int, opening: int
) -> int:
    """The lowest score that a move may have and still look as good as the best."""
    discs = popcount(occupied_in(position))
    visible_win = max(SLOWEST_WIN, win_on(discs + horizon - 1))
    visible_loss = -max(SLOWEST_WIN, win_on(discs + horizon))

    score = score_within(workspace, table, book, position, visible_win - 1, BEST)
    if score == UNKNOWN or score >= visible_win:
        return score
    ceiling = SLOWEST_WIN if discs < opening else visible_loss + 1
    score = score_within(workspace, table, book, position, -BEST, ceiling)
    return score if score >= DRAW else min(score, visible_loss + 1)


@export
def solver_move(
    workspace: Memory, table: Memory, book: Memory, position: int, strategy: int, seed: int
) -> int:
    """The column that one of these strategies chooses, in an unfinished position."""
    if strategy == PERFECT_1:
        return perfect_move(workspace, table, book, position, seed)
    horizon, opening, whim = HABITS[HERON_1 - strategy]
    least = least_acceptable(workspace, table, book, position, horizon, opening)
    if least == UNKNOWN:
        return UNKNOWN
    columns = 0
    for column in range(COLUMNS):
        child = play(position, column)
        if child != ILLEGAL:
            reply = score_within(workspace, table, book, child, -least, 1 - least)
            if reply == UNKNOWN:
                return UNKNOWN
            if reply == -least:
                columns |= 1 << column
    mover, occupied = mover_in(position), occupied_in(position)
    among, dice = cells_of(columns, occupied), dice_for(position, seed)
    return thoughtful_move(mover, occupied, among, JUDGING_DEPTH, STRATEGIC, whim, dice)
