import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.screen import (
    button,
    column,
    drop_discs,
    expect_moves,
    expect_status,
    open_game,
    press,
)


def centre(locator):
    box = locator.bounding_box()
    return pytest.approx((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), abs=1)


def test_the_ghost_shows_where_the_disc_will_land(page):
    open_game(page, "guests")
    drop_discs(page, "33")
    column(page, 3).hover()
    ghost = centre(page.locator(".ghost:visible"))
    column(page, 3).click(position={"x": 5, "y": 5})
    expect_moves(page, "333")
    assert centre(page.locator(".discs .disc").last).expected == ghost


def test_a_full_column_drops_nothing_and_says_so_for_a_moment_or_until_the_next_disc(page):
    open_game(page, "guests")
    page.clock.pause_at(time.time() + 60)
    drop_discs(page, "444444")
    press(page, "4")
    expect(column(page, 4)).to_have_accessible_name(re.compile("^Column 4, full"))
    expect_status(page, "Column 4 is full.")
    page.clock.run_for(1500)
    expect_status(page, "Player 1’s turn")
    expect(page.locator(".columns .full")).to_have_count(0)

    column(page, 4).click()
    expect_status(page, "Column 4 is full.")
    expect(column(page, 4)).to_have_class("full")
    expect(page.locator(".ghost:visible")).to_have_count(0)
    press(page, "1")
    expect_moves(page, "4444441")
    expect_status(page, "Player 2’s turn")


def test_no_ghost_sticks_after_a_touch(device):
    page = device(has_touch=True)
    open_game(page, "guests")
    press(page, "2")
    expect(page.locator(".ghost:visible")).to_have_count(1)
    column(page, 2).tap()
    expect_moves(page, "22")
    expect(page.locator(".ghost:visible")).to_have_count(0)


def test_fast_taps_leave_every_disc_drawn_in_its_cell(device):
    page = device(reduced_motion="no-preference")
    open_game(page, "guests")
    page.evaluate(
        """() => [..."44445555"].forEach((n) =>
            document.querySelectorAll(".columns button")[n - 1].click())"""
    )
    expect_moves(page, "44445555")
    page.evaluate("Promise.all(document.getAnimations().map((each) => each.finished))")
    places = {centre(disc).expected for disc in page.locator(".discs .disc").all()}
    assert len(places) == 8
    assert len({y for _, y in places}) == 4


def test_reduced_motion_stills_the_discs(device):
    for preference, moves in (("reduce", False), ("no-preference", True)):
        page = device(reduced_motion=preference)
        open_game(page, "guests")
        drop_discs(page, "4")
        name = page.locator(".discs .disc").evaluate("(d) => getComputedStyle(d).animationName")
        assert (name != "none") is moves


def test_arrows_enter_space_and_undo_work_from_the_keyboard(page):
    open_game(page, "guests")
    press(page, ["ArrowRight", "Enter", "ArrowRight", "Space", "ArrowLeft", "ArrowLeft", "Enter"])
    expect_moves(page, "453")
    press(page, ["0", "8", "Control+z"])
    expect_moves(page, "45")


def test_the_number_keys_and_undo_work_in_any_layout(page):
    open_game(page, "guests")
    for key, moves in (
        ({"key": "'", "code": "Digit4"}, "4"),
        ({"key": "4", "code": "Digit4", "shiftKey": True}, "44"),
        ({"key": "٣", "code": "Digit3"}, "443"),
        ({"key": "५", "code": "Numpad5"}, "4435"),
        ({"key": "۷", "code": ""}, "44357"),
        ({"key": "$", "code": "Digit4", "shiftKey": True}, "44357"),
        ({"key": "_", "code": "Digit8"}, "44357"),
        ({"key": "End", "code": "Numpad1"}, "44357"),
        ({"key": "ئ", "code": "KeyZ", "ctrlKey": True}, "4435"),
    ):
        page.locator("body").dispatch_event("keydown", key)
        expect_moves(page, moves)


def test_the_side_panel_of_a_laptop_lists_the_moves(device):
    page = device(viewport={"width": 1366, "height": 768})
    open_game(page, "guests")
    press(page, "453")
    panel = page.get_by_role("list", name="All moves")
    moves = panel.get_by_role("listitem")
    expect(moves.locator("b")).to_have_text(["Column 4", "Column 5", "Column 3"])
    expect(moves.nth(1)).to_contain_text("Move 2: Player 2, column 5.")
    expect(moves.last).to_be_in_viewport(ratio=0.99)
    board = page.locator("four-board").bounding_box()
    assert panel.bounding_box()["x"] >= board["x"] + board["width"]
    button(page, "Undo").click()
    expect(moves).to_have_count(2)
