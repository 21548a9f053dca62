"""Two tabs of one browser."""

import pytest
from playwright.sync_api import expect

from tests.support.games import won_game
from tests.support.profiles import (
    expect_points,
    finish,
    leave_nearly_won,
    new_name,
    people,
    records,
    server_points,
    submit,
)
from tests.support.screen import (
    SEED,
    button,
    expect_moves,
    expect_status,
    open_game,
    press,
    wait_until_drawn,
)

pytestmark = pytest.mark.slow


def test_two_tabs_that_open_together_on_a_new_device_are_one_player(page):
    page.goto("healthz")
    with page.expect_popup() as popup:
        page.evaluate("open('./'); location = './'")
    wait_until_drawn(popup.value)
    assert len(people(page)) == 1


def test_a_win_in_one_tab_shows_in_the_others_and_counts_once(page):
    name, (board, home) = new_name(), (page.context.new_page() for _ in range(2))
    submit(page, "#sign-up", name)
    leave_nearly_won(page, "easy", SEED)
    home.goto("./")
    expect(home.get_by_role("link", name="Continue")).to_have_count(1)
    open_game(board, "easy")
    open_game(page, "easy")
    finish(page, "easy", SEED)
    expect_moves(board, won_game("easy", SEED).notation)
    expect(board.get_by_text("You win! +10 points")).to_be_visible()
    expect_points(home, 10)
    expect(home.locator("#play-word")).to_have_text("Play")
    assert (len(records(page, "game")), server_points(page, name)) == (1, 10)


def test_two_players_can_take_turns_from_two_tabs_and_an_undone_win_is_gone_from_both(page):
    tabs = [page, page.context.new_page()]
    for tab in tabs:
        open_game(tab, "guests")
    for index, move in enumerate("1212121"):
        expect_moves(tabs[index % 2], "1212121"[:index])
        press(tabs[index % 2], move)
    for tab in tabs:
        expect_status(tab, "Player 1 wins!")
        expect(tab.locator(".seat .detail")).to_have_text(["1 win", "0 wins"])
    button(tabs[1], "Undo").click()
    for tab in tabs:
        expect_moves(tab, "121212")
        expect(tab.locator(".seat .detail")).to_have_text(["0 wins", "0 wins"])
    assert [game["result"] for game in records(page, "game").values()] == [None]
