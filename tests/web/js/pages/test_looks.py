from playwright.sync_api import expect

from tests.support.profiles import leave
from tests.support.screen import open_game


def test_an_earned_look_is_chosen_and_worn_and_a_locked_one_says_what_it_needs(page):
    leave(page, {f"star:{level}:win": True for level in ("easy", "normal", "tadpole", "owl")})
    page.goto("me/")
    expect(page.get_by_role("radio", name="Meadow 6 more stars")).to_be_disabled()
    page.get_by_role("radio", name="Wood").check()
    expect(page.locator("#looks")).to_have_attribute("data-board", "wood")
    open_game(page, "tadpole")
    expect(page.locator("four-board")).to_have_css("--rack", "#80502a")
