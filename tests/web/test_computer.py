import json

import pytest
from playwright.sync_api import expect

from fourinarow import Board, choose_move
from tests.support.games import lost_game, won_game
from tests.support.screen import (
    SEED,
    button,
    column,
    expect_discs,
    expect_moves,
    expect_status,
    moves_on,
    open_game,
    play_out,
    press,
    stored,
)

LONGER_THAN_THE_PAUSE = 900


def test_each_way_to_play_is_two_taps_from_a_disc_with_no_scrolling(device):
    page = device(viewport={"width": 360, "height": 640})
    for name in ("Play", "Normal +30", "Two players"):
        page.goto("./")
        link = page.get_by_role("main").get_by_role("link", name=name, exact=True)
        expect(link).to_be_in_viewport(ratio=1)
        link.click()
        column(page, 4).click()
        assert moves_on(page).startswith("4")


def test_a_ranked_win_as_amber_earns_points_and_is_kept(page):
    page.goto("./")
    page.get_by_label("Amber").check()
    page.get_by_role("link", name="Easy +10").click()
    game = won_game("easy", SEED, "second")
    play_out(page, game, "second")
    expect_status(page, "You win! +10 points")
    result = json.loads(stored(page)[f"fourinarow:result:easy:{SEED}"])["data"]
    body = {"level": "easy", "revision": 1, "seed": SEED, "side": "second", "moves": game.notation}
    assert body.items() <= result.items()
    page.goto("./")
    expect(page.get_by_text("You have 10 points")).to_be_visible()
    expect(page.get_by_label("Amber")).to_be_checked()


def test_nothing_takes_back_a_ranked_move(device):
    page = device(fixed_seed=False)
    page.goto("./")
    open_game(page, "expert")
    press(page, "1")
    page.reload()
    expect_discs(page, 2)
    moves = moves_on(page)
    press(page, ["Control+z"])
    expect(button(page, "Undo")).to_be_hidden()
    page.go_back()
    page.go_forward()
    expect_moves(page, moves)

    other_tab = page.context.new_page()
    open_game(other_tab, "expert")
    expect_moves(other_tab, moves)
    press(other_tab, "2")
    expect_discs(page, 4)


def test_a_double_click_drops_one_disc(device):
    page = device(double_taps=True)
    open_game(page, "easy")
    column(page, 1).dblclick(delay=150)
    page.wait_for_timeout(LONGER_THAN_THE_PAUSE)
    expect_discs(page, 2)


def test_a_stale_move_never_lands(page):
    open_game(page, "hop-hard")
    for controls in (["#again", "dialog [value=yes]"], ["#undo"]):
        page.evaluate(
            "(all) => all.forEach((each) => document.querySelector(each).click())",
            [".columns button", *controls],
        )
        page.wait_for_timeout(LONGER_THAN_THE_PAUSE)
        expect_moves(page, "")
        expect_status(page, "Your turn")


def test_undo_twice_against_hop_leaves_the_turn_with_the_person(page):
    open_game(page, "hop-easy", "second")
    for discs in (1, 3):
        expect_discs(page, discs)
        press(page, "1")
    expect_discs(page, 5)
    for discs in (3, 1, 1):
        press(page, ["Control+z"])
        expect_discs(page, discs)
        expect_status(page, "Your turn")


def test_after_its_win_hop_moves_first(page):
    open_game(page, "hop-hard")
    play_out(page, lost_game("hop-hard", SEED))
    expect_status(page, "Hop wins")
    expect(page.locator("#character")).to_have_attribute("data-mood", "won")
    button(page, "Play again").click()
    expect_moves(page, str(choose_move(Board(), "hop-hard", SEED) + 1))
    expect(page.locator(".discs .disc")).to_have_attribute("data-colour", "orange")


def test_a_worker_that_fails_to_load_says_so_and_can_be_retried(page):
    page.context.route("**/workers/opponent.js", lambda route: route.abort())
    open_game(page, "normal", "second")
    expect(page.locator("#notice").get_by_role("alert")).to_contain_text("did not load")
    expect_status(page, "could not move")
    page.context.unroute("**/workers/opponent.js")
    button(page, "Retry").click()
    expect_discs(page, 1)
    expect(page.locator("#notice")).to_be_hidden()


def test_with_the_notice_closed_a_tap_on_the_board_retries(page):
    page.context.route("**/workers/opponent.js", lambda route: route.abort())
    open_game(page, "normal", "second")
    button(page, "OK").click()
    page.context.unroute("**/workers/opponent.js")
    column(page, 1).click()
    expect_discs(page, 1)


def test_a_kernel_that_fails_to_load_says_so_and_can_be_retried(page):
    page.route("**/kernel.wasm", lambda route: route.abort(), times=1)
    page.goto("play/?opponent=human")
    button(page, "Retry").click()
    expect_status(page, "turn")


def test_an_unknown_opponent_is_named_as_text(page):
    open_game(page, "<b>x")
    expect(page.locator("#notice").get_by_role("alert")).to_contain_text(
        "no opponent called “<b>x”"
    )


def test_an_old_copy_of_a_ranked_game_that_was_given_up_cannot_go_on(device):
    page = device(fixed_seed=False)
    open_game(page, "expert")
    press(page, "1")
    expect_discs(page, 2)
    other_tab = page.context.new_page()
    open_game(other_tab, "expert")
    button(other_tab, "New game").click()
    button(other_tab, "Give up").click()
    expect_moves(page, "")


def test_the_error_goes_once_a_tap_on_the_board_has_worked(page):
    page.context.route("**/workers/opponent.js", lambda route: route.abort())
    open_game(page, "normal", "second")
    expect(page.locator("#notice")).to_be_visible()
    page.context.unroute("**/workers/opponent.js")
    column(page, 1).click()
    expect_discs(page, 1)
    expect(page.locator("#notice")).to_be_hidden()


@pytest.mark.parametrize(
    ("opponent", "discs", "agree"),
    [("expert", 2, "Give up"), ("hop-easy", 2, "Give up"), ("human", 1, "Start again")],
)
def test_new_game_asks_first_and_keep_playing_loses_nothing(device, opponent, discs, agree):
    page = device(fixed_seed=False)
    open_game(page, opponent)
    press(page, "1")
    expect_discs(page, discs)
    moves, records = moves_on(page), stored(page)
    for refuse in (button(page, "Keep playing").click, lambda: press(page, ["Escape"])):
        button(page, "New game").press("Enter")
        expect(button(page, "Keep playing")).to_be_focused()
        refuse()
        expect(page.locator("dialog[aria-label]")).to_have_count(0)
        assert (moves_on(page), stored(page)) == (moves, records)
    button(page, "New game").click()
    button(page, agree).click()
    expect_moves(page, "")


def test_opening_another_of_hops_levels_keeps_the_swap_of_who_starts(page):
    open_game(page, "hop-easy")
    press(page, "1")
    expect_discs(page, 2)
    open_game(page, "hop-hard")
    play_out(page, lost_game("hop-hard", SEED))
    page.goto("play/?opponent=hop-easy")
    expect_discs(page, 2)
    page.goto("play/?opponent=hop-medium")
    expect_moves(page, str(choose_move(Board(), "hop-medium", SEED) + 1))
