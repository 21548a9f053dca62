from fourinarow import Board
from fourinarow.kernel.rules.bitboard import ACROSS
from fourinarow.kernel.rules.moves import winning_holes
from tests.support.grid import Grid, quiet_game


def test_winning_holes_are_where_either_side_would_make_four_now():
    for seed in range(120):
        moves = quiet_game(seed, seed % 36)
        grid = Grid(moves)
        columns = {*grid.winning_columns(0), *grid.winning_columns(1)}
        holes = sum(1 << column * ACROSS + grid.heights[column] for column in columns)
        assert winning_holes(Board(moves).key) == holes, moves


def test_a_finished_game_has_no_winning_holes():
    assert winning_holes(Board.parse("1212121").key) == 0
