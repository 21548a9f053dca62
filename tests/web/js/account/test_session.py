"""Leaving a device, and finding accounts again once its storage is erased."""

import pytest
from playwright.sync_api import expect

from tests.support.games import result
from tests.support.profiles import (
    add_player,
    erase_storage,
    expect_playing,
    expect_points,
    leave_results,
    new_name,
    people,
    remove_me,
    server_points,
    submit,
    switch_to,
    tap,
)
from tests.support.screen import button, open_game
from tests.support.tour import CHECKS, layout_faults
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


def tiles(page):
    return page.get_by_role("dialog", name="Who’s playing?").locator("#profiles bdi")


def sign_up_and_win(page, name, level):
    submit(page, "#sign-up", name)
    leave_results(page, result(level))
    page.reload()
    eventually(lambda: server_points(page, name))


def test_remove_me_asks_who_is_playing_and_opens_nobody_elses_profile(page):
    add_player(page, "Ada")
    leave_results(page, result())
    add_player(page, "Bo")
    board = page.context.new_page()
    open_game(board, "easy")
    page.add_init_script(path=CHECKS)
    remove_me(page)
    assert layout_faults(page, [(320, 568), (568, 320)]) == []
    for tab in (page, board):
        expect(tiles(tab)).to_have_text(["Ada"])
        expect(tab.locator("#why-asking")).to_have_text("That player is removed from this device.")
        expect(tab.locator("#points")).to_have_text("Win points.")
    tap(button(page, "Ada"))
    for tab in (page, board):
        expect_playing(tab, "Ada")
        expect_points(tab, 10)
    assert [each["name"] for each in people(page)] == ["Ada"]


def test_once_the_only_player_is_removed_a_guest_can_play_and_is_not_asked_again(page):
    sign_up_and_win(page, new_name(), "easy")
    remove_me(page)
    expect(button(page, "Play as a guest")).to_be_visible()
    expect(tiles(page)).to_have_count(0)
    tap(button(page, "Play as a guest"))
    eventually(lambda: [each["name"] for each in page.context.cookies()] == ["fourinarow-device"])
    page.reload()
    expect(page.locator("#points")).to_have_text("Win points.")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [each["account"] for each in people(page)] == [None]


def test_a_device_whose_storage_was_erased_finds_its_account_again(page):
    name = new_name()
    sign_up_and_win(page, name, "easy")
    erase_storage(page)
    page.goto("./")
    expect_playing(page, name)
    expect_points(page, 10)
    expect(page.locator("#star-count")).to_have_text("2 stars")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert len(people(page)) == 1


def test_a_device_that_finds_several_accounts_again_asks_who_is_playing(page):
    one, two = new_name(), new_name()
    sign_up_and_win(page, one, "easy")
    add_player(page)
    sign_up_and_win(page, two, "normal")
    erase_storage(page)
    page.goto("./")
    expect(page.locator("#why-asking")).to_contain_text("their accounts are safe")
    assert sorted(tiles(page).all_inner_texts()) == sorted([one, two])
    tap(button(page, one))
    expect_playing(page, one)
    expect_points(page, 10)
    switch_to(page, two)
    expect_points(page, 30)
    expect(page.locator("#star-count")).to_have_text("2 stars")
    assert len(people(page)) == 2
