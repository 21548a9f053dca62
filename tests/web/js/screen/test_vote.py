import secrets

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.api import sign_up
from tests.support.classes import make_class


@pytest.mark.slow
def test_two_vote_on_one_tablet_though_a_request_is_lost(server, page):
    with httpx.Client(base_url=f"{server.url}/api/v1") as teacher:
        the_class = make_class(sign_up(teacher, f"Teacher {secrets.token_hex(3)}"))
        route = f"/classes/{the_class['code']}/vote"
        vote = teacher.put(route, json={"moves": "4455"}).json()
        page.goto("class/" + the_class["pupils"][0]["card"].partition("/class/")[2])
        columns, status = page.locator("#vote .columns button"), page.locator("#vote-status")

        page.route("**/account/class/vote/*", lambda request: request.abort(), times=1)
        columns.nth(2).click()
        expect(status).to_contain_text("has not arrived")
        expect(status).to_contain_text("You voted")
        page.click("#vote-close")
        page.click("#vote-open")
        page.click("#vote-partner")
        columns.nth(5).click()
        expect(status).to_contain_text("You voted")

        assert teacher.post(f"{route}/{vote['id']}/reveal").json()["tally"] == [0, 0, 1, 0, 0, 1, 0]
        expect(page.locator("#vote, #vote-open")).to_have_count(0, timeout=15_000)  # after a poll
