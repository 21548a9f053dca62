import random

import pytest

from fourinarow.bots.match.lineups import Lineups
from fourinarow.bots.rate.rating import estimate, estimate_from, expected, play_ladder
from fourinarow.opponents.ladder import LEVELS


def test_ten_wins_for_each_loss_are_400_points():
    assert estimate([(1000, 1)] * 10 + [(1000, 0)]).rating == 1400
    assert estimate([(800, 0.5), (1200, 0.5)]).rating == 1000


def test_a_clean_sweep_gives_only_a_bound():
    # (1 - p) ** 10 = exp(-1.96 ** 2 / 2) at p = 0.1748, which is 270 points.
    assert estimate([(1000, 0)] * 10) == (None, None, 730)
    assert estimate([(1000, 1)] * 10) == (None, 1270, None)


@pytest.mark.integration
def test_the_interval_holds_the_true_rating_about_19_times_in_20():
    dice, rivals = random.Random(0), [900, 1200, 1500] * 15
    trials = ([(r, dice.random() < expected(1250, r)) for r in rivals] for _ in range(200))
    assert 182 <= sum(low <= 1250 <= high for _, low, high in map(estimate, trials)) <= 198


@pytest.mark.parametrize("level", ["tadpole", "easy", "hop-medium"])
def test_a_level_gets_about_its_own_rating(level):
    with Lineups([level], seconds=2, jobs=1) as bot:
        _, low, high = estimate_from(list(play_ladder(bot, 120, seed=0)))
    assert high - 250 < low <= LEVELS[level].rating <= high
