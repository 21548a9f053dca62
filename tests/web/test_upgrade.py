"""Play on the last release's own pages and server, upgrade, and find everything still there."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fourinarow.engine.loader import BUILD_FOLDER
from fourinarow.kernel.digest import source_digest
from tests.support.games import won_game
from tests.support.profiles import expect_points, expect_tally, server_points, submit
from tests.support.releases import release_of
from tests.support.screen import (
    SEED,
    button,
    column,
    expect_discs,
    expect_moves,
    expect_status,
    invite,
    moves_on,
    open_game,
    play_online,
    press,
    wait_until_kept_offline,
)
from tools.local_server import LocalServer

pytestmark = pytest.mark.slow

LAST_RELEASE = "0c1c1d5"
GIT = ("git", "-C", Path(__file__).parents[2])
# A page looks for an update as it opens, so the new worker may be at any stage by now.
NEWEST_WORKER_IS_ACTIVE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  const change = () => new Promise((done) => { worker.onstatechange = done; });
  while (worker.state !== "activated") await change();
}"""


@pytest.fixture(scope="module")
def old_source(tmp_path_factory):
    if subprocess.run([*GIT, "cat-file", "-e", LAST_RELEASE], check=False).returncode:
        pytest.skip(f"this copy of the repository lacks commit {LAST_RELEASE}")
    folder = tmp_path_factory.mktemp("last-release")
    subprocess.run([*GIT, "archive", "-o", folder / "release.tar", LAST_RELEASE], check=True)
    shutil.unpack_archive(folder / "release.tar", folder, filter="data")
    kernel, built = folder / "src/fourinarow/kernel", folder / "src/fourinarow/lib"
    if runpy.run_path(str(kernel / "digest.py"))["source_digest"]() == source_digest():
        shutil.copytree(BUILD_FOLDER, built)
    else:
        command = [sys.executable, folder / "tools/compile_kernel.py", kernel, built]
        subprocess.run(command, check=True)
    return folder / "src"


def play_part(page, game, since, until):
    """The first player's moves in a stretch of a game against the computer."""
    for index in range(since, until, 2):
        expect_moves(page, game[:index])
        column(page, game[index]).click()
    expect_moves(page, game[:until])


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_what_the_last_release_stored_opens_whole_and_a_waiting_win_arrives(
    device, old_source, service_workers
):
    """With a service worker the old pages meet the new server first, and they send the win."""
    server = LocalServer()
    current = server.environment
    server.environment = current | {"PYTHONPATH": str(old_source)}
    is_kept_offline = service_workers == "allow"
    easy, normal = (won_game(level, SEED).notation for level in ("easy", "normal"))

    with server:
        page = device(server.url, service_workers=service_workers)
        friend = device(server.url, fixed_seed=False)
        submit(page, "#sign-up", "Early")
        if is_kept_offline:
            wait_until_kept_offline(page)
        open_game(page, "easy")
        with page.expect_response("**/results"):
            play_part(page, easy, 0, len(easy))

        open_game(page, "hop-easy")
        column(page, 4).click()
        expect_discs(page, 2)
        against_hop = moves_on(page)
        open_game(page, "human")
        press(page, "123")
        expect_moves(page, "123")

        room = invite(page, friend)
        button(friend, "Accept").click()
        play_online(page, friend, "45")
        expect_moves(page, "45")
        friend.goto("about:blank")

        open_game(page, "normal")
        play_part(page, normal, 0, len(normal) - 1)
        assert server_points(page, "Early") == 10
        server.kill()
        play_part(page, normal, len(normal) - 1, len(normal))
        expect_status(page, "You win")
        old = release_of(page)
        page.goto("about:blank")

        server.environment = current
        server.start()
        with page.expect_response("**/results") as sent:
            page.goto("account/")
        assert sent.value.ok
        if is_kept_offline:
            page.evaluate(NEWEST_WORKER_IS_ACTIVE)
        page.goto("account/")
        assert release_of(page) != old
        expect(page.locator("#manage")).to_be_visible()
        expect_points(page, 40)
        assert server_points(page, "Early") == 40
        for level in ("Easy", "Normal"):
            expect_tally(page, f"{level} 1 0 0")

        for opponent, moves in (("hop-easy", against_hop), ("human", "123")):
            open_game(page, opponent)
            expect_moves(page, moves)
        page.goto(room)
        friend.goto(room)
        play_online(page, friend, "4545", since=2)
        expect_moves(page, "4545")

        submit(friend, "#sign-in", "Early", was_me=False)
        expect_points(friend, 40)
