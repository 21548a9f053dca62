import pytest

from fourinarow import Board, Player
from fourinarow.bots.client import sides


@pytest.mark.parametrize(("moves", "side"), [("444", Player.FIRST), ("141", Player.SECOND)])
def test_the_side_that_wins_by_force_is_chosen(monkeypatch, moves, side):
    monkeypatch.setattr(sides, "SOLVING_SECONDS", None)
    assert sides.better_side(Board.parse(moves)) is side


@pytest.mark.parametrize(("moves", "side"), [("515", Player.FIRST), ("159", Player.SECOND)])
def test_trial_games_choose_where_the_solver_has_no_time(monkeypatch, moves, side):
    monkeypatch.setattr(sides, "SOLVING_SECONDS", 0)
    assert sides.better_side(Board.parse(moves, size="9x9")) is side
