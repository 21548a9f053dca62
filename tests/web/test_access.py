import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible, assert_fits_every_screen
from tests.support.screen import button, drop_discs, open_game


@pytest.mark.slow
def test_axe_finds_a_fault_that_is_only_in_the_dark(page):
    page.goto("privacy/")
    page.locator("h1").evaluate("(heading) => { heading.style.color = 'black'; }")
    with pytest.raises(AssertionError, match="dark"):
        assert_accessible(page)


@pytest.mark.slow
@pytest.mark.parametrize("opponent", ["expert", "hop-medium", "guests"])
def test_the_board_and_its_controls_fit_with_no_scrolling(page, opponent):
    open_game(page, opponent)
    if opponent == "guests":
        button(page, "Players").click()
        button(page, "Add a player").click()
        page.get_by_label("Name, if you like").fill("W" * 20)
        button(page, "Done").click()
        expect(page.locator("#seat-1 .name")).to_have_text("W" * 20)
        drop_discs(page, "1212121")
    assert_fits_every_screen(page)


@pytest.mark.slow
def test_analysis_fits_with_no_scrolling(page):
    page.goto("analysis/?pos=4453")
    expect(page.locator("#scores .best").first).to_be_visible()
    assert_fits_every_screen(page)
