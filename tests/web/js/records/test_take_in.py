import pytest
from playwright.sync_api import expect

from tests.support.profiles import (
    expect_playing,
    expect_points,
    expect_wins,
    load_fixture,
    switch_to,
)
from tests.support.screen import expect_discs, expect_moves, open_game


@pytest.mark.slow
def test_records_of_the_second_format_open_whole(page):
    load_fixture(page, "browser-storage-2.json")
    page.goto("./")
    expect_playing(page, "Younger")
    expect_points(page, 30)
    expect(page.locator("#star-count")).to_have_text("2 stars")
    open_game(page, "human")
    expect_moves(page, "45")
    switch_to(page, "Elder")
    expect_points(page, 10)
    open_game(page, "easy")
    expect_discs(page, 2)
    page.goto("account/")
    expect(page.locator("#expired")).to_be_visible()
    expect_wins(page, easy=1, normal=0)
