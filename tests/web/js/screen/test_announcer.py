import pytest
from playwright.sync_api import expect

from tests.support.screen import column, drop_discs, expect_heard, open_game, press


def test_a_screen_reader_hears_both_sides_and_can_read_a_column(page):
    open_game(page, "normal")
    press(page, "1")
    expect_heard(page, "You played column 1, row 1.", "Computer played column")
    assert column(page, 1).get_attribute("aria-label") == "Column 1, from the bottom: red."


@pytest.mark.slow
def test_every_mode_announces_its_moves(page):
    open_game(page, "guests")
    drop_discs(page, "44")
    press(page, ["Control+z"])
    expect_heard(page, "Player 2 played column 4, row 2.", "taken back")
    for address, keys, *lines in (
        ("lesson/?name=centre", "4", "You played column 4, row 1."),
        (
            "review/?pos=1212121",
            ["Home", "ArrowRight"],
            "The board is empty.",
            "Red played column 1",
        ),
        ("analysis/?pos=445", "5", "Amber played column 5, row 2."),
    ):
        page.goto(address)
        expect(column(page, 1)).to_be_visible()
        press(page, keys)
        expect_heard(page, *lines)
