"""The interpreted, native and WebAssembly kernels must give the same answers."""

import pytest

from fourinarow import Board
from fourinarow.engine.levels import level_move
from fourinarow.kernel import levels
from tests.support.grid import quiet_game

IN_BROWSER = """async (questions) => {
  const script = document.querySelector("script[type=module]").src;
  const kernel = await (await import(new URL("../kernel.js", script))).Kernel.load();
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
