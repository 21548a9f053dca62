from playwright.sync_api import expect

from tests.support.screen import button, column, expect_discs, expect_moves, open_game


def test_perfect_says_when_it_cannot_move_and_carries_on_after_a_retry(page):
    page.context.route("**/book.bin", lambda route: route.abort())
    open_game(page, "perfect", "second")
    expect(button(page, "Retry")).to_be_visible()
    expect(page.locator("body")).not_to_contain_text("book")
    expect_moves(page, "")
    page.context.unroute("**/book.bin")
    button(page, "Retry").click()
    expect_moves(page, "4")
    expect(button(page, "Retry")).to_be_hidden()
    column(page, 1).click()
    expect_discs(page, 3)
    button(page, "Undo").click()
    expect_moves(page, "4")
