import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.api import PASSWORD, client_of, sign_in
from tests.support.commands import fourinarow
from tests.support.games import result
from tests.support.profiles import fill_in, tap
from tests.support.screen import button
from tests.support.tour import CHECKS, layout_faults
from tools.local_server import LocalServer

pytestmark = pytest.mark.slow


def test_a_teacher_joins_by_code_and_looks_after_a_class_on_a_phone(device, tmp_path):
    def check():
        assert layout_faults(page, [(320, 568), (390, 720)]) == []
        assert_accessible(page)

    def confirm(name, outcome, within="#tools"):
        tap(button(page.locator(within), name))
        tap(page.locator("dialog [value=yes]"))
        expect(page.locator("#done")).to_contain_text(outcome)

    def follow(name):
        with page.expect_event("load"):
            tap(page.get_by_role("link", name=name, exact=True))

    database = tmp_path / "four.db"
    with LocalServer(database=database, sign_up="code", join_code="pond") as server:
        pupil, page = client_of(server), device(server.url)
        pupil.post("/accounts", json={"name": "<b>Rude", "password": PASSWORD, "join_code": "pond"})
        pupil.post("/results", json=result())
        pupil.post("/tournaments", json={"secret": "s" * 22, "name": "Cup", "format": "arena"})
        page.add_init_script(path=CHECKS)
        page.goto("moderation/")
        expect(page.locator("#state")).to_have_text("You are not signed in.")
        page.goto("account/")
        page.get_by_label("Join code").fill("POND")
        fill_in(page, "#sign-up", "Teacher")
        expect(page.locator("#done")).to_contain_text("you are signed in")
        expect(page.locator("#moderate")).to_be_hidden()
        fourinarow("admin", "promote", "Teacher", "--database", database).check_returncode()
        page.reload()
        follow("Moderation")

        page.get_by_label("Find a player").fill("rud")
        expect(page.locator("#entries b")).to_have_text(["<b>Rude"])
        check()
        follow("Open")
        tap(button(page, "Rename"))
        for name, said, words in (("Teacher", "[open] .bad", "taken"), ("Ada", "#done", "renamed")):
            page.locator("#rename-dialog input").fill(name)
            page.keyboard.press("Enter")
            expect(page.locator(said)).to_contain_text(words)
        confirm("New password", "shown only once")
        password = page.locator("#done code").inner_text()
        check()
        confirm("Remove", "A game by", within="#entries")
        confirm("Suspend", "was suspended")
        assert sign_in(pupil, "Ada", password).json()["code"] == "account_suspended"
        tap(button(page, "Let back in"))
        expect(page.locator("#done")).to_contain_text("let back in")
        tap(button(page, "Remove"))
        tap(button(page, "Cancel"))
        assert sign_in(pupil, "Ada", password).json()["points"] == 0
        confirm("Remove", "was removed")
        expect(page.locator("#entries b")).to_have_text(["Teacher"])

        follow("Tournaments")
        confirm("End", "was ended")
        follow("Log")
        expect(page.locator("#entries li")).to_have_count(8)
        check()
