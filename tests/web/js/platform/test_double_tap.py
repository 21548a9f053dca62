"""A double tap does one thing, and fast play that is meant still works.

Each test of a double tap ends with a later tap on the same spot, which shows what it was spared.
"""

import time

import pytest
from playwright.sync_api import expect

from tests.support.profiles import records
from tests.support.screen import (
    button,
    column,
    expect_discs,
    expect_moves,
    expect_status,
    invite,
    open_game,
    play_online,
    press,
)

AT_ONCE, LATER = 0.15, 1


class Finger:
    """Real touches, each stamped with its time so that a busy machine cannot slow them."""

    def __init__(self, page):
        self.screen = page.context.new_cdp_session(page)
        self.now = time.time() + 600  # later than any page of the test was opened

    def tap(self, locator, after=LATER):
        expect(locator).to_be_enabled()
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        self.spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.tap_again(after)

    def tap_again(self, after):
        self.now += after
        for kind, points in (("touchStart", [self.spot]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": self.now}
            self.screen.send("Input.dispatchTouchEvent", touch)


@pytest.fixture
def page(device):
    phone = {"has_touch": True, "viewport": {"width": 390, "height": 720}}
    return device(fixed_seed=False, double_taps=True, **phone)


@pytest.fixture
def finger(page):
    return Finger(page)


def test_a_double_tap_in_two_players_plays_one_side_but_quick_play_counts(page, finger):
    open_game(page, "guests")
    finger.tap(column(page, 4))
    finger.tap_again(AT_ONCE)
    press(page, "1")
    expect_moves(page, "41")
    finger.tap_again(LATER)
    expect_moves(page, "414")
    for number in "5656":
        finger.tap(column(page, number), after=AT_ONCE)
    press(page, ["5", "5", "Enter"])
    expect_moves(page, "4145656555")


def test_a_double_tap_on_home_drops_no_disc_in_the_new_game(page, finger):
    page.goto("./")
    page.locator("#computer summary").press("Enter")
    finger.tap(page.get_by_role("link", name="Normal +30"))
    expect_status(page, "Your turn")
    finger.tap_again(AT_ONCE)
    assert records(page, "game") == {}
    finger.tap_again(LATER)
    expect_discs(page, 2)


@pytest.mark.slow
def test_a_double_tap_on_rematch_does_not_offer_to_give_up(device, page, finger):
    host = device(fixed_seed=False)
    invite(host, page)
    button(page, "Accept").press("Enter")
    play_online(host, page, "1212121")
    button(host, "Rematch").click()
    expect(page.get_by_text("wants a rematch")).to_be_visible()
    finger.tap(button(page, "Rematch"))
    expect(button(page, "Resign")).to_be_visible()
    finger.tap_again(AT_ONCE)
    expect(page.get_by_role("dialog")).to_have_count(0)
    finger.tap_again(LATER)
    expect(page.get_by_role("dialog", name="Give up this game?")).to_be_visible()


@pytest.mark.slow
def test_a_double_tap_on_try_again_does_not_press_the_next_button(page, finger):
    page.goto("review/?pos=1212121")
    expect(page.locator("#graph")).to_have_attribute("aria-busy", "false")
    finger.tap(button(page, "Try again"))
    expect_status(page, "Find a better move")
    finger.tap_again(AT_ONCE)
    expect_status(page, "Find a better move")
    finger.tap_again(LATER)
    expect_status(page, "Look at these discs")


def test_quick_taps_on_forward_all_count(page, finger):
    page.goto("analysis/?pos=445566")
    finger.tap(button(page, "Go to the start"))
    for _ in range(4):
        finger.tap(button(page, "Forward one move"), after=AT_ONCE)
    expect_moves(page, "4455")
