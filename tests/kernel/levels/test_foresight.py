import pytest

from fourinarow import choose_move
from fourinarow.engine.searcher import Searcher, solver_move
from fourinarow.opponents.ladder import LEVELS
from tests.support.games import sensible_position


@pytest.mark.parametrize("level", ["heron", "owl"])
def test_a_move_depends_on_neither_the_book_nor_the_table_nor_pauses(level, monkeypatch):
    boards = [sensible_position(seed, 9 + seed % 8) for seed in range(16)]
    expected = [choose_move(board, level, 3) for board in boards]
    monkeypatch.setattr("fourinarow.engine.searcher.FIRST_SLICE", 50)
    searcher, strategy = Searcher(book=False, threads=1, table_mb=1), LEVELS[level].strategies[-1]
    for _ in ("empty", "filled"):
        moves = [
            searcher.run(0, None, solver_move[board.size], board.key, strategy, 3)
            for board in boards
        ]
        assert moves == expected
