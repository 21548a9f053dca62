import re

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_fits_every_screen
from tests.support.games import won_game
from tests.support.screen import (
    SEED,
    button,
    column,
    drop_discs,
    expect_discs,
    expect_moves,
    expect_status,
    moves_on,
    open_game,
    play_out,
    press,
)


def test_a_ranked_win_as_amber_earns_points_and_is_kept(page):
    page.goto("./")
    page.locator("#computer summary").click()
    page.get_by_label("Amber").check()
    page.get_by_role("link", name="Easy +10").click()
    play_out(page, won_game("easy", SEED, "second"), "second")
    expect_status(page, "You win! +10 points")
    page.goto("./")
    page.locator("#computer summary").click()
    expect(page.get_by_text("You have 10 points")).to_be_visible()
    expect(page.get_by_label("Amber")).to_be_checked()


@pytest.mark.slow
def test_nothing_takes_back_a_ranked_move(device):
    page = device(fixed_seed=False)
    page.goto("./")
    open_game(page, "expert")
    press(page, "1")
    expect_moves(page, re.compile("^1"))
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


def test_a_first_game_loads_no_coach_solver_or_puzzles(page):
    requested = []
    page.context.on("request", lambda request: requested.append(request.url))
    open_game(page, "hop-easy")
    column(page, 4).click()
    expect_discs(page, 2)
    assert [url for url in requested if re.search("coach|solver|book|puzzle", url)] == []


def test_a_notice_shows_its_words_as_text_and_can_be_closed_or_retried(page):
    notice = page.locator("#notice").get_by_role("alert")
    page.context.route("**/workers/opponent.js", lambda route: route.abort())
    open_game(page, "<b>x")
    expect(notice).to_contain_text("no opponent called “<b>x”")
    press(page, "1")
    expect(notice).to_contain_text("did not load")
    expect_status(page, "could not move")
    button(page, "OK").click()
    expect(notice).to_be_hidden()
    column(page, 1).click()
    expect(notice).to_be_visible()
    page.context.unroute("**/workers/opponent.js")
    button(page, "Retry").click()
    expect_discs(page, 2)
    expect(notice).to_be_hidden()


def test_new_game_asks_first_and_the_safe_answer_has_the_focus(page):
    open_game(page, "guests")
    drop_discs(page, "1")
    for refuse in (button(page, "Keep playing").click, lambda: press(page, ["Escape"])):
        button(page, "New game").press("Enter")
        expect(button(page, "Keep playing")).to_be_focused()
        refuse()
        expect(page.locator("body > dialog")).to_have_count(0)
        assert moves_on(page) == "1"
    button(page, "New game").click()
    button(page, "Start again").click()
    expect_moves(page, "")


def test_two_players_start_from_faces_choose_who_starts_and_make_it_fair(page):
    page.goto("play/?opponent=human")
    page.get_by_text("Colours and who starts").click()
    for choice in ("Choose", "Green and orange"):
        page.get_by_label(choice, exact=True).check()
    button(page, "Add a player").click()
    page.get_by_label("Name, if you like").fill("<i>2")
    button(page, "Done").click()
    button(page, "<i>2").click()
    expect_status(page, "<i>2’s turn (orange)")
    button(page, "Make it fair").click()
    button(page, "Fox").click()
    expect(page.locator("#advice")).to_have_text("Fox gets rings, warnings and 2 hints.")
    drop_discs(page, "121212")
    expect_status(page, "Careful!")
    expect(page.locator(".ring.danger")).to_have_count(1)
    button(page, "Play it anyway").click()
    expect_status(page, "<i>2’s turn (orange)")
    drop_discs(page, "1")
    expect(page.locator(".disc.winning")).to_have_count(4)
    expect(page.locator(".seat .detail")).to_have_text(["0 wins", "1 win"])
    expect(page.locator("#advice")).to_have_text("Fox gets more help next game.")


@pytest.mark.slow
def test_a_hint_is_drawn_and_fits_every_screen(page):
    open_game(page, "guests")
    drop_discs(page, "12121")
    button(page, "Hint").click()
    expect(page.locator("#advice")).to_contain_text("Player 1 is about to make four. Where?")
    expect(page.locator(".ring.line")).to_have_count(1)
    expect(page.locator(".ring.play")).to_have_count(0)
    button(page, "Hint").click()
    expect(page.locator("#advice")).to_have_text("Play column 1. It blocks Player 1’s four.")
    assert_fits_every_screen(page)
    press(page, "1")
    expect(page.locator("#advice")).to_be_empty()
