from pathlib import Path

from playwright.sync_api import expect

from fourinarow.engine.book import BOOK_FILE
from tests.support.games import lost_game
from tests.support.screen import (
    SEED,
    button,
    column,
    expect_discs,
    expect_moves,
    expect_status,
    open_game,
    play_out,
    wait_until_kept_offline,
)
from tools.local_server import LocalServer


def test_the_book_comes_only_when_needed_and_perfect_then_plays_offline(device):
    with LocalServer() as server:
        page = device(server.url, service_workers="allow")
        open_game(page, "expert", "second")
        wait_until_kept_offline(page)
        assert not page.evaluate("caches.has('fourinarow-book')")
        open_game(page, "perfect", "second")
        expect_moves(page, "4")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    play_out(page, lost_game("perfect", SEED, "second"), "second")
    expect_status(page, "The computer wins")
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.includes('result'))") == []


def test_a_cut_off_book_is_not_used_and_can_be_fetched_again(page):
    cut_off = Path(BOOK_FILE).read_bytes()[:100_000]
    page.context.route("**/book-*.bin", lambda route: route.fulfill(body=cut_off))
    open_game(page, "perfect", "second")
    expect(page.get_by_role("alert")).to_contain_text("arrived damaged")
    expect_moves(page, "")
    page.context.unroute("**/book-*.bin")
    button(page, "Retry").click()
    expect_moves(page, "4")
    assert page.locator("progress").evaluate("(bar) => bar.value") == 1
    column(page, 1).click()
    expect_discs(page, 3)
    button(page, "Undo").click()
    expect_moves(page, "4")
