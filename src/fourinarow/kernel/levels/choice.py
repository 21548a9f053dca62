"""The computer opponents. A move depends on the position, the level and the seed alone.

Each revision of a level has a *strategy* number of its own, and plays the same for ever: a win
earned offline must still verify years later. To change a level, add a strategy. Those that
need the solver are in `foresight`.
"""

from ..chance import dice_for
from ..primitives import export, popcount
from ..rules.bitboard import mover_in, occupied_in
from ..rules.moves import legal_columns
from ..shape import ALL_CELLS, INNER_COLUMNS
from .beginner import DUCKLING, EASY, TADPOLE, beginner_move
from .judgement import CASUAL, STRATEGIC
from .lookahead import thoughtful_move

EASY_1, NORMAL_1, EXPERT_1, HOP_EASY_1, HOP_MEDIUM_1, HOP_HARD_1 = range(6)
EXPERT_2, TADPOLE_1, DUCKLING_1 = range(6, 9)

# By strategy: discs of look-ahead, style of judgement, how much worse a move may look and still be
# chosen, and the discs of a game for which it keeps to the inner columns. With no
# look-ahead, the style is a kind of beginner.
HABITS = (
    (0, EASY, 0, 0),
    (4, CASUAL, 12, 0),
    (8, STRATEGIC, 12, 0),
    (2, CASUAL, 14, 0),
    (4, CASUAL, 12, 0),
    (6, CASUAL, 7, 0),
    (8, STRATEGIC, 12, 2),
    (0, TADPOLE, 0, 0),
    (0, DUCKLING, 0, 0),
)

NO_MOVE = -1


@export
def level_move(position: int, strategy: int, seed: int) -> int:
    """The column that a strategy chooses; NO_MOVE if there is none such or the game is over."""
    if not 0 <= strategy < len(HABITS) or not legal_columns(position):
        return NO_MOVE
    mover, occupied = mover_in(position), occupied_in(position)
    dice = dice_for(position, seed)
    depth, style, whim, opening = HABITS[strategy]
    if depth == 0:
        return beginner_move(mover, occupied, style, dice)
    among = INNER_COLUMNS if popcount(occupied) < opening else ALL_CELLS
    return thoughtful_move(mover, occupied, among, depth, style, whim, dice)
