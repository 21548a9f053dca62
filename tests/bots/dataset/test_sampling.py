import pytest

from fourinarow import Board
from fourinarow.bots.dataset import sampling
from fourinarow.bots.dataset.examples import split_of
from fourinarow.bots.dataset.sampling import (
    POSITIONS_WITH,
    TooFewPositionsError,
    sample,
    shared_key,
)


@pytest.mark.parametrize("most", [5, pytest.param(9, marks=pytest.mark.slow)])
def test_the_counts_of_positions_are_those_of_every_game(most):
    boards = [Board()]
    for discs in range(most):
        after = (board.play(column) for board in boards for column in board.legal_moves)
        boards = {shared_key(each): each for each in after if not each.is_over}.values()
        assert len(boards) == POSITIONS_WITH[discs + 1]


def test_every_position_that_there_is_can_be_asked_for():
    assert len({shared_key(board) for board in sample(121, 0, 3, 3)}) == 121


def test_play_that_runs_dry_is_refused(monkeypatch):
    monkeypatch.setattr(sampling, "DRY_GAMES", 100)
    with pytest.raises(TooFewPositionsError, match="games gave only"):
        list(sample(568, 0, 4, 4))


def test_positions_come_from_every_stage_and_more_only_add_to_the_end():
    boards = list(sample(1000, 3, 1, 41))
    assert {len(board.moves) // 10 for board in boards} == {0, 1, 2, 3, 4}
    assert list(sample(100, 3, 1, 41)) == boards[:100]


def test_the_order_of_the_moves_does_not_change_the_split():
    for one in range(7):
        orders = [(one, 3, 2, 4), (2, 3, one, 4), (6 - one, 3, 4, 2)]
        if one not in (3, 4):
            assert len({split_of(Board(moves), 0.5) for moves in orders}) == 1
