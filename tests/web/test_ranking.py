import json
import re
import uuid

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.api import PASSWORD
from tests.support.games import result, won_game
from tests.support.screen import (
    SEED,
    button,
    click_afresh,
    expect_moves,
    open_game,
    play_out,
    stored,
    wait_until_kept_offline,
)
from tools.local_server import LocalServer


@pytest.fixture
def name():
    return f"<i>{uuid.uuid4().hex[:8]}"


def submit(page, form, name):
    page.goto("account/")
    page.locator(form).get_by_label("Name").fill(name)
    page.locator(form).get_by_label("Password").fill(PASSWORD)
    page.locator(form).get_by_role("button").press("Enter")
    expect(page.locator(form)).to_be_hidden()


def leave_on_device(page, *bodies):
    for body in bodies:
        data = {"outcome": "win", "finished_at": f"2026-01-01T00:00:0{body['seed']}Z"} | body
        record = [
            f"fourinarow:result:easy:{body['seed']}",
            json.dumps({"version": 1, "data": data}),
        ]
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", record)


def server_points(page):
    return page.request.get("api/v1/session").json()["points"]


def test_a_guest_wins_offline_signs_up_and_is_on_the_leaderboard(device, name):
    with LocalServer() as server:
        page = device(server.url, service_workers="allow")
        page.goto("./")
        wait_until_kept_offline(page)
        server.kill()
        open_game(page, "easy")
        game = won_game("easy", SEED)
        play_out(page, game)
        server.start()

        submit(page, "#sign-up", name)
        assert_accessible(page)
        button(page, "Yes, add them").click()
        expect(page.get_by_role("row", name="Easy 1 0 0")).to_be_visible()
        page.goto("leaderboard/")
        expect(page.get_by_role("row", name=f"1 {name} you 10 Easy")).to_be_visible()
        assert_accessible(page)
        page.get_by_role("link", name="Easy").click()
        click_afresh(button(page, "End"))
        button(page, "Back").click()
        expect_moves(page, game.notation[:-1])
        assert_accessible(page)

    page.goto("leaderboard/")
    expect(page.get_by_role("status")).to_contain_text(re.compile(r"last copy, saved (now|.* ago)"))
    expect(page.get_by_role("row", name=name)).to_be_visible()


def test_the_device_keeps_a_game_while_the_database_is_away(device, name, tmp_path):
    file = tmp_path / "four.db"
    with LocalServer(database=file) as server:
        page = device(server.url)
        submit(page, "#sign-up", name)
        open_game(page, "easy")
        away = file.rename(tmp_path / "away")
        play_out(page, won_game("easy", SEED))
        expect(page.get_by_text("waiting to be sent")).to_be_visible()
        page.goto("./")
        expect(page.locator("#outbox")).to_contain_text("cannot reach its database")
        away.rename(file)
        expect(page.locator("#outbox")).to_be_hidden()
        assert server_points(page) == 10


def test_a_refusal_or_an_unknown_revision_holds_up_nothing_else(page, name):
    submit(page, "#sign-up", name)
    forged, newer = result(seed=1, moves="44"), result(seed=2, revision=99)
    leave_on_device(page, *(body | {"player": name} for body in (forged, newer, result(seed=3))))
    page.reload()
    expect(page.get_by_text("Not counted. The server could not check this game.")).to_be_visible()
    expect(page.locator("#outbox")).to_contain_text("1 game waiting to be sent. This server does")
    assert server_points(page) == 10
    kept = json.loads(stored(page)["fourinarow:result:easy:1"])["data"]
    assert kept["refused"] == {"code": "unfinished_game", "values": {}}
    assert "refusal" not in kept


def test_a_refusal_stored_as_a_sentence_still_shows_and_discard_asks_first(page, name):
    submit(page, "#sign-up", name)
    leave_on_device(page, result(player=name, refusal="An <i>old</i> reason."))
    page.reload()
    reason = page.get_by_text("Not counted. An <i>old</i> reason.")
    for answer, count in (("Keep it", 1), ("Discard", 0)):
        expect(reason).to_be_visible()
        button(page, "Discard").press("Enter")
        button(page.get_by_role("dialog"), answer).press("Enter")
        expect(page.locator("dialog[aria-label]")).to_have_count(0)
        expect(reason).to_have_count(count)
        assert list(stored(page)).count("fourinarow:result:easy:1") == count
    assert server_points(page) == 0


def test_on_a_shared_tablet_a_game_waits_for_its_own_player(page, name):
    submit(page, "#sign-up", name)
    page.context.clear_cookies()  # as when a sign-in expires
    open_game(page, "easy")
    play_out(page, won_game("easy", SEED))
    expect(page.get_by_role("link", name="Sign in again")).to_be_visible()

    submit(page, "#sign-up", f"other {name}")
    expect(page.locator("#outbox")).to_contain_text("1 game waiting for another player")
    expect(page.locator("#offer")).to_be_hidden()
    assert server_points(page) == 0
    button(page, "Sign out").click()
    submit(page, "#sign-in", name)
    expect(page.get_by_role("row", name="Easy 1 0 0")).to_be_visible()
    expect(page.locator("#outbox")).to_be_hidden()
    assert server_points(page) == 10


def test_signing_out_offline_holds_when_the_network_returns(page, name):
    submit(page, "#sign-up", name)
    page.context.set_offline(True)
    button(page, "Sign out").click()
    expect(page.locator("#sign-in")).to_be_visible()
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        page.context.set_offline(False)
    assert page.request.get("api/v1/session").json()["name"] is None


def test_a_player_changes_their_password_and_deletes_their_account(page, name):
    submit(page, "#sign-up", name)
    page.locator("summary", has_text="Change password").click()
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill("five blue toads")
    click_afresh(button(page, "Change password"))
    expect(page.get_by_text("Your password is changed")).to_be_visible()

    page.get_by_text("Delete account").click()
    for password, shown in ((PASSWORD, "password is wrong"), ("five blue toads", "New here?")):
        page.locator("#delete-account").get_by_label("Password").fill(password)
        click_afresh(button(page, "Delete my account"))
        expect(page.get_by_text(shown)).to_be_visible()


def test_a_static_export_keeps_points_and_offers_no_sign_in(device, static_host):
    page = device(static_host.url)
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto("./")
    leave_on_device(page, result())
    page.get_by_role("link", name="My games").click()
    expect(page.get_by_text("10 points on this device")).to_be_visible()
    expect(page.get_by_text("Sign in").or_(page.get_by_text("Leaderboard"))).to_have_count(0)
    assert not [url for url in requested if "/api/" in url]
