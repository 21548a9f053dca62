import pytest

from benchmarks.next_opponent import CareerGame, next_opponent
from fourinarow.opponents.ladder import POND


def offered(outcomes, helped=False):
    """The opponent before each of these games against whoever is offered, and after the last."""
    games, levels = [], [next_opponent([])]
    for outcome in outcomes:
        games.append(CareerGame(levels[-1], outcome, helped))
        levels.append(next_opponent(games))
    return levels


def test_a_newcomer_who_keeps_winning_climbs_a_level_a_game():
    ladder = ["tadpole", "duckling", "hop-easy", "hop-medium", "hop-hard", "heron", "owl"]
    assert offered(["win"] * 8) == [*ladder, "owl", "owl"]


def test_a_child_who_keeps_losing_stays_with_tadpole():
    assert set(offered(["loss"] * 10)) == {"tadpole"}


@pytest.mark.parametrize("wins", [1, 4, 6, 50])
def test_three_losses_in_a_row_always_bring_an_easier_opponent(wins):
    levels = offered(["win"] * wins + ["loss"] * 3)
    assert POND.index(levels[-1]) < POND.index(levels[wins])


def test_wins_with_help_climb_slowly():
    assert offered(["win"] * 6, helped=True) == ["tadpole"] * 6 + ["duckling"]
    assert next_opponent([CareerGame("owl", "win", helped=True)]) == "tadpole"


def test_a_win_over_a_level_outside_the_pond_counts_by_its_rating():
    games = [CareerGame("tadpole", "loss"), CareerGame("normal", "win")]
    assert next_opponent(games) == "hop-medium"


@pytest.mark.parametrize("game", [("owl", "loss"), ("tadpole", "win"), ("newt", "win")])
def test_expected_results_and_unknown_levels_change_nothing(game):
    games = [CareerGame("duckling", "win"), *[CareerGame(*game)] * 9]
    assert next_opponent(games) == "hop-easy"
