"""Training: a player's puzzle rating, the puzzle that suits it, and mistakes that come back."""

from ..chance import scramble
from ..primitives import export
from ..rules.bitboard import (
    column_cells,
    mover_in,
    occupied_in,
    playable_cells,
    safe_cells,
    threats,
)

FIRST_RATING = 300  # among the easiest puzzles, so that a small child starts with success
HIGHEST_START = 1800  # above it the puzzles are few, and most are endings to count out
CAUTION = (
    200  # a start is this far below the opponent that suits the player, who may yet lose to it
)
LOWEST_RATING = 100
SURE = 400  # a lead in rating at which success is all but certain
FIRST_SWING, SETTLED_SWING, SWING_STEP = 240, 40, 10  # the most that one try can move a rating
COMFORT = 100  # puzzles are chosen this far below the player, who then solves most
VARIETY = 256  # a puzzle this much further from the mark may still be chosen; a power of two

NO_SLIP, MISSED_WIN, MISSED_BLOCK = range(3)

STAGE_BITS = 3
STAGES = (1 << STAGE_BITS) - 1
LEARNT = 4  # clean solvings in a row, after which a mistake stays away
NEVER = -1


@export
def first_rating(opponent_rating: int) -> int:
    """Given the rating of the player's next opponent. Puzzles are rated on the same scale."""
    return max(FIRST_RATING, min(opponent_rating - CAUTION, HIGHEST_START))


@export
def rating_after(rating: int, tries: int, puzzle_rating: int, clean: int) -> int:
    """Elo's rule, with a straight line for its curve. `tries` counts those before this one."""
    lead = max(20 - SURE, min(rating - puzzle_rating, SURE - 20))
    swing = max(FIRST_SWING - SWING_STEP * tries, SETTLED_SWING)
    change = swing * (SURE - lead if clean else SURE + lead) // (2 * SURE)
    return rating + change if clean else max(rating - change, LOWEST_RATING)


@export
def misfit(rating: int, easiest: int, hardest: int, seed: int) -> int:
    """How badly a range of ratings suits a player, with some chance in it. The least is next."""
    mark = rating - COMFORT
    return max(easiest - mark, mark - hardest, 0) + (scramble(seed) & VARIETY - 1)


@export
def slip_in(position: int, column: int) -> int:
    """Whether a move passes up a four, or a block that would have kept the game going."""
    mover, occupied = mover_in(position), occupied_in(position)
    playable = playable_cells(occupied)
    cell, wins = playable & column_cells(column), playable & threats(mover, occupied)
    if wins:
        return NO_SLIP if cell & wins else MISSED_WIN
    theirs = threats(mover ^ occupied, occupied)
    block = safe_cells(playable, theirs) & theirs
    return MISSED_BLOCK if block and block != cell else NO_SLIP


@export
def due_day(schedule: int) -> int:
    """A *schedule* is a day, above a count of clean solvings. A new mistake's is 0: due now."""
    return NEVER if schedule & STAGES >= LEARNT else schedule >> STAGE_BITS


@export
def schedule_after(schedule: int, day: int, clean: int) -> int:
    """Clean solvings bring a mistake back in 1, 3 and 7 days, then never. A miss starts again."""
    if not clean:
        return (day + 1) << STAGE_BITS
    if day < due_day(schedule):  # as when two devices have both set it on one day
        return schedule
    stage = min((schedule & STAGES) + 1, LEARNT)
    return (day + (1 << stage) - 1) << STAGE_BITS | stage
