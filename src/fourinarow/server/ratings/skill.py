"""How one game changes two ratings: openskill's Bradley-Terry model, in the ladder's Elo points."""

import math
from typing import NamedTuple

from openskill.models import BradleyTerryFull

LOWEST = 100
UNCERTAIN_ABOVE = 150
MOST_FROM_ONE_OPPONENT = 200

_model = BradleyTerryFull(
    # Between two certain ratings, 400 points are odds of ten to one.
    beta=400 / math.log(10) / math.sqrt(2),
    tau=10.0,  # People improve, so a rating never stops moving.
    gamma=lambda *_: 1.0,  # The default slows the fall in uncertainty, for games of many teams.
)


class Skill(NamedTuple):
    """The defaults are a newcomer's."""

    rating: int = 1000
    deviation: float = 300.0

    @property
    def uncertain(self) -> bool:
        return self.deviation > UNCERTAIN_ABOVE


def after_game(skills: list[Skill], winner: int | None, gained: list[int]) -> list[Skill]:
    """Both lists are by seat. `gained` is the sum of a player's changes against this opponent.

    That sum never passes MOST_FROM_ONE_OPPONENT. A game that would take it further counts only in
    part, for both players.
    """
    teams = [[_model.rating(mu=float(each.rating), sigma=each.deviation)] for each in skills]
    rated = _model.rate(teams, scores=[float(winner == seat) for seat in (0, 1)])
    moves = [(old, new) for old, (new,) in zip(skills, rated, strict=True)]
    share = 1.0
    for (old, new), so_far in zip(moves, gained, strict=True):
        if new.mu > old.rating:
            share = min(share, (MOST_FROM_ONE_OPPONENT - so_far) / (new.mu - old.rating))
    return [
        Skill(
            max(LOWEST, old.rating + round(share * (new.mu - old.rating))),
            old.deviation + share * (new.sigma - old.deviation),
        )
        for old, new in moves
    ]
