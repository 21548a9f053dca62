"""The opponent that "Play" starts. web/js/engine/next-opponent.js asks the kernel the same way."""

from collections.abc import Iterable
from typing import NamedTuple

from fourinarow.kernel.levels.next_opponent import (
    DRAWN,
    LOSS,
    NEWCOMER,
    WIN,
    rung_to_offer,
    standing_after,
)
from fourinarow.opponents.ladder import POND, RUNGS

OUTCOMES = {"loss": LOSS, "draw": DRAWN, "win": WIN}


class CareerGame(NamedTuple):
    level: str
    outcome: str  # in OUTCOMES
    helped: bool = False  # by undo, a hint or the aid


def next_opponent(games: Iterable[CareerGame]) -> str:
    """A level of the pond, given a player's games from the oldest. Unknown levels are skipped."""
    standing = NEWCOMER
    for level, outcome, helped in games:
        if level in RUNGS:
            standing = standing_after(standing, len(POND), RUNGS[level], OUTCOMES[outcome], helped)
    return POND[rung_to_offer(standing)]
