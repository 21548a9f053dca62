import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourinarow import Board, IllegalMoveError, NotationError, Player
from tests.support.grid import LINES, Grid, cases


@pytest.mark.parametrize("case", cases("rules"), ids=lambda case: case["why"])
def test_recorded_games_end_as_recorded(case):
    board = Board.parse(case["moves"])
    undecided = "draw" if board.is_over else "unfinished"
    assert (board.winner.value if board.winner else undecided) == case["result"]
    squares = sorted(f"{'abcdefg'[column]}{row + 1}" for column, row in board.winning_cells)
    assert squares == case["winning_cells"]


@pytest.mark.parametrize(
    "discs",
    [5, pytest.param(7, marks=pytest.mark.integration), pytest.param(8, marks=pytest.mark.slow)],
)
def test_the_number_of_positions_matches_oeis_a212693(discs):
    layer, counts, won = [Board()], [], []
    for _ in range(discs):
        children = (board.play(column) for board in layer for column in board.legal_moves)
        layer = {child.key: child for child in children}.values()
        counts.append(len(layer))
        won.append(sum(board.winner is not None for board in layer))
    assert counts == [7, 49, 238, 1120, 4263, 16422, 54859, 184275][:discs]
    assert won == [0, 0, 0, 0, 0, 0, 728, 1892][:discs]


def test_the_grid_model_has_69_lines():
    assert len(LINES) == 69


@given(st.lists(st.integers(0, 6), min_size=30, max_size=80))
def test_any_game_agrees_with_a_plain_grid(columns):
    board, grid = Board(), Grid()
    for column in columns:
        if column not in grid.legal_moves():
            with pytest.raises(IllegalMoveError):
                board.play(column)
            continue
        before, board = board, board.play(column)
        grid.drop(column)
        assert board.undo() == before
        assert list(board.legal_moves) == grid.legal_moves()
        assert board.winning_cells == grid.winning_cells()
        assert board.winner is (before.turn if grid.winning_cells() else None)
    assert Board.parse(board.notation) == board


def test_boards_compare_by_moves_and_keys_by_position():
    one, other = Board.parse("1234"), Board.parse("3214")
    assert one != other
    assert one.key == other.key
    assert len({one, other, Board([0, 1, 2, 3])}) == 2
    assert one.turn is Player.FIRST


def test_a_board_cannot_be_changed_and_survives_pickling():
    board = Board.parse("4453")
    with pytest.raises(AttributeError):
        board.moves = ()
    assert pickle.loads(pickle.dumps(board)) == board


@pytest.mark.parametrize("column", [-1, 7, 2**64, 2**64 + 3])
def test_a_column_off_the_board_is_refused(column):
    with pytest.raises(IllegalMoveError, match="there is no column"):
        Board().play(column)


@pytest.mark.parametrize("column", ["3", 3.0, None, True])
def test_a_column_must_be_an_integer(column):
    with pytest.raises(TypeError, match="must be an integer"):
        Board().play(column)


def test_an_empty_board_has_nothing_to_undo():
    with pytest.raises(IllegalMoveError, match="no move to undo"):
        Board().undo()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3342250", "move 7 is 0"),
        ("448", "move 3: there is no column 8"),
        ("4444444", "move 7: column 4 is full"),
        ("12121212", "move 8: the game ended with move 7"),
        ("44x", "move 3: 'x' is not a column"),
    ],
)
def test_a_bad_game_names_the_move_at_fault(text, cause):
    with pytest.raises(NotationError, match=cause):
        Board.parse(text)
