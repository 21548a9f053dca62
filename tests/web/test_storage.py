import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.games import won_game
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

FIRST_FORMAT = Path(__file__).parents[1] / "fixtures/browser-storage-1.json"
BLOCKED = """Object.defineProperty(window, "localStorage",
    { get() { throw new DOMException("blocked", "SecurityError"); } });"""
FULL = """Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError"); };"""

INSTALLED = """const match = matchMedia;
    window.matchMedia = (query) => match(query.replace("standalone", "browser"));"""


def store(page, records):
    page.goto("./")
    page.evaluate("(records) => Object.assign(localStorage, records) && null", records)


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
    records = json.loads(FIRST_FORMAT.read_text())
    store(page, {key: json.dumps(record) for key, record in records.items()})
    page.reload()
    expect(page.get_by_text("You have 10 points")).to_be_visible()
    open_game(page, "expert")
    expect_moves(page, "44")
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    open_game(page, "human")
    expect_moves(page, "445")
    expect_status(page, "Left’s turn (green)")
    expect(page.locator(".seat .detail")).to_have_text(["2 wins", "1 win"])


@pytest.mark.parametrize(("installed", "requests"), [(False, 0), (True, 1)])
def test_only_an_installed_game_asks_for_lasting_storage(page, installed, requests):
    """In a tab, Firefox would put its question over the board."""
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked;")
    if installed:
        page.add_init_script(INSTALLED)
    open_game(page, "easy")
    play_out(page, won_game("easy", SEED))
    assert page.evaluate("asked") == requests
