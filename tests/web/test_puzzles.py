import json

from playwright.sync_api import expect

from fourinarow import Board, choose_move, review
from fourinarow.web.pages import PUZZLES_FILE
from tests.support.access import assert_accessible
from tests.support.screen import (
    button,
    click_afresh,
    column,
    expect_status,
    moves_on,
    press,
    wait_until_kept_offline,
)
from tools.local_server import LocalServer

PUZZLES = json.loads(PUZZLES_FILE.read_text())


def test_a_puzzle_is_solved_offline_and_remembered(device):
    puzzle = next(each for each in PUZZLES if each["grade"] == 3)
    with LocalServer() as server:
        page = device(server.url, service_workers="allow")
        page.goto("./")
        wait_until_kept_offline(page)
    page.goto(f"puzzles/?pos={puzzle['moves']}")
    expect_status(page, "win in 3")
    start = Board.parse(puzzle["moves"])
    best = review(start.play(start.legal_moves[0]))[-1].best_columns
    column(page, next(each for each in start.legal_moves if each not in best) + 1).click()
    expect_status(page, "Not that one")
    for status in ("Now win in 2", "Now win in 1", "Solved!"):
        press(page, str(choose_move(Board.parse(moves_on(page)), "perfect") + 1))
        expect_status(page, status)
    page.reload()
    expect(page.locator("#progress")).to_have_text("✓ Win in 3 · 1 of 80 solved")
    button(page, "Choose").click()
    assert_accessible(page)
    page.get_by_role("button", name="Find the only save").click()
    click_afresh(column(page, choose_move(Board.parse(moves_on(page)), "perfect") + 1))
    expect_status(page, "Solved!")


def test_the_daily_puzzle_changes_with_the_day(page):
    seen = []
    for moment in ("2027-03-01T08:00", "2027-03-01T20:00", "2027-03-02T08:00"):
        page.clock.set_fixed_time(moment)
        page.goto("puzzles/")
        expect(page.get_by_role("heading", level=1)).to_have_text("Today’s puzzle")
        seen.append(moves_on(page))
    assert seen[0] == seen[1] != seen[2]
