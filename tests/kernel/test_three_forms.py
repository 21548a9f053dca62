"""The interpreted, native and WebAssembly kernels must give the same answers."""

import pytest

from fourinarow import Board, Solver, choose_move
from fourinarow.engine import searcher
from fourinarow.engine.levels import level_move
from fourinarow.kernel import levels
from tests.support.commands import python
from tests.support.games import sensible_position
from tests.support.grid import quiet_game
from tools.wasm_solver import TABLE_MB, solve_in_browser

IN_BROWSER = """async (questions) => {
  const script = document.querySelector("script[type=module]").src;
  const kernel = await (await import(new URL("../engine/kernel.js", script))).Kernel.load();
  return questions.map(([key, player, seed]) =>
    kernel.number("level_move", BigInt(key), player, seed));
}"""


def questions(player, count):
    return [
        (Board(quiet_game(n, n * 7 % 40)).key, player, n * 2654435761 % 2**32) for n in range(count)
    ]


@pytest.mark.parametrize("player", range(len(levels.HABITS)))
def test_interpreted_moves_match_native_ones(player):
    depth = levels.HABITS[player][0]
    for question in questions(player, {8: 8, 6: 30}.get(depth, 120)):
        assert levels.level_move(*question) == level_move(*question), question


def test_webassembly_moves_match_native_ones(page):
    asked = [each for player in range(len(levels.HABITS)) for each in questions(player, 150)]
    page.goto("./")
    answers = page.evaluate(IN_BROWSER, [(str(key), player, seed) for key, player, seed in asked])
    assert answers == [level_move(*question) for question in asked]


SOLVED = [sensible_position(seed, 14 + seed % 20) for seed in range(40)]


def native_results(boards):
    """Scores and node counts, each from clear memory and in one slice."""
    solver, results = Solver(book=False, table_mb=TABLE_MB), []
    for board in boards:
        solver.reset()
        results.append([solver.score(board), solver.nodes])
    return results


def test_webassembly_scores_and_node_counts_match_native_ones(page, monkeypatch):
    monkeypatch.setattr(searcher, "FIRST_SLICE", 2**40)
    page.goto("./")
    assert [found[:2] for found in solve_in_browser(page, SOLVED)] == native_results(SOLVED)


def test_interpreted_scores_and_node_counts_match_native_ones():
    boards = [board for board in SOLVED if len(board.moves) >= 21]
    program = f"""
from fourinarow import Board, Solver, choose_move
from fourinarow.engine import searcher
searcher.FIRST_SLICE = 2**40
print([[(s := Solver(False, 1, {TABLE_MB})).score(board), s.nodes] for board in {boards}])"""
    run = python("-c", program, FOURINAROW_KERNEL="interpreted")
    assert run.stdout == f"{native_results(boards)}\n", run.stderr


def test_interpreted_moves_of_the_strong_levels_match_native_ones():
    boards = [board for board in SOLVED if len(board.moves) >= 22][:8]
    asked = [(board, level, 7) for board in boards for level in ("heron", "owl")]
    program = f"""
from fourinarow import Board, choose_move
print([choose_move(*question) for question in {asked}])"""
    run = python("-c", program, FOURINAROW_KERNEL="interpreted")
    assert run.stdout == f"{[choose_move(*question) for question in asked]}\n", run.stderr
