import json
import re

import pytest
from playwright.sync_api import expect

from fourinarow import Board, choose_move
from tests.support.games import won_game
from tests.support.screen import (
    SEED,
    button,
    expect_advice,
    expect_discs,
    expect_moves,
    expect_status,
    invite,
    moves_on,
    open_game,
    play_online,
    play_out,
    press,
    stored,
)

pytestmark = pytest.mark.slow


def stars_in(page):
    return sorted(key.split(":")[-1] for key in stored(page) if ":star:" in key)


def test_play_starts_with_the_tadpole_and_moves_up_after_wins(page):
    page.goto("./")
    expect(page.get_by_text("Next up: Tadpole")).to_be_visible()
    win = {"mode": "computer", "level": "tadpole", "side": "first", "outcome": "win"}
    for number in range(4):
        record = {"version": 1, "data": win | {"moves": "1212121", "finished_at": number}}
        page.evaluate(f"localStorage['fourinarow:played:{number}'] = '{json.dumps(record)}'")
    page.reload()
    expect(page.locator("#next-name")).to_have_text(re.compile("Next up: (?!Tadpole)"))
    name = page.locator("#next-portrait img").get_attribute("alt")
    page.locator("#next-portrait").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(name)


def test_a_win_earns_stars_and_an_undo_costs_the_third(page):
    open_game(page, "tadpole")
    press(page, ["1", "Control+z"])
    play_out(page, won_game("tadpole", SEED))
    expect(page.get_by_role("link", name="1 new star!")).to_be_visible()
    assert stars_in(page) == ["win"]
    button(page, "Play again").click()
    play_out(page, won_game("tadpole", SEED, "second"), "second")
    expect(page.get_by_role("link", name="2 new stars!")).to_be_visible()
    assert stars_in(page) == ["second", "unaided", "win"]


def test_rings_mark_both_sides_fours_but_never_in_a_ranked_game(page):
    open_game(page, "human")
    press(page, "121212")
    expect(page.locator(".ring.key")).to_have_count(0)
    button(page, "Rings").click()
    expect(page.locator(".ring.key")).to_have_count(2)
    open_game(page, "easy")
    game = won_game("easy", SEED)
    play_out(page, Board(game.moves[:-1]))
    expect(page.locator(".ring.key").or_(button(page, "Rings"))).to_have_count(0)


def test_every_kind_of_game_can_be_continued_and_then_reviewed(device):
    page, friend = device(fixed_seed=False), device(fixed_seed=False)
    invite(page, friend)
    button(friend, "Accept").click()
    play_online(page, friend, "121212")
    expect_status(page, "Your turn")
    open_game(page, "human")
    press(page, "343434")
    open_game(page, "duckling")
    press(page, "4")
    expect_discs(page, 2)

    page.goto("./")
    expect(page.locator("#latest-games a")).to_contain_text(["Duckling", "Two players"])
    page.get_by_text("More unfinished games").click()
    page.get_by_role("link", name="Continue Your friend · your turn").click()
    play_online(page, friend, "1212121", since=6)
    expect_status(friend, "wins")
    page.wait_for_function("Object.keys(localStorage).some((key) => key.includes('played'))")
    page.goto("./")
    page.get_by_role("link", name="Continue Two players").click()
    expect_moves(page, "343434")
    press(page, "3")
    page.goto("./")
    expect(page.locator("#continue a")).to_have_count(1)

    page.goto("account/")
    expect(page.locator("#games li")).to_contain_text(["Red beat Amber", "Beat a friend"])
    page.get_by_role("link", name="Review").last.click()
    expect(page).to_have_url(re.compile("review/.*pos=1212121"))


def solve_todays_puzzle(page):
    page.goto("puzzles/")
    expect(page.locator(".columns .open").first).to_be_visible()
    while "Solved" not in page.get_by_role("status").inner_text():
        press(page, str(choose_move(Board.parse(moves_on(page)), "perfect") + 1))
        expect_status(page, re.compile("Right|Solved"))


def test_the_daily_puzzle_keeps_a_streak_and_has_a_result_to_share(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time("2027-03-01T08:00")
    page.goto("./")
    yesterday = json.dumps({"version": 1, "data": {"misses": 0, "hints": 0}})
    page.evaluate(f"localStorage['fourinarow:daily:2027-02-28'] = '{yesterday}'")
    solve_todays_puzzle(page)
    button(page, "Share").click()
    expect_advice(page, "Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert "March 1, 2027. 🟩 🔥 2 days in a row." in shared
    for day, words in (("02", "2 days in a row."), ("03", "A new one every day.")):
        page.clock.set_fixed_time(f"2027-03-{day}T08:00")
        page.goto("./")
        expect(page.locator("#daily small")).to_have_text(words)
