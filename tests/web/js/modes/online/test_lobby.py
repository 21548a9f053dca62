import re

import pytest
from playwright.sync_api import expect

from tests.support.digits import typings
from tests.support.rooms import new_room
from tests.support.screen import button


def test_a_mistyped_link_says_so_and_offers_a_new_game(device):
    page = device(fixed_seed=False)
    page.goto("online/?room=NOSUCH22")
    expect(page.get_by_text("may be mistyped, or it has expired")).to_be_visible()
    button(page, "Invite a friend").click()
    expect(page.get_by_text("Waiting for your friend")).to_be_visible()
    expect(page.get_by_label("Invitation link")).to_have_value(re.compile("room="))


def test_a_mistyped_code_stays_in_its_box_to_be_mended(page):
    label = "Have a code?"
    page.goto("./")
    page.get_by_text("Join a class").click()
    page.get_by_label(label).fill("nosu-ch22")
    page.keyboard.press("Enter")
    expect(page.get_by_text("may be mistyped")).to_be_visible()
    expect(page.get_by_label(label)).to_have_value("nosu-ch22")


@pytest.mark.slow
def test_a_code_is_joined_in_any_digits(page, server):
    while (code := new_room(server, accept=False)[0]).isalpha():
        pass
    for typed in typings(code):
        page.goto("online/")
        page.get_by_label("Have a code?").fill(typed)
        button(page, "Join").click()
        expect(button(page, "Accept")).to_be_visible()


@pytest.mark.parametrize(
    ("address", "name"), [("online/", "Invite a friend"), ("tournament/", "Make the tournament")]
)
@pytest.mark.slow
def test_a_button_shows_that_it_is_waiting_for_the_server(page, address, name):
    spinner = "(button) => getComputedStyle(button, '::after').animationName"
    page.emulate_media(reduced_motion="no-preference")
    page.goto(address)
    page.route("**/api/v1/*", lambda _: None)
    assert button(page, name).evaluate(spinner) == "none"
    button(page, name).click()
    assert button(page, name).evaluate(spinner) == "spin"


def test_a_search_that_cannot_reach_the_server_does_not_say_that_nobody_is_there(page):
    page.clock.install()
    page.goto("online/")
    page.route("**/api/v1/pairing", lambda route: route.abort())
    page.locator("#find").click()
    expect(page.locator("#searching-title")).to_have_text("Trying again…")
    page.clock.fast_forward(16_000)
    expect(page.get_by_role("link", name="Play a computer")).to_be_visible()
    expect(page.get_by_text("Nobody else is here yet.")).to_be_hidden()
    page.route("**/api/v1/pairing", lambda route: route.fulfill(json={"room": None}))
    page.clock.run_for(2_000)
    expect(page.get_by_text("Nobody else is here yet.")).to_be_visible()
    expect(page.locator("#searching-title")).to_have_text("Looking for someone to play…")


def test_the_flag_in_an_invitation_is_never_broken_and_a_lost_connection_is_told(page):
    page.goto("online/")
    button(page, "Invite a friend").click()
    flag = page.locator("#caveat kbd")
    expect(flag).to_have_text("--host 0.0.0.0")
    page.locator("#caveat").evaluate("(box) => { box.style.width = '3em'; }")
    assert flag.evaluate("(flag) => flag.getClientRects().length") == 1
    expect(page.get_by_text("Waiting for your friend")).to_be_visible()
    page.context.set_offline(True)
    expect(page.locator("#lobby-message")).to_have_text("No connection, reconnecting…")


@pytest.mark.slow
def test_the_error_of_an_invitation_goes_once_trying_again_has_worked(device):
    page = device(fixed_seed=False)
    for again in ("Invite a friend", "Retry"):
        page.route("**/api/v1/rooms", lambda route: route.abort(), times=1)
        page.goto("online/")
        button(page, "Invite a friend").press("Enter")
        expect(page.locator("#notice").get_by_role("alert")).to_contain_text("cannot be reached")
        button(page, again).click()
        expect(page.get_by_text("Waiting for your friend")).to_be_visible()
        expect(page.locator("#notice")).to_be_hidden()


def test_the_lobby_says_when_there_is_no_connection(page):
    page.goto("online/")
    expect(button(page, "Invite a friend")).to_be_visible()
    page.context.set_offline(True)
    expect(page.locator("#lobby-message")).to_contain_text("You have no connection.")
    page.locator("#find").click()
    button(page, "Stop looking").click()
    expect(page.locator("#lobby-message")).to_contain_text("You have no connection.")
    page.context.set_offline(False)
    expect(page.locator("#lobby-message")).to_be_empty()
