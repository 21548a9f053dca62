"""Children who share a tablet."""

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.profiles import add_player, open_chooser, switch_to, tap
from tests.support.screen import (
    button,
    expect_discs,
    expect_moves,
    expect_status,
    invite,
    open_game,
    press,
)


@pytest.mark.slow
def test_a_lone_player_meets_no_form_and_a_second_has_their_own_things(page):
    page.goto("puzzles/")
    expect(button(page, "Hint")).to_be_visible()
    expect(page.locator("#whose")).to_be_empty()
    open_game(page, "easy")
    press(page, "4")
    expect_discs(page, 2)
    tap(button(page, "Mute"))
    add_player(page, "<b>Two")
    expect(page.locator("#play-word")).to_have_text("Play")
    open_chooser(page)
    assert_accessible(page)
    page.goto("puzzles/")
    expect(page.locator("#whose img")).to_have_accessible_name("<b>Two")
    open_game(page, "easy")
    expect(page.locator("#seat-0")).to_contain_text("<b>Two")
    expect_discs(page, 0)
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "false")
    switch_to(page, "Fox")
    tap(page.get_by_role("link", name="Continue"))
    expect_discs(page, 2)


@pytest.mark.slow
def test_other_tabs_follow_a_switch_and_cannot_resign_the_last_childs_game(device):
    host, friend = device(fixed_seed=False), device(fixed_seed=False)
    add_player(host, "One")
    invite(host, friend)
    tap(button(friend, "Accept"))
    expect_status(host, "Your turn")
    press(host, "4")
    expect_moves(friend, "4")
    expect(button(host, "Resign")).to_be_visible()

    tab = host.context.new_page()
    with host.expect_event("load"):
        add_player(tab, "Two")
    expect_moves(host, "4")
    expect(button(host, "Resign")).to_have_count(0)
    expect(tab.locator("#play-word")).to_have_text("Play")
    switch_to(tab, "One")
    expect(button(host, "Resign")).to_be_visible()
