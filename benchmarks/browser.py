"""Thinking time in Chromium, and the bytes that a first game and the offline copy take.

Usage: python -m benchmarks.browser [thinking | sizes | bytes]
"""

import sys
from collections import defaultdict
from urllib.parse import urljoin

from playwright.sync_api import Browser, Page, sync_playwright

from fourinarow import Board, Player
from fourinarow.locales.languages import languages
from fourinarow.opponents.ladder import LEVELS, needs_solver
from tools.chromium import launch
from tools.local_server import LocalServer

from .measure import finish, percentile, print_header, print_row
from .players import play
from .visits import counting_relay, keep_offline, offline_page, open_home

GAMES = 100
TARGET_MS = 50
SOLVER_TARGET_MS = 1000
OTHER_BOARDS, GAMES_ON_EACH = ("6x5", "8x8", "9x9"), 20
SOLVER_RIVALS = ("random", "easy", "normal", "expert")
FIRST_GAME_LINKS = {"Play": "#play", "Expert": "[data-opponent=expert]"}
FIRST_GAME_BYTES = 150_000
OFFLINE_BYTES = 600_000

TIME_MOVES = """async (questions) => {
  const { root, release } = JSON.parse(document.getElementById("config").textContent);
  const { chooseMove } = await import(`${root}static/${release}/js/engine/opponent.js`);
  const { signal } = new AbortController();
  const times = [];
  for (const [size, key, strategy, seed] of questions) {
    const start = performance.now();
    await chooseMove({ size, key: BigInt(key) }, strategy, seed, signal);
    times.push(performance.now() - start);
  }
  return times;
}"""


def game_times(page: Page, level: str, rival: str, seed: int, size: str = "7x6") -> list[float]:
    """From question to answer, through the worker, for each of a level's moves in one game."""
    side = Player.SECOND if seed % 2 else Player.FIRST
    moves = play({side: level, side.other: rival}, seed, Board(size=size)).moves
    keys = (Board(moves[:discs], size).key for discs in range(seed % 2, len(moves), 2))
    questions = [(size, str(key), LEVELS[level].strategies[-1], seed) for key in keys]
    times: list[float] = page.evaluate(TIME_MOVES, questions)
    return times


def thinking(browser: Browser) -> list[str]:
    misses = []
    print_header("Level", "Moves", "Median ms", "99th percentile ms", "Longest ms")
    with offline_page(browser) as page:
        for name, level in LEVELS.items():
            solves, times = needs_solver(level.strategies[-1]), []
            for seed in range(GAMES):
                if solves:
                    page.reload()  # so that no game gains from the table of an earlier one
                rival = SOLVER_RIVALS[seed // 2 % len(SOLVER_RIVALS)] if solves else "normal"
                times += game_times(page, name, rival, seed)
            print_row(name, len(times), *(f"{percentile(times, at):.1f}" for at in (0.5, 0.99, 1)))
            target = SOLVER_TARGET_MS if solves else TARGET_MS
            if percentile(times, 0.99) > target:
                misses.append(f"{name} thinks for over {target} ms")
    return misses


def review_ms(page: Page, game: Board) -> float:
    """From the start of navigation until every move has its verdict."""
    page.goto(urljoin(page.url, f"/review/?pos={game.notation}&size={game.size}"))
    page.locator("#graph[aria-busy=false]").wait_for()
    return float(page.evaluate("performance.now()"))


def other_boards(browser: Browser) -> list[str]:
    """Expert looks furthest ahead, and Perfect stands for the levels that solve."""
    misses = []
    print_header("Board", "Wait for", "Median ms", "99th percentile ms", "Longest ms")
    with offline_page(browser) as page:
        for size in OTHER_BOARDS:
            waits: dict[str, list[float]] = defaultdict(list)
            for seed in range(GAMES_ON_EACH):
                for name in ("hop-hard", "expert", *["perfect"] * (size == "6x5")):
                    waits[name] += game_times(page, name, "normal", seed, size)
                game = play(dict.fromkeys(Player, "normal"), seed, Board(size=size))
                waits["a review"].append(review_ms(page, game))
            for name, times in waits.items():
                print_row(size, name, *(f"{percentile(times, at):.0f}" for at in (0.5, 0.99, 1)))
                if name in LEVELS and percentile(times, 0.99) > SOLVER_TARGET_MS:
                    misses.append(f"{name} thinks for over {SOLVER_TARGET_MS} ms on {size}")
    return misses


def first_game_bytes(browser: Browser, server: LocalServer, link: str, code: str) -> int:
    """Home and a game, from an empty cache, up to the computer's reply."""
    visitor = browser.new_page(service_workers="block", locale=code)
    with counting_relay(server) as (url, sizes), visitor as page:
        open_home(page, url, code)
        page.wait_for_load_state("networkidle")
        page.locator("#computer summary").click()
        page.locator(link).click()
        page.wait_for_load_state("networkidle")
        page.locator(".columns button").nth(3).click()
        page.locator("four-board[data-main] .discs .disc").nth(1).wait_for()
    return sum(sizes)


def offline_bytes(browser: Browser, server: LocalServer, code: str) -> int:
    with counting_relay(server) as (url, sizes), browser.new_page(locale=code) as page:
        keep_offline(page, url, code)
    return sum(sizes)


def transfers(browser: Browser) -> list[str]:
    misses = []
    print_header("Language", "A first game, KB", "The offline copy, KB")
    with LocalServer() as server:
        for code in (each.code for each in languages()[:-1]):
            links = FIRST_GAME_LINKS.values()
            first = max(first_game_bytes(browser, server, link, code) for link in links)
            offline = offline_bytes(browser, server, code)
            print_row(code, f"{first / 1000:.1f}", f"{offline / 1000:.1f}")
            if first > FIRST_GAME_BYTES:
                misses.append(f"a first game in {code} takes over {FIRST_GAME_BYTES} bytes")
            if offline > OFFLINE_BYTES:
                misses.append(f"the offline copy in {code} takes over {OFFLINE_BYTES} bytes")
    return misses


if __name__ == "__main__":
    parts = {"thinking": thinking, "sizes": other_boards, "bytes": transfers}
    with sync_playwright() as playwright, launch(playwright) as chromium:
        missed = [miss for name in sys.argv[1:] or parts for miss in parts[name](chromium)]
    finish(missed)
