"""How long a slow phone waits for Home, and for a board that takes a disc.

Usage: python -m benchmarks.loading [--runs N] [--waterfall] [--full-speed]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from tools.chromium import launch
from tools.local_server import LocalServer

from .measure import finish, print_header, print_row
from .slow_phone import PROCESSOR_SLOWDOWN, behind_caddy, slow_link
from .visits import NOTE_WHEN_DRAWN, keep_offline

GAME = "/play/?opponent=hop-easy"
LANGUAGES = ("en", "de")
FIRST_TARGET_MS = {"HTTP/2": 1500, "HTTP/1.1": 2500}
RETURN_TARGET_MS = 700
READING_MS = 1500

GO = "(address) => { setTimeout(() => location.assign(address)); return Date.now(); }"
REQUESTS_UNTIL_DRAWN = """() => performance.getEntries()
  .filter((each) => each.responseEnd < performance.getEntriesByName("drawn")[0].startTime)
  .map((each) => [each.name, each.startTime, each.responseEnd, each.transferSize])"""


class Wait(NamedTuple):
    ms: float
    requests: int  # that were answered before it was drawn


class Phone:
    """A browser that has never seen the site."""

    def __init__(self, page: Page, origin: str, language: str, waterfall: bool) -> None:
        self.page, self.origin, self.language, self.waterfall = page, origin, language, waterfall

    def open(self, address: str) -> Wait:
        """From asking for an address until its page is ready, through any change of language."""
        page, path = self.page, address.removeprefix(self.origin).partition("?")[0]
        folder = "" if self.language == "en" else f"/{self.language}"
        arrived = f"{self.origin}{folder}{path.removeprefix(folder)}"
        with page.expect_navigation(
            url=lambda url: url.partition("?")[0] == arrived, wait_until="commit"
        ):
            asked = page.evaluate(GO, self.origin + address.removeprefix(self.origin))
        ready, began = page.evaluate("drawn.then((ms) => [ms, performance.timeOrigin])")
        requests = page.evaluate(REQUESTS_UNTIL_DRAWN)
        if self.waterfall:
            print(f"\n{arrived}: began at {began - asked:.0f} ms, and ready {ready:.0f} ms later")
            for url, start, end, size in requests:
                print(f"{start:6.0f} {end:6.0f} {size:6} {'/'.join(url.split('/')[-2:])}")
        return Wait(began + ready - asked, len(requests))

    def play(self, address: str) -> Wait:
        """Fails unless the board then takes a disc."""
        wait = self.open(address)
        discs = self.page.locator("four-board[data-main] .discs .disc")
        before = discs.count()
        self.page.locator(".columns button").nth(3).dispatch_event("click")
        discs.nth(before).wait_for(state="attached")
        return wait


@contextmanager
def new_phone(
    browser: Browser, site: str, port: int, language: str, options: argparse.Namespace
) -> Iterator[Phone]:
    screen: ViewportSize = {"width": 390, "height": 720}
    with slow_link(port) as slow, browser.new_page(locale=language, viewport=screen) as page:
        page.add_init_script(NOTE_WHEN_DRAWN)
        if not options.full_speed:
            session = page.context.new_cdp_session(page)
            session.send("Emulation.setCPUThrottlingRate", {"rate": PROCESSOR_SLOWDOWN})
        yield Phone(page, f"{site}:{slow}", language, options.waterfall)


def by_a_link(phone: Phone) -> Iterator[tuple[str, Wait]]:
    yield "A board", phone.play(GAME)
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    phone.page.goto("about:blank")
    yield "A board, on return", phone.play(GAME)


def by_home(phone: Phone) -> Iterator[tuple[str, Wait]]:
    yield "Home", phone.open("/")
    phone.page.wait_for_timeout(READING_MS)
    yield "Play, from Home", phone.play(phone.page.locator("#play").evaluate("(link) => link.href"))


def measure(options: argparse.Namespace) -> list[str]:
    misses = []
    with (
        LocalServer() as server,
        behind_caddy(server.port) as (secure_port, trust),
        sync_playwright() as playwright,
        launch(playwright, trust) as browser,
    ):
        for language in LANGUAGES:  # The server renders and compresses a file when first asked.
            with browser.new_page(locale=language) as page:
                keep_offline(page, server.url, language)
        sites = {
            "HTTP/2": ("https://localhost", secure_port),
            "HTTP/1.1": ("http://127.0.0.1", server.port),
        }
        print_header("Protocol", "Language", "Wait for", "Requests", "Median ms", "Target")
        for protocol, language in product(options.protocol or sites, options.language or LANGUAGES):
            waits = defaultdict(list)
            for visit in (by_a_link, by_home) * options.runs:
                with new_phone(browser, *sites[protocol], language, options) as phone:
                    for name, wait in visit(phone):
                        waits[name].append(wait)
            for name, each in waits.items():
                ms = median(wait.ms for wait in each)
                target = RETURN_TARGET_MS if "return" in name else FIRST_TARGET_MS[protocol]
                print_row(protocol, language, name, each[-1].requests, f"{ms:.0f}", target)
                if ms > target:
                    misses.append(f"{name}: over {target} ms on {protocol} in {language}")
    return misses


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument("--protocol", action="append", choices=FIRST_TARGET_MS)
    parser.add_argument("--language", action="append", choices=LANGUAGES)
    parser.add_argument("--waterfall", action="store_true", help="list each page's requests")
    parser.add_argument("--full-speed", action="store_true", help="do not slow the processor")
    finish(measure(parser.parse_args()))
