import pytest

from benchmarks.next_opponent import CareerGame, next_opponent
from fourinarow.opponents.ladder import LEVELS, POND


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


@pytest.mark.parametrize("helped", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_a_win_is_never_followed_by_an_easier_opponent(level, helped):
    beaten = min(LEVELS[level].rating, LEVELS[POND[-1]].rating)
    for before in ([], [("tadpole", "loss")], [("heron", "win"), ("heron", "draw")]):
        games = [*(CareerGame(*game) for game in before), CareerGame(level, "win", helped)]
        assert LEVELS[next_opponent(games)].rating >= beaten


def test_a_child_whom_hints_took_past_owl_is_back_with_tadpole_after_one_loss():
    games = [CareerGame("owl", "win", helped=True), CareerGame("owl", "loss")]
    assert next_opponent(games) == "tadpole"


def test_a_win_over_a_level_outside_the_pond_counts_by_its_rating():
    games = [CareerGame("tadpole", "loss"), CareerGame("normal", "win")]
    assert next_opponent(games) == "hop-medium"


@pytest.mark.parametrize("game", [("owl", "loss"), ("tadpole", "win"), ("newt", "win")])
def test_expected_results_and_unknown_levels_change_nothing(game):
    games = [CareerGame("duckling", "win"), *[CareerGame(*game)] * 9]
    assert next_opponent(games) == "hop-easy"
