"""The scripts in js/engine/, called as the modes call them."""

import random
import zlib

import pytest

from benchmarks.next_opponent import OUTCOMES, CareerGame, next_opponent
from fourinarow import Board, Solver, choose_move
from fourinarow.kernel.levels.foresight import PERFECT_1
from fourinarow.opponents.ladder import LEVELS
from fourinarow.web.engine_files import browser_book, release_assets
from tests.support.grid import quiet_game
from tests.support.screen import wait_until_kept_offline

LOAD = """async () => {
  const { root, release } = JSON.parse(document.getElementById("config").textContent);
  const load = (name) => import(`${root}static/${release}/js/engine/${name}.js`);
  Object.assign(window, await load("solver"), await load("opponent"));
  window.load = load;
  window.never = new AbortController().signal;
  window.scoreOrError = (key) => scoreOf({ key: BigInt(key) }, never).catch((error) => error.name);
}"""
EMPTY = str(Board().key)
BOOK = release_assets()["book.bin"]


def with_engine(page):
    page.goto("./")
    page.evaluate(LOAD)
    return page


def test_scores_and_perfect_moves_are_the_librarys_on_both_sides_of_the_books_end(page):
    with_engine(page)
    for discs in range(14):
        board = Board(quiet_game(discs, discs))
        assert page.evaluate("scoreOrError", str(board.key)) == Solver().score(board)
        ask = f"chooseMove({{ key: {board.key}n }}, {PERFECT_1}, 5, never)"
        assert page.evaluate(ask) == choose_move(board, "perfect", 5)


@pytest.mark.parametrize("level", ["heron", "owl"])
def test_a_strong_level_plays_the_librarys_game_with_the_shorter_book(page, level):
    with_engine(page)
    board, seed, strategy = Board(), 2**32 - 1, LEVELS[level].strategies[-1]
    while not board.is_over:
        column = page.evaluate(f"chooseMove({{ key: {board.key}n }}, {strategy}, {seed}, never)")
        assert column == choose_move(board, level, seed), board
        board = board.play(column)


def test_the_next_opponent_is_the_librarys(page):
    dice, names = random.Random(1), [*LEVELS, "newt", "constructor"]
    careers = [
        [
            CareerGame(dice.choice(names), dice.choice([*OUTCOMES]), dice.random() < 0.3)
            for _ in range(length % 20)
        ]
        for length in range(100)
    ]
    ask = """async (careers) => {
      await (await load("position")).loadKernel();
      return careers.map((await load("matchmaking")).nextOpponent);
    }"""
    answers = with_engine(page).evaluate(ask, [[game._asdict() for game in c] for c in careers])
    assert answers == [next_opponent(career) for career in careers]


@pytest.mark.parametrize("strategy", [0, PERFECT_1])
@pytest.mark.parametrize("early", [False, True], ids=["after asking", "before asking"])
def test_an_aborted_move_rejects_with_the_reason(page, strategy, early):
    ask = """([key, strategy, early]) => {
      const asker = new AbortController();
      if (early) asker.abort("stale");
      const move = chooseMove({ key: BigInt(key) }, strategy, 1, asker.signal);
      asker.abort("stale");
      return move.catch((reason) => reason);
    }"""
    assert with_engine(page).evaluate(ask, [EMPTY, strategy, early]) == "stale"


def test_an_aborted_search_stops_and_spares_the_others(page):
    # With no book the empty board takes many slices, and the worker reports after each.
    blank = zlib.compress(bytes(len(browser_book())))
    page.context.route("**/book.bin", lambda route: route.fulfill(body=blank))
    late = Board(quiet_game(1, 24))
    ask = """async ([hard, easy]) => {
      const asker = new AbortController();
      let slices = 0;
      window.Worker = class extends Worker {
        constructor(...options) {
          super(...options);
          this.addEventListener("message", ({ data }) => {
            if (data.searching && ++slices) asker.abort("stale");
          });
        }
      };
      const first = scoreOf({ key: BigInt(hard) }, asker.signal).catch((reason) => reason);
      return [...(await Promise.all([first, scoreOrError(easy)])), slices];
    }"""
    reason, score, slices = with_engine(page).evaluate(ask, [EMPTY, str(late.key)])
    assert (reason, score) == ("stale", Solver().score(late))
    assert slices <= 3


@pytest.mark.parametrize(
    "damaged",
    [BOOK[:-3], BOOK[:-1] + bytes([BOOK[-1] ^ 1]), zlib.compress(bytes(64)), b"<html>", b""],
    ids=["cut off", "wrong checksum", "another file", "a web page", "empty"],
)
def test_a_damaged_book_is_not_used_and_asking_again_retries(page, damaged):
    page.context.route("**/book.bin", lambda route: route.fulfill(body=damaged))
    assert with_engine(page).evaluate("scoreOrError", EMPTY) == "Error"
    page.context.unroute("**/book.bin")
    assert page.evaluate("scoreOrError", EMPTY) == 1


def test_a_damaged_book_in_the_offline_copy_is_replaced(device, static_host):
    (file,) = static_host.folder.glob("static/*/book.bin")
    file.write_bytes(BOOK[:999])
    page = with_engine(device(static_host.url, service_workers="allow"))
    wait_until_kept_offline(page)
    file.write_bytes(BOOK)
    assert page.evaluate("scoreOrError", EMPTY) == 1
    file.unlink()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert with_engine(page).evaluate("scoreOrError", EMPTY) == 1


def test_a_script_that_did_not_load_asks_for_a_reload(page):
    page.context.route("**/engine/solver.js", lambda route: route.abort())
    page.goto("./")
    page.evaluate(LOAD.replace('await load("solver"), ', ""))
    ask = f"chooseMove({{ key: {EMPTY}n }}, {PERFECT_1}, 1, never).catch((error) => error.cause)"
    assert page.evaluate(ask) == "module"
