"""Play on each release's own pages and server, upgrade, and find everything there, once."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.api import PASSWORD
from tests.support.games import won_game
from tests.support.profiles import expect_points, expect_wins, submit
from tests.support.releases import release_of
from tests.support.screen import (
    FIXED_SEED,
    SEED,
    UNHURRIED_CLICKS,
    button,
    column,
    expect_discs,
    expect_moves,
    expect_status,
    moves_on,
    open_game,
    play_online,
    press,
    wait_until_kept_offline,
)
from tools import chromium
from tools.local_server import LocalServer

pytestmark = pytest.mark.slow

FORMAT_1, FORMAT_2 = "b0b0e0a", "0c1c1d5"
GIT = ("git", "-C", Path(__file__).parents[2])
FOUR_IN_COLUMN_1 = "1212121"
NO_PAUSE = """{
  const wait = setTimeout;
  window.setTimeout = (then, delay, ...rest) => wait(then, delay === 500 ? 0 : delay, ...rest);
}"""
OLD_KEYS = "Object.keys(localStorage).filter((key) => key.startsWith('fourinarow:'))"
# A page looks for an update as it opens, so the new worker may be at any stage by now.
NEWEST_WORKER_IS_ACTIVE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  const change = () => new Promise((done) => { worker.onstatechange = done; });
  while (worker.state !== "activated") await change();
}"""


def build(release, folder):
    """The folder to import a release from."""
    if subprocess.run([*GIT, "cat-file", "-e", release], check=False).returncode:
        pytest.skip(f"this copy of the repository lacks commit {release}")
    archive = folder / "release.tar"
    subprocess.run([*GIT, "archive", "-o", archive, release, "src", "tools"], check=True)
    shutil.unpack_archive(archive, folder, filter="data")
    package = folder / "src/fourinarow"
    compiler = folder / "tools/compile_kernel.py"
    subprocess.run([sys.executable, compiler, package / "kernel", package / "lib"], check=True)
    return folder / "src"


@contextmanager
def browser_on(playwright, profile, url):
    """A page of a Chromium that keeps all it stores in a folder, and is then quit."""
    errors = []
    with playwright.chromium.launch_persistent_context(
        profile, base_url=f"{url}/", reduced_motion="reduce", **chromium.options(playwright)
    ) as context:
        context.on("weberror", lambda error: errors.append(error.error))
        for script in (UNHURRIED_CLICKS, NO_PAUSE):
            context.add_init_script(script)
        yield context.new_page()
    assert errors == []


def play_ranked(page, level, spare=0):
    """Win, but for the last `spare` discs."""
    game = won_game(level, SEED).notation
    for index in range(0, len(game) - spare, 2):
        expect_moves(page, game[:index])
        column(page, game[index]).click()
    expect_moves(page, game[: len(game) - spare])
    return game


def sign_up(page, release):
    page.goto("account/")
    form = page.locator("#sign-up")
    form.get_by_label("Name").fill("Early")
    form.get_by_label("Password").fill(PASSWORD)
    form.get_by_role("button", name="Create account").click()
    if release == FORMAT_2:
        page.get_by_role("button", name="No, that").click()
    expect(page.locator("#manage")).to_be_visible()


def play_a_friend(page, friend):
    """Win one game online, and begin the next. Gives the room's link."""
    page.goto("online/")
    button(page, "Invite a friend").click()
    box = page.get_by_role("textbox", name="Invitation link")
    expect(box).to_have_value(re.compile("room="))
    link = box.input_value()
    friend.goto(link)
    button(friend, "Accept").click()
    play_online(page, friend, FOUR_IN_COLUMN_1)
    expect_status(page, "You win")
    for player in (page, friend):
        player.get_by_role("button", name=re.compile("rematch", re.IGNORECASE)).click()
    play_online(friend, page, "45")
    expect_moves(friend, "45")
    friend.goto("about:blank")
    return link


def use(page, friend, server, release):
    """A guest wins. Then an account plays in each mode, and wins once more with no server."""
    page.add_init_script(FIXED_SEED)
    open_game(page, "expert")
    wait_until_kept_offline(page)
    play_ranked(page, "expert")
    sign_up(page, release)

    open_game(page, "easy")
    with page.expect_response("**/results"):
        play_ranked(page, "easy")
    open_game(page, "hop-easy")
    column(page, 4).click()
    expect_discs(page, 2)
    unfinished = {"hop-easy": moves_on(page), "human": "123"}
    open_game(page, "human")
    press(page, FOUR_IN_COLUMN_1)
    page.get_by_role("button", name=re.compile("New game|Play again")).click()
    expect_moves(page, "")
    press(page, "123")
    expect_moves(page, "123")
    room = play_a_friend(page, friend)

    open_game(page, "normal")
    last = play_ranked(page, "normal", spare=1)[-1]
    server.kill()
    column(page, last).click()
    expect_status(page, "You win")
    return unfinished, room


def expect_the_accounts_games(page, release):
    expect(page.locator("#manage")).to_be_visible()
    expect(page.locator("#outbox")).to_be_hidden()
    expect_points(page, 40)
    assert page.request.get("api/v1/leaderboard").json()["entries"][0]["points"] == 40
    expect_wins(page, easy=1, normal=1, expert=0)
    # Format 1 kept no game between people once the next had begun.
    expect(page.locator("#games li")).to_have_count(2 if release == FORMAT_1 else 4)


@pytest.mark.parametrize("release", [pytest.param(FORMAT_1, marks=pytest.mark.thorough), FORMAT_2])
def test_a_releases_browser_profile_and_database_open_whole(playwright, device, tmp_path, release):
    server = LocalServer()
    current = server.environment
    server.environment = current | {"PYTHONPATH": str(build(release, tmp_path))}

    with server:
        friend = device(server.url, fixed_seed=False)
        with browser_on(playwright, tmp_path / "profile", server.url) as page:
            unfinished, room = use(page, friend, server, release)
            old = release_of(page)

        server.environment = current
        server.start()
        with browser_on(playwright, tmp_path / "profile", server.url) as page:
            # The service worker has kept the old pages, which meet the new server first.
            page.goto("account/")
            page.evaluate(NEWEST_WORKER_IS_ACTIVE)
            page.goto("account/")
            assert release_of(page) != old
            expect_the_accounts_games(page, release)
            assert not page.evaluate(OLD_KEYS)
            for opponent, moves in unfinished.items():
                open_game(page, opponent)
                expect_moves(page, moves)
            expect(page.get_by_text("1 win", exact=True)).to_be_visible()
            page.goto(room)
            friend.goto(room)
            play_online(friend, page, "4545", since=2)
            expect_moves(friend, "4545")

            page.goto("account/")
            button(page, "Sign out").click()
            expect_points(page, 100)
            page.goto("me/")
            expect(page.locator("#games li")).to_have_count(1)

        elsewhere = device(server.url)
        submit(elsewhere, "#sign-in", "Early")
        expect_the_accounts_games(elsewhere, release)
