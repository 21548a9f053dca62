import re

import pytest
from playwright.sync_api import expect

from tests.support.grid import cases
from tests.support.screen import (
    button,
    column,
    expect_moves,
    expect_status,
    open_game,
    press,
)


def centre(locator):
    box = locator.bounding_box()
    return pytest.approx((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), abs=1)


@pytest.mark.slow
def test_every_recorded_game_ends_on_screen_as_recorded(page):
    open_game(page, "human")
    for case in cases("rules"):
        press(page, case["moves"])
        expect_moves(page, case["moves"])
        expect_status(page, {"draw": "draw", "unfinished": "turn"}.get(case["result"], "wins"))
        expect(page.locator(".ring.winning")).to_have_count(len(case["winning_cells"]))
        expect(page.locator(".ring.last")).to_have_count(1)
        page.locator("#again").press("Enter")
        if case["result"] == "unfinished" and case["moves"]:
            button(page, "Start again").press("Enter")
        expect_moves(page, "")


def test_the_ghost_shows_where_the_disc_will_land(page):
    open_game(page, "human")
    press(page, "33")
    column(page, 3).hover()
    ghost = centre(page.locator(".ghost:visible"))
    column(page, 3).click(position={"x": 5, "y": 5})
    assert centre(page.locator(".discs .disc").last).expected == ghost


def test_a_full_column_drops_nothing_and_says_so_until_the_next_disc(page):
    open_game(page, "human")
    press(page, "444444")
    expect(column(page, 4)).to_have_accessible_name(re.compile("^Column 4, full"))
    column(page, 4).click()
    expect_status(page, "Column 4 is full.")
    expect(column(page, 4)).to_have_class("full")
    expect(page.locator(".ghost:visible")).to_have_count(0)
    press(page, "1")
    expect_moves(page, "4444441")
    assert "Player 2’s turn" in page.get_by_role("status").inner_text()


def test_the_cue_of_a_full_column_answers_a_key_and_goes_by_itself(page):
    open_game(page, "human")
    press(page, "4444444")
    expect_status(page, "Column 4 is full.")
    expect_status(page, "Player 1’s turn")
    expect(page.locator(".columns .full")).to_have_count(0)


def test_no_ghost_sticks_after_a_touch(device):
    page = device(has_touch=True)
    open_game(page, "human")
    press(page, "2")
    expect(page.locator(".ghost:visible")).to_have_count(1)
    column(page, 2).tap()
    expect_moves(page, "22")
    expect(page.locator(".ghost:visible")).to_have_count(0)


def test_fast_taps_leave_every_disc_drawn_in_its_cell(device):
    page = device(reduced_motion="no-preference")
    open_game(page, "human")
    page.evaluate(
        """() => [..."44445555"].forEach((n) =>
            document.querySelectorAll(".columns button")[n - 1].click())"""
    )
    page.evaluate("Promise.all(document.getAnimations().map((each) => each.finished))")
    places = {centre(disc).expected for disc in page.locator(".discs .disc").all()}
    assert len(places) == 8
    assert len({y for _, y in places}) == 4


def test_arrows_enter_space_and_undo_work_from_the_keyboard(page):
    open_game(page, "human")
    press(page, ["ArrowRight", "Enter", "ArrowRight", "Space", "ArrowLeft", "ArrowLeft", "Enter"])
    expect_moves(page, "453")
    press(page, ["0", "8", "Control+z"])
    expect_moves(page, "45")


def test_a_screen_reader_hears_both_sides_and_can_read_a_column(page):
    open_game(page, "normal")
    press(page, "1")
    expect(page.get_by_role("log")).to_contain_text("You played column 1, row 1.")
    expect(page.get_by_role("log")).to_contain_text("Computer played column")
    assert column(page, 1).get_attribute("aria-label") == "Column 1, from the bottom: red."


def test_mute_silences_the_game_and_is_remembered(page):
    page.add_init_script("window.notes = 0; OscillatorNode.prototype.start = () => notes++;")
    page.add_init_script("OscillatorNode.prototype.stop = () => {};")
    open_game(page, "human")
    column(page, 1).click()
    assert page.evaluate("notes") == 1
    button(page, "Mute").click()
    page.reload()
    column(page, 1).click()
    expect_moves(page, "11")
    assert page.evaluate("notes") == 0


def test_the_side_panel_of_a_laptop_lists_the_moves(device):
    page = device(viewport={"width": 1366, "height": 768})
    open_game(page, "human")
    press(page, "453")
    panel = page.get_by_role("list", name="All moves")
    moves = panel.get_by_role("listitem")
    expect(moves.locator("b")).to_have_text(["4", "5", "3"])
    expect(moves.nth(1)).to_contain_text("Move 2: Player 2, column 5.")
    expect(moves.last).to_be_in_viewport(ratio=0.99)
    board = page.locator("four-board").bounding_box()
    assert panel.bounding_box()["x"] >= board["x"] + board["width"]
    button(page, "Undo").click()
    expect(moves).to_have_count(2)
