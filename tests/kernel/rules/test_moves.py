from fourinarow import Board
from fourinarow.kernel.rules.moves import dangerous_holes, ringed_holes, warned_holes
from fourinarow.kernel.shape import ACROSS
from tests.support.grid import LINES_THROUGH, Grid, minimax, quiet_game


def marked(holes, moves):
    bits = holes(Board(moves).key)
    cells = {(c, r) for c, r in LINES_THROUGH if bits >> c * ACROSS + r & 1}
    assert len(cells) == bits.bit_count()
    return cells


def test_rings_are_the_wins_or_the_one_block_and_dangers_the_opponents_playable_holes():
    seen = set()
    for seed in range(400):
        moves = quiet_game(seed, seed % 36)
        grid = Grid(moves)
        wins, theirs = (grid.winning_columns(side) for side in (grid.turn, 1 - grid.turn))
        values = grid.values(2)
        columns = wins or [column for column in theirs if values[column] == 0]
        rings = {(column, grid.heights[column]) for column in columns}
        assert marked(ringed_holes, moves) == rings, moves
        dangers = {(column, grid.heights[column]) for column in theirs} - rings
        assert marked(dangerous_holes, moves) == dangers, moves
        seen.add((bool(wins), bool(rings), bool(dangers)))
    assert len(seen) == 5


def test_a_move_is_warned_of_if_it_loses_at_once_and_another_does_not():
    seen = set()
    for seed in range(400):
        moves = quiet_game(seed, seed % 36)
        values = Grid(moves).values(2)
        losing = {column for column, value in values.items() if value < 0}
        is_lost = len(losing) == len(values)
        warned = {column for column, _ in marked(warned_holes, moves)}
        assert warned == (set() if is_lost else losing), moves
        seen.add((bool(losing), is_lost))
    assert len(seen) == 3


def test_a_ring_never_worsens_the_outcome():
    blocks = 0
    for seed in range(300):
        moves = quiet_game(seed, 32 + seed % 6)
        for column, _ in marked(ringed_holes, moves):
            scores = minimax(moves)
            assert scores[column] == max(scores.values()), moves
            blocks += column not in Grid(moves).winning_columns(len(moves) % 2)
    assert blocks >= 10


def test_a_finished_game_has_no_rings_and_no_dangers():
    key = Board.parse("1212121").key
    assert ringed_holes(key) == dangerous_holes(key) == 0
