from random import Random

import pytest
from openskill.models import BradleyTerryFull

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


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        (Skill(1000, 300), Skill(1600, 80), (87, -6)),
        (Skill(1600, 300), Skill(1000, 300), (-56, 56)),
        (Skill(1000, 70), Skill(1100, 70), (3, -3)),
    ],
)
def test_a_draw_is_rated_whatever_the_library_makes_of_a_tie(monkeypatch, one, other, expected):
    def rate_with_ties_averaged(model, teams, scores):
        before = [each.mu for (each,) in teams]
        rated = rate(model, teams, scores=scores)
        if scores[0] == scores[1]:
            change = (sum(each.mu for (each,) in rated) - sum(before)) / 2
            for (each,), mu in zip(rated, before, strict=True):
                each.mu = mu + change
        return rated

    rate = BradleyTerryFull.rate
    monkeypatch.setattr(BradleyTerryFull, "rate", rate_with_ties_averaged)
    assert changes(one, other, None) == expected


def test_an_even_draw_counts_in_full_even_at_the_bound_from_one_opponent():
    even = [Skill(1234, 123)] * 2
    assert after_game(even, None, [MOST_FROM_ONE_OPPONENT] * 2) == after_game(even, None, [0, 0])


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


@pytest.mark.integration
@pytest.mark.slow
def test_ratings_find_the_order_of_200_players_in_30_games_each():
    season = simulate(seed=1, spread=300)
    assert (len(season.games), max(season.games), sorted(season.games)[1]) == (200, GAMES, GAMES)
    assert season.correlation >= 0.9
    assert season.longest_lead <= 4
