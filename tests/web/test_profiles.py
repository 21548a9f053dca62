"""Children who share a tablet."""

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.api import PASSWORD
from tests.support.profiles import (
    account_id,
    add_player,
    delete_account,
    expect_playing,
    expect_points,
    expect_tally,
    fill_in,
    finish,
    leave_nearly_won,
    new_name,
    open_chooser,
    records,
    server_points,
    sign_out,
    submit,
    switch_to,
    tap,
    win,
)
from tests.support.screen import (
    button,
    expect_discs,
    expect_moves,
    expect_status,
    invite,
    open_game,
    press,
    stored,
    wait_until_kept_offline,
)

pytestmark = pytest.mark.slow


def expect_all_sent(page):
    page.goto("account/")
    expect(page.locator("#points")).not_to_be_empty()
    expect(page.locator("#outbox")).to_be_hidden()


def test_every_point_reaches_the_one_who_played(device):
    page, elder, younger = device(service_workers="allow"), new_name(), new_name()
    submit(page, "#sign-up", elder)
    wait_until_kept_offline(page)
    leave_nearly_won(page, "expert", 1)
    sign_out(page)
    submit(page, "#sign-up", younger)
    open_game(page, "expert")
    expect(page.locator("#whose")).to_contain_text(younger)
    expect_moves(page, "")

    page.context.set_offline(True)
    win(page, "easy", 2)
    switch_to(page, elder)
    tap(page.get_by_role("link", name="Continue"))
    finish(page, "expert", 1)
    expect(page.locator("#whose")).to_contain_text(elder)
    page.context.set_offline(False)
    submit(page, "#sign-in", elder)
    expect_all_sent(page)
    assert [server_points(page, name) for name in (elder, younger)] == [100, 10]

    page.context.clear_cookies(name=f"4r{account_id(page, elder)}")
    page.reload()
    expect(page.locator("#expired")).to_be_visible()
    expect_playing(page, elder)
    win(page, "normal", 3)
    expect(page.get_by_role("link", name="Sign in again")).to_be_visible()
    switch_to(page, younger)
    win(page, "easy", 4)
    expect(page.get_by_text("Recorded.")).to_be_visible()
    assert server_points(page, younger) == 20

    delete_account(page)
    expect(page.locator("#done")).to_contain_text("account is deleted")
    expect_points(page, 0)
    assert younger not in str(stored(page))
    submit(page, "#sign-in", elder)
    expect_all_sent(page)
    assert server_points(page, elder) == 130
    expect_tally(page, "Easy 0 0 0")


def test_a_lone_player_meets_no_form_and_a_second_has_their_own_things(page):
    open_game(page, "easy")
    expect(page.locator("#whose")).to_be_empty()
    press(page, "4")
    expect_discs(page, 2)
    tap(button(page, "Mute"))
    add_player(page, "<b>Two")
    expect(page.locator("#continue")).to_be_hidden()
    open_chooser(page)
    assert_accessible(page)
    open_game(page, "easy")
    expect(page.locator("#whose")).to_contain_text("<b>Two")
    expect_discs(page, 0)
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "false")


def test_a_child_who_signs_in_does_not_get_a_guests_unfinished_game(page):
    page.goto("./")
    leave_nearly_won(page, "expert", 1)
    submit(page, "#sign-up", new_name(), was_me=False)
    open_game(page, "expert")
    expect_moves(page, "")
    page.goto("account/")
    sign_out(page)
    open_game(page, "expert")
    finish(page, "expert", 1)


def test_a_child_with_only_a_picture_is_not_the_next_guest(page):
    name = new_name()
    submit(page, "#sign-up", name)
    add_player(page)
    win(page, "easy", 1)
    leave_nearly_won(page, "normal", 2)
    switch_to(page, name)
    page.goto("account/")
    expect(button(page, "Sign out")).to_be_visible()
    expect(page.locator("#offer")).to_be_hidden()
    sign_out(page)
    expect_points(page, 0)
    open_game(page, "normal")
    expect_moves(page, "")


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
    expect(tab.locator("#continue")).to_be_hidden()
    switch_to(tab, "One")
    expect(button(host, "Resign")).to_be_visible()


@pytest.mark.parametrize("is_playing", [True, False])
def test_a_deleted_account_leaves_other_devices_and_gives_a_namesake_nothing(device, is_playing):
    phone, tablet, name = device(), device(), new_name()
    submit(phone, "#sign-up", name)
    submit(tablet, "#sign-in", name)
    if is_playing:
        tablet.route("**/api/**", lambda route: route.abort())
        win(tablet, "easy", 1)
        expect(tablet.get_by_text("waiting to be sent")).to_be_visible()
    else:
        sign_out(tablet)
        tablet.wait_for_load_state("networkidle")
    delete_account(phone)
    expect(phone.locator("#done")).to_contain_text("account is deleted")
    submit(phone, "#sign-up", name)

    tablet.unroute("**/api/**")
    tablet.clock.set_fixed_time(tablet.evaluate("Date.now()") / 1000 + 601)
    tablet.goto("account/")
    tablet.wait_for_function("(name) => !JSON.stringify(localStorage).includes(name)", arg=name)
    expect(tablet.locator("#points")).to_have_text("0 points on this device")
    submit(tablet, "#sign-in", name)
    expect(tablet.locator("#offer")).to_be_hidden()
    expect(tablet.locator("#games li")).to_have_count(0)
    assert server_points(tablet, name) == 0


def test_a_typed_password_does_not_wait_for_the_next_child(page):
    page.clock.install()
    page.goto("account/")
    box = page.locator("#sign-in").get_by_label("Password")
    fill_in(page, "#sign-in", new_name())
    expect(page.locator("#sign-in [role=alert]")).to_contain_text("wrong")
    expect(box).to_be_empty()
    box.fill(PASSWORD)
    page.clock.fast_forward(61_000)
    expect(box).to_be_empty()
    box.fill(PASSWORD)
    open_chooser(page)
    expect(box).to_be_empty()


def test_removing_a_player_asks_first_and_leaves_the_others(page):
    page.goto("./")
    win(page, "easy", 1)
    add_player(page, "Two")
    win(page, "normal", 2)
    page.goto("account/")
    expect_points(page, 30)
    tap(button(page, "Remove me from this device"))
    expect(page.get_by_role("dialog")).to_contain_text("will be lost")
    tap(button(page, "Remove"))
    expect(page.locator("#done")).to_contain_text("removed from this device")
    expect_points(page, 10)
    assert records(page, "of") == {}
    assert list(records(page, "result")) == ["easy:1"]
