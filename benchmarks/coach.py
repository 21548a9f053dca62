"""Check the coach against BitBully and the plain grid, and time whole reviews in Chromium.

Usage: python -m benchmarks.coach [verdicts | browser]. Verdicts need `pip install bitbully`.
"""

import functools
import importlib
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from playwright.sync_api import sync_playwright

from fourinarow import Board, Player, review
from tools.chromium import launch
from tools.local_server import LocalServer

from .measure import finish, percentile, print_header, print_row
from .strength import play

GAMES = 500
TIMED_GAMES = 100

# From the start of navigation: loading the page, the solver and the cached book all count.
WATCH_REVIEW = """
window.longest = 0;
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
}).observe({ type: "longtask" });
window.reviewed = new Promise((resolve) => {
  let first;
  new MutationObserver(() => {
    if (document.querySelector("#graph [data-verdict]")) first ??= performance.now();
    if (document.querySelector("#graph[aria-busy=false]")) resolve([first, performance.now()]);
  }).observe(document, { subtree: true, attributes: true, childList: true });
});"""


def game(seed: int, levels: tuple[str, str] = ("easy", "normal")) -> Board:
    side = Player.SECOND if seed % 2 else Player.FIRST
    return play({side: levels[0], side.other: levels[1]}, seed)


def checked_reasons(seeds: range) -> Counter[str]:
    """Raises on any disagreement. Returns the ideas behind the mistakes after disc 12."""
    import bitbully

    check_record = importlib.import_module("tests.support.reasons").check_record
    peer = bitbully.BitBully()
    scores_of = functools.cache(lambda moves: peer.score_all_moves(bitbully.Board(list(moves))))
    ideas: Counter[str] = Counter()
    for board in map(game, seeds):
        for discs, record in enumerate(review(board)):
            check_record(board.moves[:discs], record, scores_of)
            ideas["moves"] += 1
            if record.verdict == "mistake" and discs >= 12:
                ideas[record.reason.split()[1] if record.reason else "none"] += 1
    return ideas


def verdicts() -> list[str]:
    with ProcessPoolExecutor() as pool:
        slices = [range(start, start + 10) for start in range(0, GAMES, 10)]
        ideas = sum(pool.map(checked_reasons, slices), Counter[str]())
    print(f"All {ideas.pop('moves'):,} verdicts and their reasons are confirmed.")
    print_header("Reason", "Mistakes after disc 12")
    for idea, mistakes in ideas.most_common():
        print_row(idea, mistakes)
    share = 1 - ideas["none"] / ideas.total()
    print(f"\n{share:.1%} of {ideas.total():,} have a specific reason (target: 80%).")
    return ["too few mistakes have a reason"] * (share < 0.8)


def browser() -> list[str]:
    pairs = (("easy", "normal"), ("normal", "expert"))
    with LocalServer() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.add_init_script(WATCH_REVIEW)
        runs = []
        for seed in range(TIMED_GAMES + 1):
            page.goto(f"{server.url}/review/?pos={game(seed, pairs[seed // 2 % 2]).notation}")
            runs.append([*page.evaluate("reviewed"), page.evaluate("longest")])
    first, whole, longest = zip(*runs[1:], strict=True)  # the first run fills the cache
    print_header("Review in Chromium", "Median ms", "99th percentile ms")
    for name, times in (("First verdict", first), ("Whole game", whole), ("Longest task", longest)):
        print_row(name, f"{percentile(times, 0.5):.0f}", f"{percentile(times, 0.99):.0f}")
    return ["reviews are slow"] * (percentile(whole, 0.5) > 1000 or percentile(whole, 0.99) > 4000)


if __name__ == "__main__":
    parts = {"verdicts": verdicts, "browser": browser}
    finish([miss for name in sys.argv[1:] or parts for miss in parts[name]()])
