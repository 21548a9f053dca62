"""Choose the next opponent, so that a player wins about half the time.

The opponents are the *rungs* of a ladder, from 0, with a few steps to each. A win is a step up and
a loss a step down, so a player settles where the two are equally likely, moving between two rungs
if neither fits. A *standing* is the height reached, and whether the player is still unbeaten.
"""

from ..primitives import export

LOSS, DRAWN, WIN = range(3)

NEWCOMER = 0  # the standing before any game
SETTLED = 1  # the lowest bit of a standing: some game has not been won. The height is above it.

STEP = 2
HALF_STEP = 1  # up for a win with help, and down for a draw
RUNG = 3 * STEP


@export
def rung_for(standing: int) -> int:
    return (standing >> 1) // RUNG


@export
def standing_after(standing: int, rungs: int, rung: int, outcome: int, helped: int) -> int:
    """Count one game against a rung. Beating a lower one or losing to a higher says nothing."""
    height, settled, own = standing >> 1, standing & SETTLED, rung_for(standing)
    if outcome == WIN and rung >= own:
        if helped:
            height += HALF_STEP
        else:
            height = max(height + STEP, RUNG * (rung if settled else rung + 1))
    elif outcome != WIN and rung <= own:
        height -= STEP if outcome == LOSS else HALF_STEP
        settled = SETTLED
    return min(max(height, 0), RUNG * rungs - STEP) << 1 | settled
