import re

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.api import PASSWORD
from tests.support.games import won_game
from tests.support.profiles import (
    FIXTURES,
    add_player,
    expect_points,
    expect_wins,
    fill_in,
    leave,
    new_name,
    open_chooser,
    open_sign_up,
    records,
    server_points,
    sign_out,
    submit,
    tap,
    win,
)
from tests.support.screen import (
    SEED,
    button,
    expect_moves,
    open_game,
    play_out,
    wait_until_kept_offline,
)
from tools.local_server import LocalServer


@pytest.mark.slow
def test_a_guest_wins_offline_signs_up_and_is_on_the_leaderboard(device):
    page, name, game = device(service_workers="allow"), new_name(), won_game("easy", SEED)
    page.goto("./")
    wait_until_kept_offline(page)
    page.context.set_offline(True)
    win(page, "easy", SEED)
    page.context.set_offline(False)

    submit(page, "#sign-up", name, keep=True)
    assert_accessible(page)
    expect_wins(page, easy=1)
    expect(page.locator("#outbox")).to_be_hidden()
    page.goto("leaderboard/")
    row = page.get_by_role("row", name=f"{name} you 10 Easy")
    expect(row).to_be_visible()
    assert_accessible(page)
    row.get_by_role("link", name="Easy").click()
    tap(button(page, "Go to the end"))
    expect_moves(page, game.notation)

    page.context.set_offline(True)
    page.goto("leaderboard/")
    expect(page.get_by_role("status")).to_contain_text(re.compile(r"last copy, saved (now|.* ago)"))
    expect(row).to_be_visible()


@pytest.mark.slow
def test_sign_up_offers_made_up_names_and_never_the_profiles_own(page):
    add_player(page, "Emma Novak")
    page.goto("account/")
    open_sign_up(page)
    box, made_up = page.locator("#sign-up").get_by_label("Name"), re.compile(r"^[A-Z][a-z]+ \d{3}$")
    expect(box).to_have_value(made_up)
    expect(box).to_have_accessible_description(re.compile("This name is public"))
    box.fill("Emma Novak")
    button(page, "Make up another name").click()
    expect(box).to_have_value(made_up)


@pytest.mark.slow
def test_a_player_recovers_changes_their_password_and_deletes_their_account(page):
    submit(page, "#sign-up", name := new_name())
    shown = page.locator("#recovery-code")
    expect(shown).to_be_visible()
    with page.expect_download() as saved:
        button(page, "Save the code").click()
    code = saved.value.path().read_text().splitlines()[-1]
    button(page, "I have kept it").click()
    expect(shown).to_be_empty()

    button(sign_out(page), "Forgot your password?").click()
    page.locator("#recover").get_by_label("Recovery code").fill(code)
    fill_in(page, "#recover", name)
    expect(shown).to_be_visible()
    expect(shown).not_to_have_text(code)
    page.locator("summary", has_text="Change password").click()
    page.get_by_label("Current password").fill(PASSWORD)
    page.locator("#manage").get_by_label("New password").fill("five blue toads")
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
    expect(button(page, "Play as a guest")).to_be_visible()
    page.goto("account/")
    expect(page.get_by_text("New here?")).to_be_visible()


def test_a_typed_password_does_not_wait_for_the_next_child(page):
    page.clock.install()
    page.goto("account/")
    box = page.locator("#sign-in").get_by_label("Password")
    fill_in(page, "#sign-in", new_name())
    expect(page.locator("#sign-in [role=alert]")).to_contain_text("wrong")
    expect(box).to_be_empty()
    box.fill(PASSWORD)
    page.clock.fast_forward(61_000)
    expect(box).to_be_empty()
    box.fill(PASSWORD)
    open_sign_up(page)
    expect(box).to_be_hidden()
    expect(page.get_by_role("heading", name="Create an account")).to_be_focused()
    expect(box).to_be_empty()
    tap(button(page, "Sign in"))
    box.fill(PASSWORD)
    open_chooser(page)
    expect(box).to_be_empty()


