import re

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.api import PASSWORD, client_of, sign_in, sign_up, unlock
from tests.support.commands import fourinarow
from tests.support.games import result
from tests.support.profiles import (
    expect_points,
    fill_in,
    leave_results,
    open_sign_up,
    people,
    submit,
    tap,
)
from tests.support.screen import button
from tests.support.tour import CHECKS, layout_faults
from tests.support.waiting import eventually
from tools.local_server import LocalServer


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """A server, with a moderator's client as its `teacher`."""
    database = tmp_path_factory.mktemp("school") / "four.db"
    with LocalServer(database=database, site_name="Pondside Primary School") as server:
        server.teacher = sign_up(client_of(server), "Teacher")
        fourinarow("admin", "promote", "Teacher", "--database", database).check_returncode()
        unlock(server.teacher)
        yield server


def id_of(school, name):
    return school.teacher.get("/moderation/players", params={"name": name}).json()["entries"][0][
        "id"
    ]


def give_password(page, password=PASSWORD):
    page.locator("#unlock").get_by_label("Password").fill(password)
    page.keyboard.press("Enter")


@pytest.mark.slow
def test_a_teacher_joins_by_code_and_looks_after_a_class_on_a_phone(device, tmp_path):
    def check():
        assert layout_faults(page, [(320, 568), (390, 720)]) == []
        assert_accessible(page)

    def confirm(name, outcome):
        expect(page.locator("#working")).to_be_empty()
        tap(button(page, name))
        tap(page.locator("dialog [value=yes]"))
        expect(page.locator("#done")).to_contain_text(outcome)
        expect(page.locator("#working")).to_be_empty()

    def follow(name):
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
        open_sign_up(page)
        page.get_by_label("Join code").fill("POND")
        fill_in(page, "#sign-up", "Teacher")
        expect(page.locator("#done")).to_contain_text("you are signed in")
        expect(page.locator("#moderate")).to_be_hidden()
        fourinarow("admin", "promote", "Teacher", "--database", database).check_returncode()
        page.reload()
        follow("Moderation")
        expect(page.locator("#unlock")).to_be_visible()
        check()
        give_password(page)

        page.get_by_label("Find a player").fill("rud")
        expect(page.locator("#entries b")).to_have_text(["<b>Rude"])
        check()
        follow("Open")
        tap(button(page, "Rename"))
        for name, said, words in (("Teacher", "[open] .bad", "taken"), ("Ada", "#done", "renamed")):
            expect(page.locator("#working")).to_be_empty()
            page.locator("#rename-dialog input").fill(name)
            page.keyboard.press("Enter")
            expect(page.locator(said)).to_contain_text(words)
        confirm("New password", "shown only once")
        password = page.locator("#done code").inner_text()
        check()
        tap(button(page, "Remove game"))
        expect(page.locator("dialog[open] h2")).to_contain_text(re.compile("Ada.* against .*Easy"))
        tap(button(page, "Cancel"))
        confirm("Remove game", "A game by")
        expect(page.locator("#list")).to_have_text("Ranked games This player has no ranked games.")
        confirm("Suspend", "was suspended")
        assert sign_in(pupil, "Ada", password).json()["code"] == "account_suspended"
        tap(button(page, "Let back in"))
        expect(page.locator("#done")).to_contain_text("let back in")
        expect(page.locator("#working")).to_be_empty()
        tap(button(page, "Remove player"))
        tap(button(page, "Cancel"))
        assert sign_in(pupil, "Ada", password).json()["points"] == 0
        confirm("Remove player", "was removed")
        expect(page.locator("#entries b")).to_have_text(["Teacher"])

        follow("Tournaments")
        confirm("End", "was ended")
        confirm("Delete", "was deleted")
        expect(page.locator("#empty")).to_have_text("There are no tournaments.")

        follow("Site rules")
        expect(page.get_by_label("Join code")).to_have_value("pond")
        page.get_by_label("Join code").fill("")
        page.get_by_label("Words that no new name").fill("toad")
        tap(button(page, "Save"))
        expect(page.locator("#rules [role=alert]")).to_contain_text("Type a join code")
        expect(page.locator("#working")).to_be_empty()
        page.get_by_label("Join code").fill("reeds")
        tap(button(page, "Save"))
        expect(page.locator("#done")).to_have_text("The rules are saved.")
        expect(page.locator("#working")).to_be_empty()
        check()
        toad = {"name": "Toad", "password": PASSWORD, "join_code": "reeds"}
        assert pupil.post("/accounts", json=toad).json()["code"] == "name_refused"
        follow("Log")
        expect(page.locator("#entries li")).to_have_count(10)
        check()


