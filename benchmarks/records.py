"""What Home and a board cost on a class's well-used tablet, beside a new one. Linux only.

Usage: python -m benchmarks.records [--profiles 30] [--games 2000] [--turns 15]
"""

import argparse
import json
import os
import tempfile
from collections import defaultdict
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import mean, median
from typing import Any

from playwright.sync_api import Page, Playwright, sync_playwright

from fourinarow import Board, Player, choose_move
from fourinarow.opponents.ladder import LEVELS
from tools.chromium import launch_on_disk
from tools.local_server import LocalServer

from .measure import finish, print_header, print_row
from .visits import NOTE_WHEN_DRAWN, keep_offline

TARGET = 1.5
VISITS_A_TURN = 4
PAGES = {"Home": "./", "A board": "play/?opponent=easy"}
MEASURES = ("Until drawn", "Processor time")
OPPONENTS = ("easy", "tadpole", "duckling", "hop-easy", "hop-medium")

ADD_PROFILE = """async ({ name, hasAccount, games }) => {
  const entry = document.querySelector("script[type=module]").src;
  const load = (path) => import(new URL(`../${path}.js`, entry));
  const [{ call }, { reading, writing }, { addRows, unsentRows }, { addPerson }, { sync }] =
    await Promise.all(
      ["platform/api", "platform/database", "records/store", "account/people", "account/sync"]
        .map(load),
    );
  const form = { name, password: "four green frogs" };
  const session = hasAccount && (await call("POST", "accounts", form, { account: "none" }));
  const account = session ? { id: session.id, name } : null;
  const { id } = await writing((tx) => addPerson(tx, { name, account }));
  await writing((tx) => addRows(tx, id, JSON.parse(games)));
  await sync(id);
  const unsent = await reading((tx) => unsentRows(tx, id, 1));
  if (account && unsent.length) throw new Error("The server did not take every game");
  return id;
}"""
SWITCH_TO = """async (id) => {
  const entry = document.querySelector("script[type=module]").src;
  (await import(new URL("../account/profiles.js", entry))).switchTo(id);
}"""


def game_row(seed: int) -> dict[str, Any]:
    """A real game, which the server accepts: Easy, as the person, meets a level."""
    level, board = OPPONENTS[seed % len(OPPONENTS)], Board()
    while not board.is_over:
        mover = ("easy", seed + 1) if board.turn is Player.FIRST else (level, seed)
        board = board.play(choose_move(board, *mover))
    seat = {"is": "level", "level": level, "revision": len(LEVELS[level].strategies), "seed": seed}
    winner = board.winner and board.winner.value
    data = {"mode": "computer", "moves": board.notation, "seats": [{"is": "me"}, seat]}
    ending = {"result": {"winner": winner, "by": "four" if winner else "full"}, "played_at": seed}
    return {"key": f"game:{seed:016x}", "at": 1000, "data": data | ending}


def open_browser(stack: ExitStack, playwright: Playwright, folder: Path, url: str) -> Page:
    context = stack.enter_context(launch_on_disk(playwright, folder, base_url=f"{url}/"))
    context.add_init_script(NOTE_WHEN_DRAWN)
    page = context.pages[0]
    keep_offline(page, url)
    page.evaluate("drawn")
    return page


def fill(page: Page, profiles: int, games: int) -> None:
    """Two profiles in three have an account, and the first of those is left playing."""
    rows = json.dumps([game_row(seed) for seed in range(games)])
    ids = [
        page.evaluate(ADD_PROFILE, {"name": f"Pupil {n}", "hasAccount": n % 3 < 2, "games": rows})
        for n in range(profiles)
    ]
    with page.expect_event("load"):
        page.evaluate(SWITCH_TO, ids[0])


def browser_seconds(folder: Path) -> float:
    """The processor time of the browser that uses a folder, with every process it has started."""
    groups, ticks = set(), defaultdict[str, int](int)
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It has just ended.
            fields = (process / "stat").read_text().rpartition(")")[2].split()
            ticks[fields[2]] += sum(map(int, fields[11:15]))
            if f"--user-data-dir={folder}".encode() in (process / "cmdline").read_bytes():
                groups.add(fields[2])
    return sum(ticks[group] for group in groups) / os.sysconf("SC_CLK_TCK")


def take_turn(page: Page, folder: Path, address: str) -> tuple[float, float]:
    """The milliseconds of a visit, by each measure. It lasts until the network is quiet."""
    waits, before = [], browser_seconds(folder)
    for _ in range(VISITS_A_TURN):
        page.goto(address)
        waits.append(page.evaluate("drawn"))
        page.wait_for_load_state("networkidle")
    return mean(waits), 1000 * (browser_seconds(folder) - before) / VISITS_A_TURN


def compare(tablets: dict[Path, Page], turns: int) -> list[str]:
    """`tablets` has the new one, and then the used one."""
    misses = []
    print_header("Page", "Measure", "New, ms", "Used, ms", "Ratio")
    for name, address in PAGES.items():
        costs = defaultdict(list)
        for turn in range(1 + turns):
            for folder in list(tablets)[:: -1 if turn % 2 else 1]:
                costs[folder].append(take_turn(tablets[folder], folder, address))
        for index, measure in enumerate(MEASURES):
            # The first turn warms the caches.
            new, used = (median(turn[index] for turn in costs[each][1:]) for each in tablets)
            print_row(name, measure, f"{new:.0f}", f"{used:.0f}", f"{used / new:.2f}")
            if used > TARGET * new:
                misses.append(f"{name} costs over {TARGET} times as much ({measure.lower()})")
    return misses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for option, default in (("--profiles", 30), ("--games", 2000), ("--turns", 15)):
        parser.add_argument(option, type=int, default=default)
    sizes = parser.parse_args()
    with ExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        playwright = stack.enter_context(sync_playwright())
        url = stack.enter_context(LocalServer()).url
        new, used = root / "new", root / "used"
        with ExitStack() as first_day:
            open_browser(first_day, playwright, new, url)
            fill(open_browser(first_day, playwright, used, url), sizes.profiles, sizes.games)
        tablets = {each: open_browser(stack, playwright, each, url) for each in (new, used)}
        if not tablets[used].context.cookies():
            raise RuntimeError("the accounts did not stay signed in")
        finish(compare(tablets, sizes.turns))


if __name__ == "__main__":
    main()
