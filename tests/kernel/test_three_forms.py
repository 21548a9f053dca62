"""The interpreted, native and WebAssembly kernels must give the same answers."""

import pickle

import pytest

from fourinarow import Board, Solver, choose_move
from fourinarow.coach.reviews import reports_on
from fourinarow.engine import coach, searcher
from fourinarow.engine.cards import Reviewed
from fourinarow.engine.levels import level_move
from fourinarow.kernel.levels import choice
from fourinarow.solver import shared_searcher
from tests.support.commands import python
from tests.support.games import sensible_position
from tests.support.grid import quiet_game
from tools.wasm_solver import TABLE_MB, solve_in_browser

IN_BROWSER = """async ([name, questions]) => {
  const script = document.querySelector("script[type=module]").src;
  const kernel = await (await import(new URL("../engine/kernel.js", script))).Kernel.load("7x6");
  return questions.map((words) => kernel.number(name, ...words));
}"""


def questions(player, count):
    return [
        (Board(quiet_game(n, n * 7 % 40)).key, player, n * 2654435761 % 2**32) for n in range(count)
    ]


@pytest.mark.parametrize("player", range(len(choice.HABITS)))
@pytest.mark.integration
def test_interpreted_moves_match_native_ones(player):
    depth = choice.HABITS[player][0]
    for question in questions(player, {8: 8, 6: 30}.get(depth, 120)):
        assert choice.level_move(*question) == level_move(*question), question


def test_webassembly_moves_match_native_ones(page):
    asked = [each for player in range(len(choice.HABITS)) for each in questions(player, 150)]
    page.goto("./")
    answers = page.evaluate(IN_BROWSER, ["level_move", [[*map(str, each)] for each in asked]])
    assert answers == [level_move(*question) for question in asked]


SOLVED = [sensible_position(seed, 14 + seed % 20) for seed in range(40)]


def native_results(boards):
    """Scores and node counts, each from clear memory and in one slice."""
    solver, results = Solver(book=False, table_mb=TABLE_MB), []
    for board in boards:
        solver.reset()
        results.append([solver.score(board), solver.nodes])
    return results


def test_unbroken_webassembly_searches_match_native_scores_and_node_counts(page, monkeypatch):
    monkeypatch.setattr(searcher, "FIRST_SLICE", 2**40)
    page.goto("./")
    assert [found[:2] for found in solve_in_browser(page, SOLVED)] == native_results(SOLVED)


@pytest.mark.integration
def test_unbroken_interpreted_searches_match_native_scores_and_node_counts():
    boards = [board for board in SOLVED if len(board.moves) >= 21]
    program = f"""
from fourinarow import Board, Solver, choose_move
from fourinarow.engine import searcher
searcher.FIRST_SLICE = 2**40
print([[(s := Solver(False, 1, {TABLE_MB})).score(board), s.nodes] for board in {boards}])"""
    run = python("-c", program, FOURINAROW_KERNEL="interpreted")
    assert run.stdout == f"{native_results(boards)}\n", run.stderr


@pytest.mark.integration
def test_interpreted_moves_of_the_strong_levels_match_native_ones():
    boards = [board for board in SOLVED if len(board.moves) >= 22][:8]
    asked = [(board, level, 7) for board in boards for level in ("heron", "owl")]
    program = f"""
from fourinarow import Board, choose_move
print([choose_move(*question) for question in {asked}])"""
    run = python("-c", program, FOURINAROW_KERNEL="interpreted")
    assert run.stdout == f"{[choose_move(*question) for question in asked]}\n", run.stderr


COACHED = [Board(quiet_game(seed, 28 + seed % 12)) for seed in range(30)]

ENDINGS = ("4423655454447533236666533222111527617711", "444453343343763565525572271666171")

COACH_IN_BROWSER = """async (games) => {
  const script = document.querySelector("script[type=module]").src;
  const load = (path) => import(new URL(path, script));
  const { report } = await load("../engine/solver.js");
  const { loadKernel, Position } = await load("../engine/position.js");
  await loadKernel();
  const { signal } = new AbortController();
  const answers = [];
  for (const moves of games) {
    const before = Position.from(moves.slice(0, -1));
    answers.push(await report("judge_move", before, [moves.at(-1) - 1, -1], signal));
    answers.push(await report("hint", before, [], signal));
  }
  return answers.map((words) => [...words].map(String));
}"""


def native_reports(boards):
    """On each game's last move, and the hint before it."""
    return [
        coach.report_on(shared_searcher(), None, board.undo().key, column)
        for board in boards
        for column in (board.moves[-1], None)
    ]


@pytest.mark.integration
def test_interpreted_reports_and_cards_match_native_ones():
    program = f"""
import pickle
from fourinarow import Board
from tests.kernel.test_three_forms import cards_of_endings, native_reports
print(pickle.dumps([native_reports({COACHED}), cards_of_endings()]).hex())"""
    run = python("-c", program, FOURINAROW_KERNEL="interpreted")
    assert run.returncode == 0, run.stderr
    assert pickle.loads(bytes.fromhex(run.stdout)) == [native_reports(COACHED), cards_of_endings()]


def test_webassembly_reports_and_hints_match_native_ones(page):
    page.goto("./")
    boards = COACHED + SOLVED
    answers = page.evaluate(COACH_IN_BROWSER, [board.notation for board in boards])
    assert [coach.report_in([*map(int, words)]) for words in answers] == native_reports(boards)


def cards_of_endings():
    """Of the last moves of some games. The scripts' tests hold WebAssembly's to the native ones."""
    cards = []
    for board in map(Board.parse, ENDINGS):
        start = len(board.moves) - 3
        game = Reviewed(reports_on(board, start=start), start)
        for index in game.tell_story():
            cards += [game.move_card(index), game.step_card(max(index, start), 1)]
    return cards
