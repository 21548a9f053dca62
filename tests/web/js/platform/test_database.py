"""A browser that will not store anything, or has no room left."""

import pytest
from playwright.sync_api import expect

from tests.support.games import result, won_game
from tests.support.profiles import (
    add_player,
    expect_playing,
    expect_points,
    finish,
    leave_nearly_won,
    leave_results,
    open_chooser,
    people,
    records,
    tap,
)
from tests.support.screen import BLOCK_STORAGE, SEED, button, expect_status, open_game, play_out
from tools.chromium import launch_on_disk


@pytest.fixture
def tablet(playwright, server, tmp_path):
    """Ada's and Bo's, with Bo playing. It stores on disk, as the quota is of that."""
    options = {"base_url": f"{server.url}/", "service_workers": "block", "reduced_motion": "reduce"}
    with launch_on_disk(playwright, tmp_path, **options) as context:
        page = context.pages[0]
        add_player(page, "Ada")
        leave_results(page, result("normal"))
        add_player(page, "Bo")
        yield page


def fill_up(page):
    """Returns what makes room again."""
    tools, origin = page.context.new_cdp_session(page), {"origin": page.evaluate("origin")}
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    return lambda: tools.send("Storage.overrideQuotaForOrigin", origin)


def test_play_goes_on_when_nothing_can_be_stored(device):
    page = device()
    page.add_init_script(BLOCK_STORAGE)
    page.goto("./")
    page.get_by_role("link", name="Easy +10").click()
    expect(page.locator("#notice").get_by_role("alert")).to_contain_text("not saving")
    play_out(page, won_game("easy", SEED))
    expect_status(page, "You win! +10 points")


@pytest.mark.slow
def test_a_game_that_is_won_on_a_full_device_is_stored_once_there_is_room(tablet):
    leave_nearly_won(tablet, "easy", SEED)
    open_game(tablet, "easy")
    make_room = fill_up(tablet)
    finish(tablet, "easy", SEED)
    expect_status(tablet, "You win!")
    expect(tablet.locator("#notice")).to_contain_text("not saving")
    assert [game["result"] for game in records(tablet, "game").values()] == [None]
    make_room()
    tap(button(tablet, "Retry"))
    expect(tablet.get_by_text("10 points", exact=True)).to_be_visible()
    tablet.goto("./")
    expect_playing(tablet, "Bo")
    expect_points(tablet, 10)
    expect(tablet.locator("#continue")).to_be_hidden()


@pytest.mark.slow
def test_a_full_device_adds_no_player_and_switches_nobody(tablet):
    make_room = fill_up(tablet)
    tablet.reload()
    tap(open_chooser(tablet).get_by_role("button", name="Add a player"))
    tap(button(tablet, "Done"))
    expect(tablet.locator("#notice")).to_contain_text("nothing has changed")
    tablet.reload()
    expect_playing(tablet, "Bo")
    make_room()
    add_player(tablet, "Cy")
    expect_playing(tablet, "Cy")
    ada, *others = people(tablet)
    assert [each["name"] for each in others] == ["Bo", "Cy"]
    assert len(records(tablet, "game", ada["id"])) == 1
