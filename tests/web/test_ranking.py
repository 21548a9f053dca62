import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.api import PASSWORD, client_of, sign_up
from tests.support.games import result, won_game
from tests.support.profiles import (
    account_id,
    expect_points,
    expect_tally,
    fill_in,
    finish,
    leave_nearly_won,
    leave_results,
    new_name,
    server_points,
    session_of,
    sign_out,
    submit,
    tap,
)
from tests.support.screen import (
    SEED,
    button,
    expect_discs,
    expect_moves,
    open_game,
    play_out,
    press,
    stored,
    wait_until_kept_offline,
)
from tools.local_server import LocalServer

pytestmark = pytest.mark.slow


@pytest.fixture
def name():
    return new_name()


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

        submit(page, "#sign-up", name, was_me=True)
        assert_accessible(page)
        button(page, "That was me").click()
        expect(page.get_by_role("row", name="Easy 1 0 0")).to_be_visible()
        page.goto("leaderboard/")
        expect(page.get_by_role("row", name=f"1 {name} you 10 Easy")).to_be_visible()
        assert_accessible(page)
        page.get_by_role("link", name="Easy").click()
        tap(button(page, "Go to the end"))
        expect_moves(page, game.notation)
        tap(button(page, "Back one move"))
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
        page.clock.install()
        page.goto("./")
        expect(page.locator("#outbox")).to_contain_text("cannot reach its database")
        away.rename(file)
        page.clock.fast_forward(30_000)  # as long as the server asked
        expect(page.locator("#outbox")).to_be_hidden()
        assert server_points(page, name) == 10


def test_a_refusal_or_an_unknown_revision_holds_up_nothing_else(page, name):
    submit(page, "#sign-up", name)
    forged, newer = result(seed=1, moves="44"), result(seed=2, revision=99)
    leave_results(page, *(body | {"player": name} for body in (forged, newer, result(seed=3))))
    page.reload()
    expect(page.get_by_text("Not counted. The server could not check this game.")).to_be_visible()
    expect(page.locator("#outbox")).to_contain_text("1 game waiting to be sent. This server does")
    assert server_points(page, name) == 10
    kept = json.loads(stored(page)["fourinarow:result:easy:1"])["data"]
    assert kept["refused"] == {"code": "unfinished_game", "values": {}}
    assert "refusal" not in kept


@pytest.mark.slow
def test_a_game_that_is_put_off_waits_as_long_as_the_server_asks(page, name):
    submit(page, "#sign-up", name)
    page.goto("healthz")  # Or the account page, which may still be sending, takes the game.
    leave_results(page, result(player=name))
    later = {"code": "unknown_level", "values": {"level": "easy"}, "detail": "Later."}
    page.route(
        "**/api/v1/results",
        lambda route: route.fulfill(status=503, json=later, headers={"Retry-After": "3600"}),
        times=1,
    )
    page.clock.install()
    page.goto("account/")
    expect(page.locator("#outbox")).to_contain_text("does not know that opponent yet")
    with page.expect_response("**/api/v1/session"):
        page.clock.fast_forward("50:00")
    page.wait_for_timeout(1000)
    assert server_points(page, name) == 0
    page.clock.fast_forward("11:00")
    expect(page.locator("#outbox")).to_be_hidden()
    assert server_points(page, name) == 10


def test_a_refusal_stored_as_a_sentence_still_shows_and_discard_asks_first(page, name):
    submit(page, "#sign-up", name)
    leave_results(page, result(player=name, refusal="An <i>old</i> reason."))
    page.reload()
    reason = page.get_by_text("Not counted. An <i>old</i> reason.")
    for answer, count in (("Keep it", 1), ("Discard", 0)):
        expect(reason).to_be_visible()
        button(page, "Discard").press("Enter")
        button(page.get_by_role("dialog"), answer).press("Enter")
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(reason).to_have_count(count)
        assert list(stored(page)).count("fourinarow:result:easy:1") == count
    assert server_points(page, name) == 0


