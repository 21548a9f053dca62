"""Choose the next opponent, so that a player wins about half the time.

The opponents are the *rungs* of a ladder, from 0, with a few steps to each. A win is a step up and
a loss a step down, so a player settles where the two are equally likely, moving between two rungs
if neither fits. A *standing* is the height reached, whether the player is still unbeaten, and
the rung that they have just beaten. A win is never followed by an easier opponent. But hints can
beat anybody, so a win with help over a high rung holds the player there only until their next game.
"""

from ..primitives import export

LOSS, DRAWN, WIN = range(3)

NEWCOMER = 0  # the standing before any game
SETTLED = 1  # the lowest bit of a standing: some game has not been won
BEATEN_AT, BEATEN_MASK = 1, 15  # the next bits: the rung of the last game if it was won, or else 0
HEIGHT_AT = 5

STEP = 2
HALF_STEP = 1  # up for a win with help, and down for a draw
RUNG = 3 * STEP


@export
def rung_for(standing: int) -> int:
    """How well the player plays."""
    return (standing >> HEIGHT_AT) // RUNG


@export
def rung_to_offer(standing: int) -> int:
    return max(rung_for(standing), standing >> BEATEN_AT & BEATEN_MASK)


@export
def standing_after(standing: int, rungs: int, rung: int, outcome: int, helped: int) -> int:
    """Count one game against a rung. Beating a lower one or losing to a higher says nothing."""
    height, settled, own = standing >> HEIGHT_AT, standing & SETTLED, rung_for(standing)
    if outcome == WIN and rung >= own:
        if helped:
            height += HALF_STEP
        else:
            height = max(height + STEP, RUNG * (rung if settled else rung + 1))
    elif outcome != WIN and rung <= own:
        height -= STEP if outcome == LOSS else HALF_STEP
        settled = SETTLED
    height = min(max(height, 0), RUNG * rungs - STEP)
    beaten = rung if outcome == WIN else 0
    return height << HEIGHT_AT | beaten << BEATEN_AT | settled
