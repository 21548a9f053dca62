"""The progress file in a real browser. file.test.js has the rest."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.profiles import FIXTURES, expect_playing, expect_points
from tests.support.screen import button

SAVED = (FIXTURES / "progress-2.json").read_text().replace("Younger", "Zoë 蛙")


def choose(page, content):
    expect(page.locator("#who .face")).to_be_visible()
    with page.expect_file_chooser() as chooser:
        button(page, "Restore from a file").click()
    chooser.value.set_files({"name": "saved.json", "mimeType": "", "buffer": content})


@pytest.mark.parametrize("encoding", [pytest.param("utf-8-sig", marks=pytest.mark.slow), "utf-16"])
def test_a_file_that_windows_has_rewritten_restores_whole(page, encoding):
    page.route("**/v1/seats", lambda route: route.abort())  # or the room would have expired
    page.goto("account/")
    choose(page, SAVED.replace("\n", "\r\n").encode(encoding))
    expect_playing(page, "Zoë 蛙")
    expect_points(page, 30)
    with page.expect_download() as download:
        button(page, "Save to a file").click()
    assert json.loads(download.value.path().read_bytes()) == json.loads(SAVED)

    choose(page, (FIXTURES / "account-data-2.json").read_bytes())
    expect(button(page, "Cancel")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#keeping [role=alert]")).to_have_text("Nothing was changed.")