def test_on_a_shared_tablet_a_game_waits_for_its_own_player(page, name):
    submit(page, "#sign-up", name)
    page.context.clear_cookies()  # as when a sign-in expires
    open_game(page, "easy")
    play_out(page, won_game("easy", SEED))
    expect(page.get_by_role("link", name="Sign in again")).to_be_visible()

    submit(page, "#sign-up", f"other {name}")
    expect(page.locator("#outbox")).to_contain_text("Another player has 1 game waiting")
    expect(page.locator("#offer")).to_be_hidden()
    assert server_points(page, f"other {name}") == 0
    sign_out(page)
    submit(page, "#sign-in", name)
    expect(page.get_by_role("row", name="Easy 1 0 0")).to_be_visible()
    expect(page.locator("#outbox")).to_be_hidden()
    assert server_points(page, name) == 10


def test_signing_out_offline_holds_when_the_network_returns(page, name):
    submit(page, "#sign-up", name)
    account = account_id(page, name)
    page.route("**/api/**", lambda route: route.abort())
    sign_out(page)
    expect(page.locator("#sign-in")).to_be_visible()
    assert session_of(page, account)["name"] == name
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        page.unroute("**/api/**")
        page.evaluate("dispatchEvent(new Event('online'))")
    assert session_of(page, account)["name"] is None


def test_a_player_changes_their_password_and_deletes_their_account(page, name):
    submit(page, "#sign-up", name)
    page.locator("summary", has_text="Change password").click()
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill("five blue toads")
    button(page, "Change password").click()
    expect(page.get_by_text("Your password is changed")).to_be_visible()

    page.get_by_text("Delete account").click()
    for password, shown in (
        (PASSWORD, "password is wrong"),
        ("five blue toads", "account is deleted"),
    ):
        page.locator("#delete-account").get_by_label("Password").fill(password)
        button(page, "Delete my account").click()
        expect(page.get_by_text(shown)).to_be_visible()
    expect(page.get_by_text("New here?")).to_be_visible()


def test_a_static_export_keeps_points_and_offers_no_sign_in(device, static_host):
    page = device(static_host.url)
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto("./")
    leave_results(page, result())
    page.get_by_role("link", name="My games").click()
    expect(page.get_by_text("10 points on this device")).to_be_visible()
    expect(page.get_by_text("Sign in").or_(page.get_by_text("Leaderboard"))).to_have_count(0)
    assert not [url for url in requested if "/api/" in url]


def test_an_account_action_that_fails_says_why(page, name):
    submit(page, "#sign-up", name)
    said = page.locator("#download-data [role=alert]")
    with page.expect_download() as download:
        tap(button(page, "Download your data"))
    assert name in download.value.path().read_text()
    expect(said).to_contain_text("in your downloads")
    page.context.set_offline(True)
    tap(button(page, "Download your data"))
    expect(said).to_contain_text("cannot be reached")
    page.context.set_offline(False)

    tap(page.locator("summary", has_text="Change password"))
    page.get_by_label("Current password").fill("not the password")
    page.get_by_label("New password").fill("five blue toads")
    tap(button(page, "Change password"))
    expect(page.locator("#change-password [role=alert]")).to_contain_text("password is wrong")
    sign_out(page)
    for form, reason in (("#sign-up", "taken"), ("#sign-in", "wrong")):
        fill_in(page, form, name, "not the password")
        expect(page.locator(f"{form} [role=alert]")).to_contain_text(reason)


def test_wins_are_claimed_one_by_one_and_not_me_is_not_final(page, name):
    page.goto("./")
    leave_results(page, result(profile="first"), result("normal", profile="first"))
    submit(page, "#sign-up", name, was_me=False)
    offered, declined = page.locator("#offered li"), page.locator("#declined li")
    tap(button(offered.filter(has_text="+30"), "Not me"))
    expect(page.locator("#done")).to_contain_text("set aside")
    tap(button(offered, "That was me"))
    expect(page.locator("#done")).to_contain_text("10 points are now yours")
    expect(page.locator("#outbox")).to_be_hidden()
    assert server_points(page, name) == 10

    page.reload()
    tap(page.get_by_text("Wins that you said were not yours"))
    expect(offered).to_have_count(0)
    tap(button(declined, "That was me"))
    expect(page.locator("#offer")).to_be_hidden()
    expect(page.locator("#outbox")).to_be_hidden()
    expect(page.locator("#games li")).to_have_count(2)
    assert server_points(page, name) == 40


