from random import Random

import pytest

from benchmarks.ratings import GAMES, simulate
from fourinarow.server.ratings.skill import LOWEST, MOST_FROM_ONE_OPPONENT, Skill, after_game


def changes(one, other, winner):
    after = after_game([one, other], winner, [0, 0])
    return after[0].rating - one.rating, after[1].rating - other.rating


def test_an_upset_counts_for_more_and_a_draw_favours_the_weaker_player():
    strong, weak = Skill(1400, 80), Skill(1000, 80)
    expected, upset, draw = (changes(strong, weak, winner) for winner in (0, 1, None))
    assert 0 < expected[0] == -expected[1] < upset[1] == -upset[0]
    assert draw[0] < 0 < draw[1]
    assert changes(weak, weak, None) == (0, 0)


def test_400_points_are_odds_of_about_ten_to_one_as_on_the_ladder():
    won, lost = (changes(Skill(1400, 70), Skill(1000, 70), winner)[0] for winner in (0, 1))
    assert 6 < -lost / won < 12


def test_a_rating_is_uncertain_for_its_first_14_even_games():
    skill, marked = Skill(), 0
    while (skill := after_game([skill, skill], None, [0, 0])[0]).uncertain:
        marked += 1
    assert marked == 14


def test_a_rating_has_a_floor():
    assert after_game([Skill(LOWEST + 1), Skill(LOWEST)], 1, [0, 0])[0].rating == LOWEST


@pytest.mark.parametrize("seed", range(10))
def test_no_run_of_results_gains_more_than_the_bound_from_one_opponent(seed):
    random = Random(seed)
    first = [Skill(random.randrange(800, 1200), random.uniform(60, 300)) for _ in range(2)]
    skills, gained, most = first, [0, 0], 0
    for _ in range(6):
        winner = random.choice([0, 1, None])
        for _ in range(50):
            skills = after_game(skills, winner, gained)
            gained = [now.rating - then.rating for now, then in zip(skills, first, strict=True)]
            most = max(most, *gained)
    assert 0 < most <= MOST_FROM_ONE_OPPONENT


def test_ratings_find_the_order_of_200_players_in_30_games_each():
    season = simulate(seed=1, spread=300)
    assert (len(season.games), max(season.games), sorted(season.games)[1]) == (200, GAMES, GAMES)
    assert season.correlation >= 0.9
    assert season.longest_lead <= 4
