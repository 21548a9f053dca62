import random
from statistics import median

import pytest

from fourinarow.kernel.levels.next_opponent import (
    DRAWN,
    LOSS,
    NEWCOMER,
    WIN,
    rung_for,
    standing_after,
)
from fourinarow.kernel.levels.strength import NO_ESTIMATE, UNSURE, estimate_after, strength_in
from fourinarow.opponents.ladder import LEVELS, POND


def strength_after(games):
    estimate = NO_ESTIMATE
    for level, outcome, helped in games:
        estimate = estimate_after(estimate, LEVELS[level].rating, outcome, helped)
    return strength_in(estimate)


def career(ratings, seed):
    """The games of a player who has these true ratings in turn, against whoever is offered."""
    chance, standing = random.Random(seed), NEWCOMER
    for rating in ratings:
        rung = rung_for(standing)
        odds = 10 ** ((rating - LEVELS[POND[rung]].rating) / 400)
        outcome = WIN if chance.random() < odds / (1 + odds) else LOSS
        standing = standing_after(standing, len(POND), rung, outcome, 0)
        yield POND[rung], outcome, 0


def typical_miss(ratings):
    return median(abs(strength_after(career(ratings, seed)) - ratings[-1]) for seed in range(40))


@pytest.mark.parametrize("level", POND)
def test_thirty_games_find_a_simulated_players_level(level):
    assert typical_miss([LEVELS[level].rating] * 30) < 80


def test_the_estimate_follows_a_player_who_gets_better():
    assert typical_miss([700] * 200 + [1200] * 60) < 120


def test_few_games_or_hopeless_ones_give_no_strength():
    assert strength_after([("duckling", WIN, 0), ("duckling", LOSS, 0)]) == UNSURE
    assert strength_after([("perfect", LOSS, 0)] * 50) == UNSURE


@pytest.mark.parametrize(("level", "outcome"), [("tadpole", LOSS), ("owl", WIN)])
def test_a_player_off_either_end_of_the_pond_gets_a_strength(level, outcome):
    strength = strength_after([(level, outcome, 0)] * 12)
    assert strength != UNSURE
    assert (strength > LEVELS[level].rating) == (outcome == WIN)


def test_a_win_with_help_counts_as_a_draw():
    drawn = strength_after([("hop-easy", DRAWN, 0)] * 8)
    assert strength_after([("hop-easy", WIN, 1)] * 8) == drawn != UNSURE
