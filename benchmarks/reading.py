"""Phone screenshots of 40 reviews for somebody to read, and why each game was really lost.

Usage: python -m benchmarks.reading FOLDER. Give the reader FOLDER/screens, and not FOLDER/key.txt.
"""

import sys
from collections.abc import Iterator
from itertools import count, islice, product
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, expect, sync_playwright

from fourinarow import Board, Player
from fourinarow.coach.reviews import reports_on
from fourinarow.engine.cards import Reviewed
from tools.chromium import launch
from tools.local_server import LocalServer

from .players import play

FIRST_SEED = 2_026_000
SLOW, OTHERS = 10, 30
PAIRS = list(product(("learner", "careful"), ("hop-easy", "hop-medium", "hop-hard"), Player))


class Loss(NamedTuple):
    seed: int
    address: str
    is_slow: bool
    cause: str


def losses() -> Iterator[Loss]:
    for seed in count(FIRST_SEED):
        child, level, side = PAIRS[seed % len(PAIRS)]
        board = play({side: child, side.other: level}, seed)
        if board.winner is side.other:
            yield loss_in(board, level, seed)


def loss_in(board: Board, level: str, seed: int) -> Loss:
    """The cause is from the reports, which `benchmarks.reviews` holds to the plain grid."""
    reports, loser = reports_on(board), len(board.moves) % 2
    game = Reviewed(reports, viewer=loser)
    is_slow = "ending" in game.tell_story().values()
    last = reports[-2]
    cause = f"ended by {last.mood} {last.idea}, four in column {board.moves[-1] + 1}"
    if game.deciding is not None:
        move = reports[game.deciding]
        cause += f"; decided by playing column {move.column + 1}: {move.mood} {move.idea}"
        cause += f" at column {move.idea_column + 1}"
    side, colours = (("first", "orange-green"), ("second", "green-orange"))[loser]
    address = f"review/?pos={board.notation}&side={side}&opponent={level}&colours={colours}"
    return Loss(seed, address, is_slow, cause)


def photograph(page: Page, loss: Loss, path: Path) -> None:
    """The screen that it opens on and, for a slow loss, the one that it leads to."""
    page.goto(loss.address)
    expect(page.locator("#graph")).to_have_attribute("aria-busy", "false")
    page.screenshot(path=f"{path}a.png", animations="disabled")
    if loss.is_slow:
        page.locator("#moment").click()
        page.screenshot(path=f"{path}b.png", animations="disabled")


def main(folder: Path) -> None:
    slow = islice((each for each in losses() if each.is_slow), SLOW)
    others = islice((each for each in losses() if not each.is_slow), OTHERS)
    sample = dict(enumerate(sorted([*slow, *others], key=lambda each: each.seed % 7), 1))
    with LocalServer() as server, sync_playwright() as playwright:
        context = launch(playwright).new_context(
            base_url=f"{server.url}/", viewport={"width": 360, "height": 640}
        )
        page = context.new_page()
        for number, loss in sample.items():
            photograph(page, loss, folder / "screens" / f"{number:02}")
    key = (f"{number:02} {each.cause}. {each.address}\n" for number, each in sample.items())
    (folder / "key.txt").write_text("".join(key), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