def test_a_claimed_win_shows_as_waiting_while_an_earlier_request_hangs(page, name):
    page.goto("./")
    leave_results(page, result(profile="first"))
    submit(page, "#sign-up", name, was_me=False)
    page.route("**/api/v1/session", lambda _: None)
    with page.expect_request("**/api/v1/session"):
        page.reload()
    tap(button(page, "That was me"))
    assert page.locator("#outbox").text_content().startswith("1 game waiting to be sent.")


def test_a_win_that_one_child_disowns_is_there_for_the_other(page, name):
    page.goto("./")
    leave_results(page, result(profile="first"))
    submit(page, "#sign-up", name, was_me=True)
    tap(button(page, "Not me"))
    sign_out(page)
    submit(page, "#sign-up", f"other {name}", was_me=False)
    tap(button(page, "That was me"))
    expect(page.locator("#outbox")).to_be_hidden()
    assert server_points(page, f"other {name}") == 10


def test_a_win_shows_once_while_its_answer_is_on_the_way_or_lost(page, name):
    def expect_one_win(tab):
        with tab.expect_response(re.compile(r"/results\?")):
            tab.goto("account/")
        expect(tab.locator("#only-here")).to_be_hidden()
        expect_tally(tab, "Easy 1 0 0")
        expect(tab.locator("#games li")).to_have_count(1)
        assert tab.locator("#points").inner_text().startswith("10 points")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    def be_busy(route):
        route.fulfill(status=503, json={"detail": "Busy", "code": "busy", "values": {}})

    submit(page, "#sign-up", name)
    held = []
    page.route("**/results", lambda route: held.append(route))
    leave_nearly_won(page, "easy", 1)
    open_game(page, "easy")
    with page.expect_request("**/results"):
        finish(page, "easy", 1)
    expect(page.get_by_text("10 points", exact=True)).to_be_visible()
    held[0].fetch()
    assert server_points(page, name) == 10

    tab = page.context.new_page()
    for answer in (lambda route: held.append(route), lose_the_answer, be_busy, be_busy):
        tab.route("**/results", answer)
        with tab.expect_request("**/results"):
            expect_one_win(tab)
        expect(tab.locator("#outbox")).to_contain_text("1 game waiting")
        expect_points(tab, 10)
    tab.unroute("**/results")
    expect_one_win(tab)
    expect(tab.locator("#outbox")).to_be_hidden()
    expect_points(tab, 10)
    assert server_points(page, name) == 10


@pytest.mark.parametrize("has_account", [False, True])
def test_giving_up_a_ranked_game_is_a_loss_in_the_history(page, name, has_account):
    if has_account:
        submit(page, "#sign-up", name)
    open_game(page, "easy")
    press(page, "4")
    expect_discs(page, 2)
    tap(button(page, "New game"))
    tap(page.get_by_role("dialog").get_by_role("button").last)
    expect_discs(page, 0)
    page.goto("account/", wait_until="networkidle")
    expect(page.locator("#games li")).to_have_text([re.compile("^Gave up against")])
    expect_tally(page, "Easy 0 0 1")


def test_the_leaderboard_opens_on_points_and_refreshes_itself(device):
    with LocalServer() as server, client_of(server) as steady, client_of(server) as strong:
        sign_up(steady, "Steady")
        for seed in range(4):
            steady.post("/results", json=result(seed=seed)).raise_for_status()
        page = device(server.url)
        page.clock.install()
        page.goto("leaderboard/")
        names = page.locator("#board tbody th")
        expect(names).to_have_text(["Steady"])
        sign_up(strong, "Strong").post("/results", json=result("normal")).raise_for_status()
        page.clock.fast_forward(20_000)
        expect(names).to_have_text(["Steady", "Strong"])
        expect_tally(page, "1 Steady 40 Easy")
        page.get_by_label("Fastest win").check()
        expect(names).to_have_text(["Strong", "Steady"])
