"""Every size of board, against the plain grid and published values."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

from fourinarow import Board, IllegalMoveError, Solver, choose_move, deciding_move, review
from fourinarow.coach.reviews import hint
from fourinarow.engine.coach import report_on
from fourinarow.kernel.sizes import SIZES
from fourinarow.solver import shared_searcher
from tests.support.commands import python
from tests.support.games import late_game
from tests.support.grid import Grid, cases, minimax
from tests.support.reasons import check_move

every_size = pytest.mark.parametrize("size", SIZES.values(), ids=str)

# By Tromp and Steininger: the disc that wins with best play, or 0 for a draw.
PUBLISHED = {"4x4": 0, "5x4": 0, "6x4": 24, "7x4": 0, "4x5": 0, "5x5": 0, "6x5": 0, "4x6": 0}
PUBLISHED |= {"5x6": 0, "4x7": 0, "4x8": 0, "8x4": 32}


@pytest.fixture(scope="module")
def solver():
    return Solver(table_mb=16)


@every_size
def test_the_rules_are_those_of_the_plain_grid(size):
    for seed in range(4):
        dice, moves = random.Random(seed), late_game(seed, size, size.cells * (seed + 1) // 4)
        board, grid = Board(moves, size), Grid(moves, size)
        while True:
            assert list(board.legal_moves) == grid.legal_moves()
            if board.is_over:
                break
            column = dice.choice(board.legal_moves)
            board = board.play(column)
            grid.drop(column)
        assert board.winning_cells == grid.winning_cells()
        cells = [(c, r) for r in reversed(range(size.rows)) for c in range(size.columns)]
        assert board.to_kaggle() == [grid.cells.get(cell, -1) + 1 for cell in cells]


@every_size
def test_scores_and_reviews_are_those_of_the_plain_grid(size, solver):
    scores_of = cache(lambda moves: minimax(moves, size))
    for board in (Board(late_game(seed, size, 9), size) for seed in range(2)):
        assert solver.scores(board) == scores_of(board.moves)
        for column in board.legal_moves:
            report = report_on(shared_searcher(size), None, board.key, column, size=size)
            check_move(board.moves, report, None, scores_of)


@every_size
def test_a_level_that_looks_ahead_plays_as_the_plain_grid_says_it_must(size):
    for seed in range(3):
        moves = late_game(seed, size, size.cells // 2)
        values = Grid(moves, size).values(2)
        for level in ("hop-easy", "normal"):
            assert values[choose_move(Board(moves, size), level, seed)] == max(values.values())
        assert choose_move(Board(moves, size), "tadpole", seed) in values


@pytest.mark.parametrize("size", cases("sizes"))
def test_positions_have_the_scores_of_another_solver(size, solver):
    positions = cases("sizes")[size]
    assert [
        [moves, solver.score(Board.parse(moves, size=size))] for moves, _ in positions
    ] == positions


@pytest.mark.integration
@pytest.mark.parametrize(("size", "disc"), PUBLISHED.items())
def test_an_empty_board_has_its_published_value(size, disc, solver):
    board = Board(size=size)
    score = (board.size.cells + 2 - disc) // 2 * (1 if disc % 2 else -1) if disc else 0
    assert solver.score(board) == score


def test_threads_that_share_a_table_solve_several_sizes_at_once():
    solver = Solver(threads=2, table_mb=4)
    with ThreadPoolExecutor(2) as pool:
        scores = pool.map(solver.score, [Board(size=size) for size in ("6x4", "6x5", "5x6", "6x4")])
    assert list(scores) == [-1, 0, 0, -1]


@pytest.mark.integration
def test_the_interpreted_kernel_agrees_with_the_wide_form():
    boards = [Board(late_game(2, SIZES[size], 10), size) for size in ("4x4", "6x5", "8x7", "9x9")]
    questions = f"""[
        (Solver(table_mb=1).scores(board), choose_move(board, "hop-medium", 7), hint(board))
        for board in {boards}
    ]"""
    imports = "from fourinarow import *; from fourinarow.coach.reviews import hint"
    answers = [
        python("-c", f"{imports}; print({questions})", FOURINAROW_KERNEL=form)
        for form in ("native", "interpreted")
    ]
    assert "Hint" in answers[0].stdout
    assert answers[0].stdout == answers[1].stdout, answers[1].stderr


def test_a_board_keeps_its_size():
    board = Board.parse("4489", size="9 X 5")
    assert (board.size.columns, board.size.rows, str(board.size)) == (9, 5, "9x5")
    assert board.undo().size == pickle.loads(pickle.dumps(board)).size == board.size
    assert (repr(board), board.squares) == ("Board.parse('4489', size='9x5')", "d1 d2 h1 i1")
    assert str(Board().size) == "7x6"


def test_boards_of_different_sizes_are_never_equal():
    boards = [Board([0], size) for size in SIZES]
    assert len(set(boards)) == len({board.key for board in boards}) == len(SIZES)


@pytest.mark.parametrize(
    ("size", "cause"),
    [
        ("3x6", "from 4 to 9"),
        ("10x10", "from 4 to 9"),
        ("big", "such as 8x8"),
        ("8x8x5", "such as"),
    ],
)
def test_a_size_that_there_is_not_is_refused(size, cause):
    with pytest.raises(ValueError, match=cause):
        Board(size=size)


def test_a_column_that_is_not_on_the_board_is_refused():
    with pytest.raises(IllegalMoveError, match="takes 0 to 4"):
        Board(size="5x4").play(5)


def test_a_position_too_hard_for_its_timeout_gets_no_guess(solver):
    with pytest.raises(TimeoutError):
        solver.score(Board(size="9x9"), timeout=0.01)
    with pytest.raises(TimeoutError):
        review(Board([4], "9x9"), timeout=0)


def test_a_level_that_solves_refuses_a_board_that_is_too_big():
    assert choose_move(Board.parse("3344", size="6x5"), "perfect") in (1, 4)
    with pytest.raises(ValueError, match="too long on 8x8"):
        choose_move(Board(size="8x8"), "owl")


def test_a_review_says_what_is_proved_and_no_more(monkeypatch):
    monkeypatch.setattr("fourinarow.coach.reviews.MOST_NODES", 1000)
    monkeypatch.setattr("fourinarow.coach.reviews.NODES_ONCE_TOO_DEEP", 1000)
    game = Board.parse("5566473", size="9x9")
    records = review(game)
    assert {(each.verdict, each.score, each.best_score) for each in records[:4]} == {
        ("unknown", None, None)
    }
    assert (deciding_move(game), records[3].reason) == (3, "allowed double")
    assert "too deep to be sure" in hint(Board(size="9x9")).text
