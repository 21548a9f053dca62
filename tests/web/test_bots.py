import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.joining import joined
from tests.support.screen import column, expect_status, invite


@pytest.mark.slow
def test_its_author_plays_a_bot_and_everyone_sees_what_it_is(device):
    author, watcher = device(fixed_seed=False), device(fixed_seed=False)
    with joined(invite(author, watcher), "random") as bot:
        expect_status(author, "Your turn")
        column(author, 4).click()
        bot.until("random played column")
        for page in (author, watcher):
            expect(page.locator(".seat .bot:visible")).to_have_count(1)
            expect(page.locator(".seat", has_text="random").locator(".bot")).to_be_visible()
        assert_accessible(author)
        bot.press_ctrl_c()
    expect_status(author, "random resigned. You win!")


@pytest.mark.slow
def test_the_standings_tag_bots_and_nobody_else(device):
    page = device()
    plan = {"secret": "b" * 22, "name": "Bots", "format": "arena"}
    code = page.request.post("api/v1/tournaments", data=plan).json()["code"]
    for name in ("Ann", "mybot"):
        entry = {"secret": name * 8, "nickname": name, "bot": name == "mybot"}
        assert page.request.post(f"api/v1/tournaments/{code}/players", data=entry).ok
    page.goto(f"tournament/?code={code}&view=screen")
    expect(page.locator("#rows li")).to_have_text(["Ann", "mybot bot"])
