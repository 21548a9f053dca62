"""Thinking time in Chromium, and the bytes needed before a first disc.

Usage: python -m benchmarks.browser
"""

from playwright.sync_api import Browser, Request, sync_playwright

from fourinarow import Board, Player
from fourinarow.ladder import LEVELS
from tools.chromium import launch
from tools.local_server import LocalServer

from .measure import finish, percentile, print_header, print_row
from .strength import play

GAMES = 100
TARGET_MS = 50
TARGET_BYTES = 100_000

TIME_MOVES = """async (questions) => {
  const script = document.querySelector("script[type=module]").src;
  const { chooseMove } = await import(new URL("../engine/opponent.js", script));
  const times = [];
  for (const [key, player, seed] of [questions[0], ...questions]) {
    const start = performance.now();
    await chooseMove({ key: BigInt(key) }, player, seed);
    times.push(performance.now() - start);
  }
  return times.slice(1); // The first includes loading the worker.
}"""


def thinking_times(browser: Browser, url: str, level: str) -> list[float]:
    """From question to answer, through the worker, over games against Normal."""
    questions = []
    for seed in range(GAMES):
        side = Player.SECOND if seed % 2 else Player.FIRST
        moves = play({side: level, side.other: "normal"}, seed).moves
        keys = (Board(moves[:discs]).key for discs in range(seed % 2, len(moves), 2))
        questions += [(str(key), LEVELS[level].strategies[-1], seed) for key in keys]
    with browser.new_page(service_workers="block") as page:
        page.goto(url)
        times: list[float] = page.evaluate(TIME_MOVES, questions)
    return times


def bytes_before_first_disc(browser: Browser, url: str, link: str) -> int:
    """Headers and bodies for Home and a game, from an empty cache, with the computer's reply."""
    requests: list[Request] = []
    with browser.new_context(service_workers="block") as context:
        context.on("requestfinished", lambda request: requests.append(request))
        page = context.new_page()
        page.goto(url, wait_until="networkidle")
        page.get_by_role("link", name=link).click()
        page.get_by_role("button", name="Column 4").click()
        page.locator(".discs .disc").nth(1).wait_for()
        # Each address counts once: a repeat comes from the browser's cache.
        sizes = {request.url: request.sizes() for request in reversed(requests)}
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes.values())


def main() -> None:
    misses = []
    with LocalServer() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        print_header("Level", "Moves", "Median ms", "99th percentile ms")
        for level in (name for name in LEVELS if name != "perfect"):
            times = thinking_times(browser, server.url, level)
            slow = percentile(times, 0.99)
            print_row(level, len(times), f"{percentile(times, 0.5):.1f}", f"{slow:.1f}")
            if slow > TARGET_MS:
                misses.append(f"{level} thinks for over {TARGET_MS} ms")
        print_header("First game", "KB transferred")
        for link in ("Expert", "Hop, Easy"):
            size = bytes_before_first_disc(browser, server.url, link)
            print_row(link, f"{size / 1000:.1f}")
            if size > TARGET_BYTES:
                misses.append(f"{link} needs over {TARGET_BYTES} bytes")
    finish(misses)


if __name__ == "__main__":
    main()