@pytest.mark.slow
def test_the_device_keeps_a_game_while_the_database_is_away(device, tmp_path):
    file, name = tmp_path / "four.db", new_name()
    with LocalServer(database=file) as server:
        page = device(server.url)
        submit(page, "#sign-up", name)
        open_game(page, "easy")
        away = file.rename(tmp_path / "away")
        play_out(page, won_game("easy", SEED))
        expect(page.get_by_text("2 new stars!")).to_be_visible()
        page.clock.install()
        page.goto("./")
        expect(page.locator("#outbox")).to_contain_text("cannot reach its database")
        away.rename(file)
        page.clock.fast_forward(30_000)  # as long as the server asked
        expect(page.locator("#outbox")).to_be_hidden()
        assert server_points(page, name) == 10


SAVED = (FIXTURES / "progress-1.json").read_text()
SAFARI = 'Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });'


def open_account(page):
    page.goto("account/")
    expect(page.locator("#points")).not_to_be_empty()


def restore(page, content, answer, reply=None):
    said = page.locator("#keeping [role=alert]")
    said.evaluate("(note) => note.replaceChildren()")
    with page.expect_file_chooser() as chooser:
        tap(button(page, "Restore from a file"))
    chooser.value.set_files({"name": "saved.json", "mimeType": "text/plain", "buffer": content})
    if reply:
        expect(page.get_by_role("dialog")).to_contain_text("saved this file")
        tap(button(page, reply))
    expect(said).to_contain_text(answer)


def save(page):
    with page.expect_download() as download:
        tap(button(page, "Save to a file"))
    expect(page.locator("#keeping [role=alert]")).to_contain_text("in your downloads")
    return download.value.path().read_bytes()


@pytest.mark.slow
def test_progress_goes_by_file_from_a_static_export_to_an_account(device, static_host):
    old, new, name = device(static_host.url), device(), new_name()
    old.goto("./")
    win(old, "easy", 1)
    open_account(old)
    restore(old, SAVED.encode(), "added to yours", "Add it")
    expect_points(old, 40)
    expect(old.get_by_text("Sign in").or_(old.get_by_text("Leaderboard"))).to_have_count(0)
    content = save(old)

    submit(new, "#sign-up", name)
    restore(new, content, "added to yours", "Add it")
    new.goto("me/")
    expect(new.locator("#games li")).to_have_count(2)
    for kind in ("game", "puzzle", "lesson", "daily"):
        assert records(new, kind) == records(old, kind) != {}
    expect(new.locator("#outbox")).to_be_hidden()
    assert server_points(new, name) == 40


@pytest.mark.slow
def test_safaris_warning_leads_to_what_can_be_done(page):
    page.add_init_script(SAFARI)
    leave(page, {"star:tadpole:win": True})
    page.goto("./")
    tap(page.get_by_role("link", name="Keep them safe"))
    expect(page.locator("#safari")).to_be_visible()
    expect(page.locator("#safari")).to_contain_text("starts empty")


@pytest.mark.slow
def test_the_join_codes_box_is_there_whenever_it_is_asked_for(device):
    with LocalServer(sign_up="code", join_code="pond") as server:
        page = device(server.url)
        code, said = page.get_by_label("Join code"), page.locator("#sign-up [role=alert]")
        page.route("**/sign-up", lambda route: route.abort())
        page.goto("account/")
        open_sign_up(page)
        expect(button(page, "Create account")).to_be_enabled()
        page.context.set_offline(True)
        page.unroute("**/sign-up")
        expect(code).to_be_hidden()
        page.context.set_offline(False)
        expect(code).to_be_visible()

        page.route("**/sign-up", lambda route: route.abort())
        page.reload()
        fill_in(page, "#sign-up", "Ada")
        expect(said).to_contain_text("You need a join code")
        expect(code).to_be_focused()
        code.fill("puddle")
        tap(code)
        expect(said).to_contain_text("That is not the join code")
        expect(page.locator("#sign-up").get_by_label("Password")).to_have_value(PASSWORD)
        code.fill("pond")
        tap(code)
        expect(page.locator("#done")).to_contain_text("you are signed in")
