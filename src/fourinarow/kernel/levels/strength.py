"""Estimate a player's strength from their games against the levels, on the levels' own scale.

An *estimate* is a rating, below the weight of the evidence for it. A game moves the rating by how
surprising its outcome is, divided by that weight, as in Glickman's system. An even game adds the
most weight and a hopeless one almost none, so easy wins do not make an estimate hard to move.
"""

from ..primitives import export, kernel
from .next_opponent import DRAWN, WIN

NO_ESTIMATE = 0
UNSURE = 0  # in place of a strength

RATING_BITS = 12
FIRST_GUESS, WEAKEST, STRONGEST = 1000, 200, 2600
LONGEST_STEP = 400  # or one early upset would throw the rating off the scale

CERTAIN = 4096  # a chance of one. An even game weighs a quarter of it.
GUESS_WEIGHT = CERTAIN // 16  # a guess that may be 700 points out
ENOUGH_WEIGHT = CERTAIN * 3 // 4  # on top of that: some four close games
MOST_WEIGHT = CERTAIN * 4  # so that the estimate keeps up with a player who is learning

DOUBLING = 120  # a lead that doubles the odds, on Elo's scale
SLOPE = 174  # a lead that multiplies them by e


@kernel
def chance_with(lead: int) -> int:
    gap = min(max(lead, -lead), 12 * DOUBLING)
    odds = (DOUBLING + gap % DOUBLING) << gap // DOUBLING
    underdog = CERTAIN * DOUBLING // (odds + DOUBLING)
    return underdog if lead < 0 else CERTAIN - underdog


@export
def estimate_after(estimate: int, opponent_rating: int, outcome: int, helped: int) -> int:
    """Count one game. A win with help counts as a draw."""
    rating = FIRST_GUESS if estimate == NO_ESTIMATE else estimate & (1 << RATING_BITS) - 1
    chance = chance_with(rating - opponent_rating)
    weight = min((estimate >> RATING_BITS) + chance * (CERTAIN - chance) // CERTAIN, MOST_WEIGHT)
    score = CERTAIN * (min(outcome, DRAWN) if helped else outcome) // WIN
    whole = weight + GUESS_WEIGHT
    step = (SLOPE * (score - chance) + whole // 2) // whole
    rating += min(max(step, -LONGEST_STEP), LONGEST_STEP)
    return weight << RATING_BITS | min(max(rating, WEAKEST), STRONGEST)


@export
def strength_in(estimate: int) -> int:
    """The rating, or UNSURE while there have been too few close games."""
    if estimate >> RATING_BITS < ENOUGH_WEIGHT:
        return UNSURE
    return estimate & (1 << RATING_BITS) - 1
