import json
from collections import Counter

from fourinarow import Board, Solver
from fourinarow.engine.coach import moves_to_win
from fourinarow.web.pages import PUZZLES_FILE
from tests.support.grid import Grid

PUZZLES = json.loads(PUZZLES_FILE.read_text())


def test_every_puzzle_is_proved_again():
    solver = Solver()
    for puzzle in PUZZLES:
        board, grade = Board.parse(puzzle["moves"]), puzzle["grade"]
        best, second, *_ = sorted(solver.scores(board).values(), reverse=True)
        if grade:
            assert best == 22 - len(board.moves) // 2 - grade, puzzle
            assert moves_to_win(len(board.moves), best) == grade
        else:
            assert best >= 0 > second, puzzle
        if 0 < grade <= 2:
            assert max(Grid(board.moves).values(2 * grade - 1).values()) == 1, puzzle


def test_there_are_enough_puzzles_of_each_grade_and_no_mirror_images():
    boards = [Board.parse(puzzle["moves"]) for puzzle in PUZZLES]
    keys = {min(each.key, Board(6 - column for column in each.moves).key) for each in boards}
    assert len(keys) == len(PUZZLES) >= 500
    assert Counter(puzzle["grade"] for puzzle in PUZZLES) == dict.fromkeys(range(7), 80)
