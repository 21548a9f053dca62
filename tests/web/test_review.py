import json
import re

import pytest
from playwright.sync_api import expect

from fourinarow import deciding_move, review
from fourinarow.coach.reviews import accuracy, reports_on
from tests.support.access import assert_accessible
from tests.support.games import lost_game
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


def open_review(page, query):
    page.goto(f"review/?pos={query}")
    expect(page.locator("#graph")).to_have_attribute("aria-busy", "false")


def test_a_lost_game_opens_on_the_kernels_move_in_its_own_names_and_colours(page):
    game = lost_game("hop-hard", SEED)
    open_game(page, "hop-hard")
    play_out(page, game)
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#progress")).to_contain_text("Why you lost")
    expect_discs(page, deciding_move(game) + 1)
    expect_advice(page, "Hop")
    expect(page.locator(".discs .disc").first).to_have_attribute("data-colour", "green")
    expect(page.locator(".rings .four")).to_have_count(len(game.winning_cells))
    expect(page.locator("#key")).to_contain_text("the four that won")
    assert_accessible(page)

    button(page, "Accuracy").click()
    right, choices = accuracy(reports_on(game)[::2])
    expect(page.locator("#accuracy small").first).to_contain_text(f"{right} of {choices} big")
    assert_accessible(page)
    page.get_by_role("link", name="Analyse").click()
    expect(page.locator(".discs .disc").first).to_have_attribute("data-colour", "green")


def test_the_browser_says_what_python_says_and_the_graph_has_a_text_form(page):
    game = lost_game("hop-easy", 3)
    open_review(page, game.notation)
    press(page, ["Home"])
    for index, record in enumerate(review(game)):
        press(page, ["ArrowRight"])
        if index != deciding_move(game):
            expect_advice(page, record.text)
    button(page, "All moves").click()
    first = page.get_by_role("dialog").get_by_role("button", name="Move 1: Red")
    expect(first).to_contain_text(re.compile("ahead|level"))
    first.click()
    expect_discs(page, 1)


@pytest.mark.parametrize(
    ("query", "discs", "status", "words"),
    [
        ("444414771475236516&side=first", 17, "A missed block", "You needed to block column 6"),
        ("444346354433635552215&side=second", 17, "How Red won", "You made no mistake."),
        ("3744562&side=first", 5, "Your best move", "You made two threats at once."),
        ("3744562&first=<i>Ana&second=Ben", 4, "double threat", "Now <i>Ana can play"),
        ("37445&side=second&resigned=second", 4, "double threat", "You gave up."),
        ("44&side=first&resigned=first", 2, "The end", "plenty to play for"),
        ("4343&side=second&resigned=second", 4, "The end", "plenty to play for"),
    ],
)
def test_each_kind_of_game_says_what_happened(page, query, discs, status, words):
    open_review(page, query)
    expect_discs(page, discs)
    expect_status(page, status)
    expect_advice(page, words)


def test_a_deeper_mistake_is_offered_second_and_a_line_can_be_played_out(page):
    open_review(page, "3744562&side=second")
    button(page, "Show me").click()
    button(page, "Go to the end").click()
    expect_moves(page, "3744526")
    button(page, "Back to the review").click()
    button(page, "Earlier").click()
    expect_status(page, "It started earlier")
    expect_discs(page, 2)


def test_try_again_says_what_is_wrong_gives_a_hint_and_then_only_praises(page):
    open_review(page, "3744562&side=second")
    button(page, "Try again").click()
    button(page, "Hint").click()
    expect(page.locator(".rings .key")).to_have_count(2)
    press(page, "1")
    expect_status(page, "Not that one")
    expect_advice(page, "Now Red can play column")
    button(page, "Hint").click()
    expect(page.locator(".rings .advised")).to_be_visible()
    press(page, "5")
    expect_status(page, "That’s better! Play on.")
    expect(page.locator("#advice")).to_have_text("Now the double threat cannot be played.")


def test_the_summary_shows_a_trend_and_leads_to_practice(page):
    page.goto("./")
    for number, right in enumerate((1, 2, 3, 4)):
        data = {"right": right, "choices": 4, "faults": ["block"], "finished_at": number}
        record = json.dumps({"version": 1, "data": data})
        page.evaluate(f"localStorage['fourinarow:review:first:{number}'] = '{record}'")
    open_review(page, "3744562&side=second")
    button(page, "Accuracy").click()
    expect(page.locator("#trend")).to_contain_text("getting better: from 38% to 88%")
    expect(page.locator("#practice")).to_contain_text("A missed block (4 times)")
    expect(page.locator("#its-lesson")).to_have_attribute("href", re.compile("name=threats"))
    expect(page.locator("#its-puzzles")).to_have_attribute("href", re.compile("idea=block"))
