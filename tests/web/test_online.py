import re

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible, assert_fits_every_screen
from tests.support.api import PASSWORD
from tests.support.screen import (
    button,
    column,
    expect_advice,
    expect_moves,
    expect_status,
    invite,
    play_online,
    press,
)
from tools.local_server import LocalServer


def test_two_players_and_a_watcher_play_a_game_and_a_rematch(device):
    host, guest, watcher = (device(fixed_seed=False) for _ in range(3))
    host.request.post("api/v1/accounts", data={"name": "<i>host", "password": PASSWORD})
    link = invite(host, guest)
    expect(guest.get_by_text("<i>host has invited you")).to_be_visible()
    expect(host.get_by_text("works only on this computer")).to_be_visible()
    watcher.goto("online/")
    watcher.get_by_label("Have a code?").fill(host.locator("#code").inner_text().lower())
    button(watcher, "Join").click()
    expect(button(watcher, "Accept")).to_be_visible()
    assert_accessible(host)
    assert_accessible(guest)
    button(guest, "Accept").click()

    expect(host).to_have_title(re.compile("^Your turn"))
    expect(host.get_by_role("status")).to_be_focused()
    expect_status(watcher, "<i>host’s turn")
    column(watcher, 7).click()
    column(guest, 7).click()
    play_online(host, guest, "1212121")
    expect_status(host, "You win!")
    expect_moves(watcher, "1212121")
    expect(guest.get_by_role("log")).to_contain_text("<i>host played column 1, row 4.")
    expect(guest.get_by_role("link", name="Review")).to_have_attribute(
        "href", re.compile("1212121")
    )
    assert_accessible(guest)
    assert_fits_every_screen(guest)

    button(host, "Rematch").click()
    expect(guest.get_by_text("wants a rematch")).to_be_visible()
    button(guest, "Rematch").click()
    play_online(guest, host, "44")
    expect(host.locator(".seat .detail")).to_have_text(["1 win", "0 wins · connected"])
    button(guest, "Nice move!").click()
    expect_advice(watcher, "Guest: 👍 Nice move!")

    second_tab = host.context.new_page()
    second_tab.goto(link)
    button(second_tab, "Resign").click()
    button(second_tab, "Give up").click()
    expect_status(host, "You resigned. Your friend wins.")


@pytest.mark.slow
def test_a_game_survives_going_offline_a_reload_and_a_killed_server(device):
    with LocalServer() as server:
        host, guest, watcher = (device(server.url, fixed_seed=False) for _ in range(3))
        link = invite(host, guest)
        button(guest, "Accept").click()
        play_online(host, guest, "4")
        watcher.goto(link)
        expect_moves(guest, "4")

        guest.context.set_offline(True)
        expect(host.locator("#seat-1")).to_contain_text("away")
        press(guest, "5")
        expect_moves(guest, "45")
        expect_status(guest, "Your move is safe")
        expect_moves(host, "4")
        guest.context.set_offline(False)
        expect_moves(host, "45")

        guest.reload()
        play_online(host, guest, "4545", since=2)
        expect_moves(host, "4545")
        server.kill()
        expect_status(host, "reconnecting")
        press(host, "4")
        server.start()
        play_online(host, guest, "4545454", since=5)
        expect_status(watcher, "Host wins.")


def test_a_mistyped_link_says_so_and_offers_a_new_game(device):
    page = device(fixed_seed=False)
    page.goto("online/?room=NOSUCH22")
    expect(page.get_by_text("may be mistyped, or it has expired")).to_be_visible()
    button(page, "Invite a friend").click()
    expect(page.get_by_text("Waiting for your friend")).to_be_visible()
    expect(page.get_by_label("Invitation link")).to_have_value(re.compile("room="))


@pytest.mark.parametrize(
    ("address", "label"), [("online/", "Have a code?"), ("tournament/", "Its code")]
)
def test_a_mistyped_code_stays_in_its_box_to_be_mended(page, address, label):
    page.goto(address)
    page.get_by_label(label).fill("nosu-ch22")
    page.keyboard.press("Enter")
    expect(page.get_by_text("may be mistyped")).to_be_visible()
    expect(page.get_by_label(label)).to_have_value("nosu-ch22")


@pytest.mark.parametrize(
    ("address", "name"), [("online/", "Invite a friend"), ("tournament/", "Make the tournament")]
)
def test_a_button_shows_that_it_is_waiting_for_the_server(page, address, name):
    spinner = "(button) => getComputedStyle(button, '::after').animationName"
    page.emulate_media(reduced_motion="no-preference")
    page.goto(address)
    page.route("**/api/v1/*", lambda _: None)
    assert button(page, name).evaluate(spinner) == "none"
    button(page, name).click()
    assert button(page, name).evaluate(spinner) == "spin"


def test_a_search_that_cannot_reach_the_server_does_not_say_that_nobody_is_there(device):
    with LocalServer() as server:
        page = device(server.url)
        page.clock.install()
        page.goto("online/")
        page.route("**/api/v1/pairing", lambda route: route.abort())
        button(page, "Find an opponent").click()
        expect(page.locator("#searching-title")).to_have_text("Trying again…")
        page.clock.fast_forward(16_000)
        expect(page.get_by_role("link", name="Play a computer")).to_be_visible()
        expect(page.get_by_text("Nobody else is here yet.")).to_be_hidden()
        page.unroute("**/api/v1/pairing")
        expect(page.get_by_text("Nobody else is here yet.")).to_be_visible()
        expect(page.locator("#searching-title")).to_have_text("Looking for someone to play…")


def test_a_waiting_invitation_says_when_there_is_no_connection(page):
    page.goto("online/")
    button(page, "Invite a friend").click()
    expect(page.get_by_text("Waiting for your friend")).to_be_visible()
    page.context.set_offline(True)
    expect(page.locator("#lobby-message")).to_have_text("No connection, reconnecting…")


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


def test_a_refusal_is_shown_in_the_pages_own_words_for_its_code(page):
    def reword(route):
        answer = route.fetch()
        route.fulfill(response=answer, json=answer.json() | {"detail": "The server’s words."})

    page.route("**/api/v1/rooms/NOSUCH22", reword)
    page.goto("online/?room=NOSUCH22")
    expect(page.get_by_text("may be mistyped, or it has expired")).to_be_visible()
    expect(page.get_by_text("The server’s words.")).to_have_count(0)
