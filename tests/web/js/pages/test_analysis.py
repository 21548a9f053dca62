import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.games import lost_game
from tests.support.profiles import records
from tests.support.screen import (
    SEED,
    button,
    column,
    expect_advice,
    expect_discs,
    expect_moves,
    expect_status,
    moves_on,
    press,
)

PASTE = """(box, texts) => texts.map((text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  return [document.querySelector("four-board").dataset.moves, advice.textContent];
})"""


def paste(page, *texts):
    """The board's moves, and what is said, after each text."""
    expect(column(page, 1)).to_be_visible()
    return page.get_by_label("Moves or a link").evaluate(PASTE, list(texts))


def test_analysis_scores_each_column_and_walks_the_game(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("analysis/?pos=4455")
    expect(page.get_by_role("button", name="Column 3, empty. Wins in 2 moves.")).to_be_visible()
    expect(page.locator("#scores .best")).to_have_text(["+2", "+2"])
    assert_accessible(page)
    column(page, 3).click()
    expect_status(page, "Amber to move. Red wins in 1 move.")
    button(page, "Go to the start").click()
    expect(page.locator("#scores span").nth(2)).to_have_text("0")
    button(page, "Forward one move").click()
    button(page, "Copy link").click()
    assert page.evaluate("navigator.clipboard.readText()").endswith("/?pos=4455&try=44553&at=1")
    button(page, "All moves").click()
    button(page, "Copy moves").click()
    expect(page.get_by_text("The moves are copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "44553"

    page.goto("analysis/?pos=4444444")
    expect(page.locator("#notice")).to_contain_text("Move 7: column 4 is full.")


@pytest.mark.slow
def test_the_game_is_kept_through_a_variation_a_reload_and_back(page):
    page.goto("analysis/")
    paste(page, "4453361")
    button(page, "Go to the start").click()
    press(page, "4411")
    expect_advice(page, "trying other moves")
    page.reload()
    expect_moves(page, "4411")
    page.goto("learn/")
    page.go_back()
    expect_moves(page, "4411")
    button(page, "Back to the game").click()
    expect_moves(page, "44")
    button(page, "Go to the end").click()
    expect_moves(page, "4453361")
    press(page, "7")
    button(page, "Back to the game").click()
    expect_moves(page, "4453361")
    button(page, "All moves").click()
    assert_accessible(page)
    page.get_by_role("button", name="Your try from move 3").click()
    expect_moves(page, "4411")


def test_the_colours_and_players_go_back_to_the_review(page):
    query = "pos=4455326&colours=green-orange&game=0123456789abcdef&side=first&opponent=owl"
    page.goto(f"analysis/?{query}&at=3")
    expect_moves(page, "445")
    expect_status(page, "Orange to move.")
    button(page, "Forward one move").click()
    page.reload()
    expect_moves(page, "4455")
    href = page.get_by_role("link", name="Review").get_attribute("href")
    assert dict(parse_qsl(urlsplit(href).query)) == dict(parse_qsl(query))


def test_a_pasted_link_brings_its_colours_and_plain_moves_do_not_keep_them(page):
    page.goto("analysis/")
    paste(page, "https://games.example/review/?pos=445&colours=green-orange&side=first")
    expect_status(page, "Orange to move.")
    paste(page, "443")
    expect_status(page, "Amber to move.")


def test_a_pasted_link_keeps_its_variation_and_a_doubtful_paste_changes_nothing(page):
    page.goto("analysis/")
    paste(page, "https://games.example/analysis/?pos=4455&try=44117&at=4")
    expect_moves(page, "4411")
    expect(page).to_have_url(re.compile(r"\?pos=4455&try=44117&at=4$"))
    assert paste(page, "d1 d2 5 3", "") == [
        ["4411", "Is “5” more moves? Join it to the others, or take it out."],
        ["4411", "There are no moves in that."],
    ]
    button(page, "Back to the game").click()
    expect_moves(page, "44")


@pytest.mark.slow
def test_playing_from_here_is_practice_that_can_be_resumed_and_earns_nothing(page):
    page.goto("analysis/?pos=4455326&at=4")
    button(page, "Play from here").click()
    assert_accessible(page)
    page.get_by_role("link", name="Expert").click()
    expect_moves(page, "4455")
    expect(button(page, "Undo")).to_be_disabled()
    press(page, "3")
    expect_discs(page, 6)
    button(page, "Undo").click()
    press(page, ["Control+z"])
    expect_moves(page, "4455")
    press(page, "3")
    expect_discs(page, 6)
    game = moves_on(page)

    page.goto("play/?opponent=expert&side=first")
    expect(column(page, 1)).to_be_visible()
    expect_moves(page, "")
    page.goto("./")
    page.get_by_role("link", name="Expert · practice").click()
    expect_moves(page, game)
    press(page, "6" if game[-1] == "2" else "2")
    expect(page.get_by_role("status")).to_have_text("You win!")
    assert [game["start"] for game in records(page, "game").values()] == ["4455"]
    button(page, "Play again").click()
    expect_moves(page, "4455")

    page.goto("me/")
    expect(page.locator("#games li")).to_have_text([re.compile("^Beat [^+]*Practice")])
    expect(page.locator("#tally")).not_to_contain_text("Won")


@pytest.mark.slow
def test_practice_does_not_change_who_is_suggested(page):
    def suggested():
        page.goto("pond/")
        return page.locator(".stop[aria-current]").get_attribute("data-opponent")

    before = suggested()
    for moves in ("121212", "131313", "141414"):
        page.goto(f"play/?opponent=owl&side=first&from={moves}")
        expect_moves(page, moves)
        press(page, "1")
        expect_status(page, "You win!")
    assert suggested() == before


def test_practice_from_a_finished_game_is_explained(page):
    page.goto("play/?opponent=owl&side=first&from=1212121")
    expect(page.locator("#notice")).to_contain_text("cannot be played on")
    expect_moves(page, "")


@pytest.mark.slow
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
    expect(page).to_have_url(re.compile(f"pos={game}&at={len(game) - 2}$"))
    changes = page.evaluate("changes")
    assert max(sum(0 <= at - start <= 30_000 for at in changes) for start in changes) < 100


def test_a_game_that_is_entered_before_the_scripts_arrive_is_loaded(page):
    page.route("**/kernel.wasm", lambda route: None)  # held until the route is removed
    with page.expect_request("**/kernel.wasm"):
        page.goto("analysis/", wait_until="commit")
    box = page.get_by_label("Moves or a link")
    box.fill("4453")
    box.press("Enter")
    page.unroute("**/kernel.wasm")
    expect_moves(page, "4453")
