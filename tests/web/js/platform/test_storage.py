from playwright.sync_api import expect

from tests.support.games import won_game
from tests.support.profiles import (
    expect_playing,
    expect_points,
    expect_tally,
    load_fixture,
    switch_to,
)
from tests.support.screen import SEED, expect_discs, expect_moves, open_game, play_out

BLOCKED = """Object.defineProperty(window, "localStorage",
    { get() { throw new DOMException("blocked", "SecurityError"); } });"""


def test_play_goes_on_when_nothing_can_be_stored(page):
    page.add_init_script(BLOCKED)
    page.goto("./")
    page.get_by_role("link", name="Easy +10").click()
    expect(page.locator("#notice").get_by_role("alert")).to_contain_text("not saving")
    play_out(page, won_game("easy", SEED))
    expect(page.get_by_text("10 points", exact=True)).to_be_visible()


def test_records_of_the_second_format_open_whole(page):
    load_fixture(page, "browser-storage-2.json")
    page.goto("./")
    expect_playing(page, "Younger")
    expect_points(page, 30)
    expect(page.locator("#star-count")).to_have_text("★ 2")
    open_game(page, "human")
    expect_moves(page, "45")
    switch_to(page, "Elder")
    expect_points(page, 10)
    open_game(page, "easy")
    expect_discs(page, 2)
    page.goto("account/")
    expect(page.locator("#expired")).to_be_visible()
    expect_tally(page, "Easy 1 0 0")
    expect_tally(page, "Normal 0 0 0")
