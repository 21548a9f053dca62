"""The computer opponents. A move depends on the position, the level and the seed alone.

Each revision of a level has a *strategy* number of its own, and plays the same for ever: a win
earned offline must still verify years later. To change a level, add a strategy.
"""

from .beginner import beginner_move
from .bitboard import mover_in, occupied_in
from .chance import dice_for
from .judgement import CASUAL, STRATEGIC
from .lookahead import thoughtful_move
from .primitives import export
from .rules import legal_columns

EASY_1, NORMAL_1, EXPERT_1, HOP_EASY_1, HOP_MEDIUM_1, HOP_HARD_1 = range(6)

# By strategy: discs of look-ahead, style of judgement, and how much worse a move may look and
# still be chosen. Easy does not search.
HABITS = (
    (0, CASUAL, 0),
    (4, CASUAL, 12),
    (8, STRATEGIC, 12),
    (2, CASUAL, 14),
    (4, CASUAL, 12),
    (6, CASUAL, 7),
)

NO_MOVE = -1


@export
def level_move(position: int, strategy: int, seed: int) -> int:
    """The column that a strategy chooses; NO_MOVE if there is none such or the game is over."""
    if not 0 <= strategy < len(HABITS) or not legal_columns(position):
        return NO_MOVE
    mover, occupied = mover_in(position), occupied_in(position)
    dice = dice_for(position, seed)
    if strategy == EASY_1:
        return beginner_move(mover, occupied, dice)
    depth, style, whim = HABITS[strategy]
    return thoughtful_move(mover, occupied, depth, style, whim, dice)
