import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from fourinarow import Board, GameOverError, SearchStoppedError, Solver, choose_move
from fourinarow.engine.searcher import FIRST_SLICE
from tests.support.games import sensible_position
from tests.support.grid import minimax, quiet_game

PONS = Path(__file__).parents[2] / "shared/pons"


@pytest.fixture(scope="module")
def solver():
    return Solver()


def test_the_seven_first_moves(solver):
    assert list(solver.scores(Board()).values()) == [-2, -1, 0, 1, 0, -1, -2]
    assert (solver.score(Board()), solver.best_move(Board())) == (1, 3)


@pytest.mark.parametrize(
    "discs",
    [
        *(pytest.param(n, marks=pytest.mark.slow) for n in range(27, 30)),
        *(pytest.param(n, marks=pytest.mark.integration) for n in range(30, 33)),
        *range(33, 42),
    ],
)
def test_late_positions_agree_with_a_plain_minimax(solver, discs):
    for seed in range(12):
        board = sensible_position(seed, discs) if seed % 3 else Board(quiet_game(seed, discs))
        expected = minimax(board.moves)
        best = max(expected.values())
        assert solver.outcome(board) == (best > 0) - (best < 0), board
        assert solver.score(board) == best, board
        assert solver.scores(board) == expected, board
        assert expected[solver.best_move(board)] == best, board
        assert expected[choose_move(board, "perfect", seed)] == best, board


@pytest.mark.parametrize("every", [50, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", ["L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2", "L1_R3"])
def test_pons_scores_are_right(solver, name, every):
    if not PONS.is_dir():
        pytest.skip("Pascal Pons's sets are outside data, and are not beside this clone")
    for line in (PONS / f"Test_{name}").read_text().splitlines()[::every]:
        moves, score = line.split()
        assert solver.score(Board.parse(moves)) == int(score), line


def test_threads_and_a_tiny_table_change_no_score(solver):
    team = Solver(book=False, threads=3, table_mb=1)
    boards = [sensible_position(seed, 10) for seed in range(6)]
    expected = [solver.score(board) for board in boards]
    assert [team.score(board) for board in boards[:3]] == expected[:3]
    with ThreadPoolExecutor(4) as callers:
        assert list(callers.map(team.score, boards)) == expected


def test_perfect_varies_among_equally_best_moves_only(solver):
    board = Board.parse("4")
    scores = solver.scores(Board.parse("44"))
    assert {choose_move(board.play(3), "perfect", seed) for seed in range(30)} == {
        column for column in scores if scores[column] == max(scores.values())
    }
    board = Board.parse("44444")
    assert len({choose_move(board, "perfect", seed) for seed in range(30)}) > 1


def test_reset_forgets_everything():
    solver, board = Solver(), sensible_position(1, 16)
    solver.score(board)
    first = solver.nodes
    solver.reset()
    assert solver.nodes == 0
    solver.score(board)
    assert solver.nodes == first > 0


@pytest.mark.parametrize("method", ["score", "scores", "best_move", "outcome"])
def test_a_search_times_out_and_a_finished_game_is_refused(method):
    search = getattr(Solver(book=False), method)
    with pytest.raises(TimeoutError):
        search(Board(), timeout=0.01)
    with pytest.raises(GameOverError):
        search(Board.parse("1212121"))


def test_interrupted_searches_leave_nothing_false_behind(solver):
    hurried, board = Solver(book=False), Board.parse("44444326")
    for _ in range(3):
        with pytest.raises(TimeoutError):
            hurried.score(Board.parse("444"), timeout=0)
    assert hurried.score(board) == solver.score(board)


def test_another_thread_stops_a_search_and_the_solver_goes_on():
    solver = Solver(book=False, threads=2)
    with ThreadPoolExecutor(1) as pool:
        searching = pool.submit(solver.scores, Board())
        while solver.nodes < 2 * FIRST_SLICE:  # past the part that runs without helpers
            assert not searching.done()
        solver.stop()
        assert isinstance(searching.exception(), SearchStoppedError)
    solver.stop()
    assert solver.score(Board.parse("4455")) == 18


SEARCHING = """
import threading
from fourinarow import Board, Solver
from fourinarow.engine.searcher import FIRST_SLICE
def tell():
    while solver.nodes < 2 * FIRST_SLICE: pass
    print(flush=True)
solver = Solver(book=False)
threading.Thread(target=tell, daemon=True).start()
solver.scores(Board())
"""


@pytest.mark.integration
def test_ctrl_c_ends_a_search():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", SEARCHING], text=True, **pipes) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert "KeyboardInterrupt" in process.communicate(timeout=20)[1]


@pytest.mark.parametrize("options", [{"table_mb": 0}, {"table_mb": 10**9}, {"threads": 0}])
def test_an_absurd_size_is_refused(options):
    with pytest.raises(ValueError, match="must be from 1 to"):
        Solver(**options)
