import re

import pytest
from playwright.sync_api import expect

from tests.support.profiles import tap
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


def test_a_phones_first_screen_names_every_way_in_and_has_one_filled_button(device):
    page = device(viewport={"width": 360, "height": 640})
    page.goto("./")
    for words in (
        *(
            "Easy, Medium or Hard",
            "Easy, Normal or Expert, for 10, 30 or 100 points. Pick your colour",
        ),
        *("Two players", "Play online", "Join a class", "How to play", "Sign in"),
    ):
        expect(page.get_by_text(words).first).to_be_in_viewport(ratio=1)
    expect(page.locator(".primary:visible")).to_have_text(["Play Tadpole"])
    tap(page.locator("#play"))
    column(page, 4).click()
    expect_moves(page, re.compile("^4"))


def test_the_founding_games_are_two_taps_away_and_a_colour_starts_nothing(page):
    page.goto("./")
    tap(page.locator("#hop summary"))
    tap(page.get_by_role("link", name="Hard"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Hop · Hard")
    page.goto("./")
    tap(page.locator("#computer summary"))
    page.get_by_label("Amber").check()
    tap(page.get_by_role("link", name="Normal +30"))
    expect(page).to_have_url(re.compile("opponent=normal&side=second"))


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
    expect(page.locator("#latest-games a")).to_contain_text(["Tadpole", "Duckling"])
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
    expect(page.get_by_role("link", name="Continue")).to_have_count(1)

    page.goto("me/")
    expect(page.locator("#games li")).to_contain_text(["Red beat Amber", "Beat a friend"])
    page.get_by_role("link", name="Review").last.click()
    expect(page).to_have_url(re.compile("review/.*pos=1212121"))
