import re

import pytest
from playwright.sync_api import expect

from fourinarow.web.lessons import LESSONS
from tests.support.access import assert_accessible, assert_fits_every_screen
from tests.support.games import lost_game
from tests.support.grid import cases
from tests.support.screen import (
    SEED,
    button,
    click_afresh,
    column,
    expect_advice,
    expect_discs,
    expect_moves,
    expect_status,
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
    click_afresh(button(page, "Hint"))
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


def test_analysis_scores_each_column_and_walks_the_game(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("analysis/?pos=4455")
    expect(page.get_by_role("button", name="Column 3, empty. Wins in 2 moves.")).to_be_visible()
    expect(page.locator("#scores .best")).to_have_count(2)
    assert_accessible(page)
    column(page, 3).click()
    expect_status(page, "Amber to move. Red wins in 1 move.")
    button(page, "Start").click()
    expect(page.locator("#scores span").nth(2)).to_have_text("draw")
    button(page, "Forward").click()
    button(page, "Copy link").click()
    assert page.evaluate("navigator.clipboard.readText()").endswith("/analysis/?pos=4")

    page.goto("analysis/?pos=4444444")
    expect(page.locator("#notice")).to_contain_text("Move 7: column 4 is full.")


def test_the_paste_box_reads_every_move_list(page):
    page.goto("analysis/")
    expect(column(page, 1)).to_be_visible()
    paste = """(box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }"""
    for case in cases("notations") + cases("more-notations"):
        if "moves" in case:
            page.get_by_label("Moves or a link").evaluate(paste, case["text"])
            expect(page.locator("#advice")).to_be_empty()
            expect_moves(page, case["moves"])
        elif case.get("error", "").startswith(("move ", "a spreadsheet")):
            page.get_by_label("Moves or a link").evaluate(paste, case["text"])
            cause = case["error"].split(",")[0].replace("is 0:", "is 0, but")
            expect(page.locator("#advice")).to_contain_text(cause, ignore_case=True)


def test_every_lesson_is_finished_by_keyboard_alone(page):
    page.goto("learn/")
    expect(page.locator("figure .rack").first).to_be_visible()
    while page.evaluate("document.activeElement.dataset.lesson") != "centre":
        press(page, ["Tab"])
    press(page, ["Enter"])
    for lesson in LESSONS.values():
        expect(page.get_by_role("heading", level=1)).to_have_text(lesson.title)
        for step in lesson.steps:
            expect_advice(page, step.task)
            press(page, next(key for key in "7654321" if key not in step.answers))
            expect_advice(page, step.wrong)
            press(page, ["Enter", step.answers[0]])
            expect_advice(page, step.right)
            press(page, ["Enter"])
    expect(page.get_by_role("link", name="Done ✓")).to_have_count(5)
    page.get_by_role("link", name="Done ✓").first.click()
    expect_status(page, "Your turn")
    assert_accessible(page)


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
    click_afresh(button(page, "Hint"))
    expect_advice(page, "is about to make four.")
    expect(page.locator("#notice")).to_be_hidden()


def test_a_held_arrow_key_keeps_within_webkits_limit_on_changes_of_address(page):
    """WebKit throws at the 101st call of replaceState in 30 seconds."""
    game = lost_game("normal", SEED).notation
    page.goto(f"analysis/?pos={game}")
    expect_moves(page, game)
    page.evaluate("""() => {
      const replace = history.replaceState.bind(history);
      window.changes = [];
      history.replaceState = (...all) => (changes.push(Date.now()), replace(...all));
    }""")
    page.evaluate(
        """async (keys) => {
          for (const key of keys) {
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            await new Promise((resolve) => setTimeout(resolve));
          }
        }""",
        ["ArrowLeft", "ArrowRight"] * 149 + ["ArrowLeft"] * 2,
    )
    expect_moves(page, game[:-2])
    expect(page).to_have_url(re.compile(f"pos={game[:-2]}$"))
    changes = page.evaluate("changes")
    assert max(sum(0 <= at - start <= 30_000 for at in changes) for start in changes) < 100
