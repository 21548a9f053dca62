"""Check the coach against BitBully and the plain grid, and time whole reviews in Chromium.

Usage: python -m benchmarks.coach [verdicts | browser]. Verdicts need `pip install bitbully`.
"""

import functools
import importlib
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from playwright.sync_api import Page, sync_playwright

from fourinarow import Board, Player
from fourinarow.coach.reviews import reports_on, worded
from tools.chromium import launch

from .measure import finish, percentile, print_header, print_row
from .players import play
from .visits import offline_page

GAMES = 500
TIMED_GAMES = 100
WILD_GAMES = 30

# From the start of navigation: loading the page, the solver and its book all count.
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

    check_move = importlib.import_module("tests.support.reasons").check_move
    peer = bitbully.BitBully()
    scores_of = functools.cache(lambda moves: peer.score_all_moves(bitbully.Board(list(moves))))
    ideas: Counter[str] = Counter()
    for board in map(game, seeds):
        reports = reports_on(board)
        for discs, record in enumerate(worded(reports)):
            check_move(board.moves[:discs], reports[discs], record, scores_of)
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


def time_review(page: Page, home: str, board: Board) -> list[float]:
    page.goto(f"{home}review/?pos={board.notation}")
    return [*page.evaluate("reviewed"), page.evaluate("longest")]


def browser() -> list[str]:
    pairs = (("easy", "normal"), ("normal", "expert"))
    games = [game(seed, pairs[seed // 2 % 2]) for seed in range(TIMED_GAMES)]
    wild_games = [game(seed, ("random", "random")) for seed in range(WILD_GAMES)]
    with sync_playwright() as playwright, offline_page(launch(playwright)) as page:
        page.add_init_script(WATCH_REVIEW)
        home = page.url
        first, whole, longest = zip(*(time_review(page, home, each) for each in games), strict=True)
        wild = [time_review(page, home, each)[1] for each in wild_games]
    print_header("Review in Chromium", "Median ms", "99th percentile ms")
    rows = {"First verdict": first, "Whole game": whole, "Whole game of random moves": wild}
    for name, times in (*rows.items(), ("Longest task", longest)):
        print_row(name, f"{percentile(times, 0.5):.0f}", f"{percentile(times, 0.99):.0f}")
    return ["reviews are slow"] * (percentile(whole, 0.5) > 1000 or percentile(whole, 0.99) > 4000)


if __name__ == "__main__":
    parts = {"verdicts": verdicts, "browser": browser}
    finish([miss for name in sys.argv[1:] or parts for miss in parts[name]()])
