import re

import pytest
from playwright.sync_api import expect

from fourinarow import deciding_move
from fourinarow.coach.reviews import accuracy, reports_on
from tests.support.access import assert_accessible, assert_fits_every_screen, resize
from tests.support.games import lost_game
from tests.support.profiles import leave
from tests.support.records import local_game
from tests.support.screen import (
    SEED,
    button,
    expect_advice,
    expect_discs,
    expect_moves,
    expect_status,
    open_game,
    play_out,
    press,
)

SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("main :not(svg *, .unseen *)")]
  .filter((each) => each.checkVisibility() && !each.matches(".unseen"))
  .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
  .map((each) => Number.parseFloat(getComputedStyle(each).fontSize)))"""


@pytest.mark.slow
def test_a_lost_game_opens_on_the_kernels_move_in_its_own_names_and_colours(page):
    game = lost_game("hop-hard", SEED)
    open_game(page, "hop-hard")
    play_out(page, game)
    expect(page.locator("#character")).to_have_attribute("data-mood", "won")
    page.get_by_role("link", name="Why?").click()
    expect(page.locator("#progress")).to_contain_text("Why you lost")
    expect_discs(page, deciding_move(game) + 1)
    expect_advice(page, "Hop")
    expect(page.locator(".discs .disc").first).to_have_attribute("data-colour", "green")
    expect(page.locator(".rings .slip")).to_have_count(1)
    assert_accessible(page)

    button(page, "Accuracy").click()
    right, choices = accuracy(reports_on(game)[::2])
    expect(page.locator("#accuracy small").first).to_contain_text(f"{right} of {choices} big")
    assert_accessible(page)
    page.get_by_role("link", name="Analyse").click()
    expect(page.locator(".discs .disc").first).to_have_attribute("data-colour", "green")


def test_a_review_is_walked_through_and_its_mistake_tried_again(page):
    leave(page, {"game:a": local_game(moves="3744562", result=None)}, names=["<i>Ana", ""])
    page.goto("review/?pos=3744562&game=a&side=second")
    expect(page.locator("#graph")).to_have_attribute("aria-busy", "false")
    expect_advice(page, "Now <i>Ana can play")
    assert_fits_every_screen(page)
    resize(page, 360, 640)
    assert page.evaluate(SMALLEST_TEXT) >= 14
    button(page, "Show me").click()
    button(page, "Go to the end").click()
    expect_moves(page, "3744562")
    button(page, "Back to the review").click()
    button(page, "Try again").click()
    press(page, "5")
    expect_status(page, "That’s better!")
    button(page, "Back to the review").click()

    button(page, "All moves").click()
    first = page.get_by_role("dialog").get_by_role("button", name="Move 1: <i>Ana")
    expect(first).to_contain_text(re.compile("ahead|level"))
    first.click()
    expect_discs(page, 1)
