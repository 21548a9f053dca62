import pytest
from playwright.sync_api import expect

from tests.support.screen import expect_discs, open_game, press


@pytest.mark.slow
def test_confetti_takes_no_tap_moves_nothing_and_clears_itself(device):
    page = device(reduced_motion="no-preference")
    open_game(page, "guests")
    place = page.locator("four-board").bounding_box()
    press(page, "1212121")
    expect(page.locator(".confetti")).to_be_attached()
    assert page.evaluate("document.elementFromPoint(200, 200).closest('.confetti')") is None
    assert page.locator("four-board").bounding_box() == place
    expect(page.locator(".confetti")).to_have_count(0)


def test_there_is_no_confetti_under_reduced_motion(page):
    open_game(page, "guests")
    press(page, "1212121")
    expect_discs(page, 7)
    expect(page.locator("#review")).to_be_visible()
    assert page.locator(".confetti").count() == 0
