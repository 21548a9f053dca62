import pytest
from playwright.sync_api import expect

from tests.support.access import assert_fits_every_screen
from tests.support.screen import (
    button,
    column,
    expect_advice,
    expect_discs,
    open_game,
    press,
)


def wait_for_review(page):
    expect(page.locator("#graph")).to_have_attribute("aria-busy", "false")


def test_a_hint_says_what_to_look_for_and_then_the_column(page):
    open_game(page, "human")
    press(page, "12121")
    button(page, "Hint").click()
    expect(page.locator("#advice")).to_have_text("Player 1 is about to make four. Where?")
    expect(page.locator(".ring.part")).to_have_count(3)
    expect(page.locator(".ring.advised, .ring.key")).to_have_count(0)
    button(page, "Hint").click()
    expect(page.locator("#advice")).to_have_text("Play column 1. It blocks Player 1’s four.")
    assert_fits_every_screen(page)
    press(page, "1")
    expect(page.locator("#advice")).to_be_empty()


def test_a_hint_rings_both_of_two_threats(page):
    open_game(page, "human")
    press(page, "44553")
    button(page, "Hint").click()
    expect_advice(page, "two ways to make four")
    expect(page.locator(".rings .key")).to_have_count(2)


@pytest.mark.parametrize("address", ["review/?pos=4455326", "analysis/?pos=4453", "puzzles/"])
def test_the_coach_fits_with_no_scrolling(page, address):
    page.goto(address, wait_until="networkidle")
    assert_fits_every_screen(page)


def test_a_first_game_loads_nothing_of_the_coach(page):
    requested = []
    page.context.on("request", lambda request: requested.append(request.url))
    open_game(page, "hop-easy")
    column(page, 4).click()
    expect_discs(page, 2)
    assert [url for url in requested if any(w in url for w in ("coach", "solver", "book"))] == []


def test_the_error_of_a_hint_goes_once_asking_again_has_worked(page):
    page.context.route("**/workers/solver.js", lambda route: route.abort())
    open_game(page, "human")
    press(page, "12121")
    button(page, "Hint").click()
    expect(page.locator("#notice")).to_contain_text("did not load")
    page.context.unroute("**/workers/solver.js")
    button(page, "Hint").click()
    expect_advice(page, "is about to make four.")
    expect(page.locator("#notice")).to_be_hidden()