@pytest.mark.slow
def test_the_page_keeps_nothing_for_whoever_has_the_device_next(device, school):
    def unlock_page():
        expect(page.locator("#unlock")).to_be_visible()
        expect(page.locator("#working")).to_be_empty()
        give_password(page)
        expect(page.locator("#player")).to_be_visible()
        expect(page.locator("#working")).to_be_empty()

    sign_up(client_of(school), "Forgetful")
    page = device(school.url)
    page.clock.install()
    submit(page, "#sign-in", "Teacher")
    page.goto(f"moderation/?player={id_of(school, 'Forgetful')}")
    give_password(page, "a pupil's guess")
    expect(page.locator("#unlock [role=alert]")).to_have_text("The password is wrong.")
    page.locator("#unlock input").fill(PASSWORD)
    page.clock.fast_forward("03:01")
    expect(page.locator("#unlock input")).to_have_value("")

    unlock_page()
    tap(button(page, "New password"))
    tap(page.locator("dialog [value=yes]"))
    expect(page.locator("#done code")).to_be_visible()
    expect(page.locator("#working")).to_be_empty()
    page.clock.fast_forward("03:01")
    unlock_page()
    expect(page.locator("#done")).to_be_empty()
    tap(button(page, "Lock"))
    unlock_page()
    page.reload()
    expect(page.locator("#unlock")).to_be_visible()
    expect(page.locator("#player-name")).to_be_empty()


@pytest.mark.slow
def test_a_slow_action_says_that_it_is_working_and_is_sent_once(device, school):
    sign_up(client_of(school), "Slow")
    page, held = device(school.url), []
    submit(page, "#sign-in", "Teacher")
    page.goto(f"moderation/?player={id_of(school, 'Slow')}")
    give_password(page)
    expect(page.locator("#player")).to_be_visible()
    page.route("**/password", lambda route: held.append(route))
    tap(button(page, "New password"))
    tap(page.locator("dialog [value=yes]"))
    expect(page.locator("#working")).to_have_text("Working…")
    for name in ("New password", "Rename", "Suspend", "Remove player"):
        expect(button(page, name)).to_be_disabled()
        tap(button(page, name))
    expect(page.locator("dialog[open]")).to_have_count(0)
    (request,) = held
    request.continue_()
    expect(page.locator("#done")).to_contain_text("shown only once")
    expect(button(page, "Suspend")).to_be_enabled()


@pytest.mark.slow
def test_a_pupil_sees_what_a_moderator_did(device, school):
    page, teacher = device(school.url), school.teacher
    submit(page, "#sign-up", "Rude")
    leave_results(page, result())
    page.goto("me/")
    expect(page.locator("#games")).to_contain_text("+10")
    expect(page.locator("#outbox")).to_be_hidden()
    route = f"/moderation/players/{id_of(school, 'Rude')}"
    teacher.delete(f"{route}/results/{teacher.get(route).json()['entries'][0]['id']}")
    teacher.put(f"{route}/name", json={"name": "Polite"})
    page.goto("./")
    expect(page.locator("#notice")).to_contain_text(re.compile("changed your name to .?Polite"))
    expect(page.locator("#notice")).to_contain_text("One of your games does not count.")
    eventually(lambda: not people(page)[0]["news"])
    page.goto("account/")
    expect_points(page, 0)
    page.goto("me/")
    expect(page.locator("#games b").first).to_contain_text("Beat")
    expect(page.locator("#games")).not_to_contain_text("+10")
    expect(page.locator("#notice")).to_be_hidden()

    teacher.put(f"{route}/suspension")
    page.goto("account/")
    fill_in(page, "#sign-in", "Polite")
    expect(page.locator("#sign-in [role=alert]")).to_contain_text("This account is suspended")


@pytest.mark.slow
def test_a_phone_shows_the_sites_name_beside_the_players(device, school):
    page = device(school.url, viewport={"width": 360, "height": 640})
    page.add_init_script(path=CHECKS)
    submit(page, "#sign-in", "Teacher")
    page.goto("./")
    expect(page.locator("#who bdi")).to_have_text("Teacher")
    assert page.locator("h1").evaluate("(name) => getComputedStyle(name).clipPath") == "none"
    assert page.locator("#who bdi").evaluate("(name) => name.scrollWidth <= name.clientWidth")
    assert layout_faults(page, [(320, 568), (360, 640)]) == []
