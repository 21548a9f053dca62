import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.api import PASSWORD, client_of, sign_up
from tests.support.games import result, won_game
from tests.support.profiles import (
    expect_playing,
    expect_points,
    expect_tally,
    fill_in,
    load_fixture,
    new_name,
    records,
    server_points,
    sign_out,
    store,
    submit,
    switch_to,
    tap,
)
from tests.support.screen import (
    SEED,
    button,
    expect_discs,
    expect_moves,
    expect_status,
    open_game,
    play_out,
    press,
    stored,
)

pytestmark = pytest.mark.slow

BLOCKED = """Object.defineProperty(window, "localStorage",
    { get() { throw new DOMException("blocked", "SecurityError"); } });"""
FULL = """Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError"); };"""

INSTALLED = """const match = matchMedia;
    window.matchMedia = (query) => match(query.replace("standalone", "browser"));"""


@pytest.mark.parametrize("fault", [BLOCKED, FULL], ids=["blocked", "full"])
def test_play_goes_on_when_nothing_can_be_stored(page, fault):
    page.add_init_script(fault)
    page.goto("./")
    page.get_by_role("link", name="Easy +10").click()
    expect(page.locator("#notice").get_by_role("alert")).to_contain_text("not saving")
    play_out(page, won_game("easy", SEED))
    expect(page.get_by_text("10 points", exact=True)).to_be_visible()


@pytest.mark.parametrize(
    "text", ["{not json", "null", '{"version":1,"data":{"moves":9}}', '{"version":2,"data":"new"}']
)
def test_an_unreadable_record_is_set_aside(page, text):
    names = ["two-players:current", "setting:opponent", f"game:easy:{SEED}", "result:easy:1"]
    page.goto("./")
    store(page, {f"fourinarow:{name}": text for name in names})
    for opponent, discs in (("human", 1), ("easy", 2)):
        open_game(page, opponent)
        press(page, "4")
        expect_discs(page, discs)
    assert list(stored(page).values()).count(text) == len(names)


def test_two_tabs_each_keep_their_finished_game(device):
    tabs = {1: device(fixed_seed=False)}
    tabs[2] = tabs[1].context.new_page()
    for seed, tab in tabs.items():
        tab.add_init_script(f"crypto.getRandomValues = (words) => words.fill({seed});")
        open_game(tab, "easy")
    for seed, tab in tabs.items():
        play_out(tab, won_game("easy", seed))
    tabs[1].goto("./")
    expect(tabs[1].get_by_text("You have 20 points")).to_be_visible()


def test_records_of_the_first_format_open_whole(page):
    load_fixture(page, "browser-storage-1.json")
    page.goto("account/")
    expect_tally(page, "Easy 1 0 0")
    page.goto("./")
    expect(page.get_by_text("You have 10 points")).to_be_visible()
    open_game(page, "expert")
    expect_moves(page, "44")
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    open_game(page, "human")
    expect_moves(page, "445")
    expect_status(page, "Left’s turn (green)")
    expect(page.locator(".seat .detail")).to_have_text(["2 wins", "1 win"])


def load_signed_in_format(page, early, second, since=None):
    """The fixture under names that are free, with its games played after the accounts were made."""
    when = (since or datetime.now(UTC)).isoformat()

    def change(text):
        text = text.replace("Early", early).replace("Second", second)
        return re.sub(r"2026-12-25T[^Z]+Z", when, text)

    load_fixture(page, "browser-storage-1-signed-in.json", change)


@pytest.mark.parametrize("cookie", ["live", "expired"])
def test_a_signed_in_players_records_of_the_first_format_open_whole(page, server, cookie):
    early, second = new_name(), new_name()
    page.request.post("api/v1/accounts", data={"name": early, "password": PASSWORD})
    assert page.request.post("api/v1/results", data=result(seed=1)).ok
    with client_of(server) as client:
        sign_up(client, second)
    if cookie == "expired":
        page.context.clear_cookies()
    # This server never had the fixture's room, and would say that it has expired.
    page.route("**/api/v1/seats", lambda route: route.abort())
    load_signed_in_format(page, early, second)

    page.goto("account/")
    if cookie == "expired":
        expect(page.locator("#expired")).to_be_visible()
        expect_points(page, 40)
        submit(page, "#sign-in", early)
    expect(page.locator("#outbox")).to_have_text("Another player has 1 game waiting to be sent.")
    assert server_points(page, early) == 40
    expect_points(page, 40)
    expect(page.locator("#games li")).to_have_count(2)
    expect(page.locator("#declined li")).to_have_count(1)
    assert list(records(page, "seat")) == ["ABCDEFGH"]
    open_game(page, "expert")
    expect_moves(page, "44")
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")

    page.goto("account/")
    sign_out(page)
    expect_tally(page, "Easy 1 0 0")
    expect_tally(page, "Normal 0 0 1")
    submit(page, "#sign-in", second)
    tap(button(page, "That was me"))
    expect(page.locator("#outbox")).to_be_hidden()
    assert server_points(page, second) == 20


def test_a_new_account_gets_nothing_from_a_namesake_of_the_first_format(page):
    name = new_name()
    load_signed_in_format(page, name, new_name())
    submit(page, "#sign-up", name, was_me=False)
    expect(page.locator("#offered li")).to_have_count(1)
    expect(page.locator("#games li")).to_have_count(0)
    assert server_points(page, name) == 0
    open_game(page, "expert")
    expect_moves(page, "")


def test_a_game_of_the_first_format_that_is_older_than_its_account_must_be_claimed(page):
    name = new_name()
    page.request.post("api/v1/accounts", data={"name": name, "password": PASSWORD})
    load_signed_in_format(page, name, new_name(), since=datetime(2020, 1, 1, tzinfo=UTC))
    page.goto("account/")
    expect(page.locator("#offered li")).to_contain_text(["+30"])
    assert server_points(page, name) == 0


def test_a_guest_of_the_first_format_keeps_their_history_on_signing_up(page):
    load_fixture(page, "browser-storage-1.json")
    submit(page, "#sign-up", new_name(), was_me=True)
    expect(page.locator("#games li")).to_have_count(1)
    expect(page.locator("#offered li")).to_have_count(1)


def test_records_of_the_second_format_open_whole(page):
    load_fixture(page, "browser-storage-2.json")
    page.goto("./")
    expect_playing(page, "Younger")
    expect_points(page, 30)
    expect(page.locator("#star-count")).to_have_text("★ 2")
    open_game(page, "human")
    expect_moves(page, "45")
    switch_to(page, "Elder")
    expect_points(page, 10)
    open_game(page, "easy")
    expect_discs(page, 2)
    page.goto("account/")
    expect(page.locator("#expired")).to_be_visible()
    expect_tally(page, "Easy 1 0 0")
    expect_tally(page, "Normal 0 0 0")


def test_a_sign_in_that_cannot_be_stored_says_so(page):
    page.add_init_script(FULL)
    page.goto("account/")
    fill_in(page, "#sign-up", new_name())
    expect(page.locator("#done")).to_contain_text("cannot keep you signed in")


@pytest.mark.parametrize(("installed", "requests"), [(False, 0), (True, 1)])
def test_only_an_installed_game_asks_for_lasting_storage(page, installed, requests):
    """In a tab, Firefox would put its question over the board."""
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked;")
    if installed:
        page.add_init_script(INSTALLED)
    open_game(page, "easy")
    play_out(page, won_game("easy", SEED))
    assert page.evaluate("asked") == requests
