import re

import pytest
from playwright.sync_api import expect

from tests.support.screen import (
    button,
    column,
    drop_discs,
    expect_discs,
    expect_moves,
    expect_status,
    invite,
    open_game,
    play_online,
    press,
)


def test_each_way_to_play_is_two_taps_from_a_disc_with_no_scrolling(device):
    page = device(viewport={"width": 360, "height": 640})
    for name in ("Play", "Normal +30", "Two players"):
        page.goto("./")
        link = page.get_by_role("main").get_by_role("link", name=name, exact=True)
        expect(link).to_be_in_viewport(ratio=1)
        link.click()
        column(page, 4).click()
        expect_moves(page, re.compile("^4"))


@pytest.mark.slow
def test_every_kind_of_game_can_be_continued_and_then_reviewed(device):
    page, friend = device(fixed_seed=False), device(fixed_seed=False)
    invite(page, friend)
    button(friend, "Accept").click()
    play_online(page, friend, "121212")
    expect_status(page, "Your turn")
    open_game(page, "guests")
    drop_discs(page, "343434")
    open_game(page, "duckling")
    press(page, "4")
    expect_discs(page, 2)

    page.goto("./")
    expect(page.locator("#latest-games a")).to_contain_text(["Your friend", "Duckling"])
    page.get_by_text("More unfinished games").click()
    expect(page.locator("#older-games a")).to_contain_text(["Two players"])
    page.get_by_role("link", name="Continue Your friend · your turn").click()
    play_online(page, friend, "1212121", since=6)
    expect_status(friend, "wins")
    expect_status(page, "You win")
    page.goto("./")
    page.get_by_role("link", name="Continue Two players").click()
    expect_moves(page, "343434")
    drop_discs(page, "3")
    page.goto("./")
    expect(page.locator("#continue a")).to_have_count(1)

    page.goto("account/")
    expect(page.locator("#games li")).to_contain_text(["Red beat Amber", "Beat a friend"])
    page.get_by_role("link", name="Review").last.click()
    expect(page).to_have_url(re.compile("review/.*pos=1212121"))
