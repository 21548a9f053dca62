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
    with_modules,
)
from tests.support.screen import BLOCK_STORAGE, SEED, button, expect_status, open_game, play_out
from tests.support.waiting import eventually

QUOTA = 2_000_000
WRITE_BALLAST = """const ballast = Uint8Array.from({ length: given }, () => 256 * Math.random());
  return changing((tx) => tx.device.put(ballast, "ballast")).then(() => true, () => false);"""


class Quota:
    def __init__(self, page, origin):
        self.page, self.origin = page, origin
        self.tools = page.context.new_cdp_session(page)
        self.allow(QUOTA)

    def allow(self, size):
        self.tools.send(
            "Storage.overrideQuotaForOrigin", {"origin": self.origin, "quotaSize": size}
        )

    def use_up(self):
        """Chromium looks at the quota again only for a write that is over what it last saw."""
        self.allow(1)
        assert not with_modules(self.page, WRITE_BALLAST, QUOTA)


@pytest.fixture
def quota(page, server):
    """Of a tablet that is Ada's and Bo's, with Bo playing."""
    quota = Quota(page, server.url)
    add_player(page, "Ada")
    leave_results(page, result("normal"))
    add_player(page, "Bo")
    return quota


def test_play_goes_on_when_nothing_can_be_stored(page):
    page.add_init_script(BLOCK_STORAGE)
    page.goto("./")
    page.locator("#computer summary").click()
    page.get_by_role("link", name="Easy +10").click()
    expect(page.locator("#notice").get_by_role("alert")).to_contain_text("not saving")
    play_out(page, won_game("easy", SEED))
    expect_status(page, "You win! +10 points")


@pytest.mark.slow
def test_a_game_that_is_won_on_a_full_device_is_stored_once_there_is_room(page, quota):
    leave_nearly_won(page, "easy", SEED)
    open_game(page, "easy")
    quota.use_up()
    finish(page, "easy", SEED)
    expect_status(page, "You win!")
    expect(page.locator("#notice")).to_contain_text("not saving")
    assert [game["result"] for game in records(page, "game").values()] == [None]
    quota.allow(100 * QUOTA)
    tap(button(page, "Retry"))
    eventually(lambda: all(game["result"] for game in records(page, "game").values()))
    page.goto("./")
    expect_playing(page, "Bo")
    expect_points(page, 10)
    expect(page.locator("#play-word")).to_have_text("Play")


@pytest.mark.slow
def test_a_full_device_adds_no_player_and_switches_nobody(page, quota):
    quota.use_up()
    page.reload()
    tap(open_chooser(page).get_by_role("button", name="Add a player"))
    tap(button(page, "Done"))
    expect(page.locator("#notice")).to_contain_text("nothing has changed")
    page.reload()
    expect_playing(page, "Bo")
    quota.allow(100 * QUOTA)
    add_player(page, "Cy")
    expect_playing(page, "Cy")
    ada, *others = people(page)
    assert [each["name"] for each in others] == ["Bo", "Cy"]
    assert len(records(page, "game", ada["id"])) == 1
