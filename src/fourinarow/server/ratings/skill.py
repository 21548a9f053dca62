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


def _rated(skills: list[Skill], winner: int | None) -> list[tuple[float, float]]:
    """Each seat's new rating and deviation.

    In this model a draw is halfway between a win and a loss. The library is not asked about one,
    since it means to give tied players the same change, however far apart their ratings are.
    """
    if winner is None:
        either = zip(_rated(skills, 0), _rated(skills, 1), strict=True)
        return [(round((one + other) / 2, 6), deviation) for (one, deviation), (other, _) in either]
    teams = [[_model.rating(mu=float(each.rating), sigma=each.deviation)] for each in skills]
    rated = _model.rate(teams, scores=[float(winner == seat) for seat in (0, 1)])
    return [(new.mu, new.sigma) for (new,) in rated]


def after_game(skills: list[Skill], winner: int | None, gained: list[int]) -> list[Skill]:
    """Both lists are by seat. `gained` is the sum of a player's changes against this opponent.

    That sum never passes MOST_FROM_ONE_OPPONENT. A game that would take it further counts only in
    part, for both players.
    """
    moves = list(zip(skills, _rated(skills, winner), strict=True))
    share = 1.0
    for (old, (rating, _)), so_far in zip(moves, gained, strict=True):
        if rating > old.rating:
            share = min(share, (MOST_FROM_ONE_OPPONENT - so_far) / (rating - old.rating))
    return [
        Skill(
            max(LOWEST, old.rating + round(share * (rating - old.rating))),
            old.deviation + share * (deviation - old.deviation),
        )
        for old, (rating, deviation) in moves
    ]
