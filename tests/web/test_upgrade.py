"""Run the first release itself, and upgrade it under a browser that has its pages open."""

import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fourinarow.engine.loader import BUILD_FOLDER
from fourinarow.kernel.digest import source_digest
from tests.support.api import PASSWORD
from tests.support.games import won_game
from tests.support.profiles import account_id, session_of
from tests.support.releases import release_of, take_update
from tests.support.screen import (
    SEED,
    button,
    column,
    expect_discs,
    expect_moves,
    expect_status,
    moves_on,
    open_game,
    wait_until_kept_offline,
)
from tools.local_server import LocalServer

pytestmark = pytest.mark.slow

FIRST_RELEASE = "b0b0e0a"
GIT = ("git", "-C", Path(__file__).parents[2])


@pytest.fixture(scope="module")
def old_source(tmp_path_factory):
    if subprocess.run([*GIT, "cat-file", "-e", FIRST_RELEASE], check=False).returncode:
        pytest.skip(f"this copy of the repository lacks commit {FIRST_RELEASE}")
    folder = tmp_path_factory.mktemp("first-release")
    subprocess.run([*GIT, "archive", "-o", folder / "release.tar", FIRST_RELEASE], check=True)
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


def server_points(page):
    return page.request.get("api/v1/session").json()["points"]


def is_result(response):
    return response.url.endswith("/results") and response.request.method == "POST"


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_open_pages_and_their_games_outlive_an_upgrade(device, old_source, service_workers):
    server = LocalServer()
    current = server.environment
    server.environment = current | {"PYTHONPATH": str(old_source)}
    is_controlled = service_workers == "allow"
    easy, normal = (won_game(level, SEED).notation for level in ("easy", "normal"))

    with server:
        ranked = device(server.url, service_workers=service_workers)
        ranked.request.post("api/v1/accounts", data={"name": "Early", "password": PASSWORD})
        ranked.goto("account/")
        expect(button(ranked, "Sign out")).to_be_visible()
        if is_controlled:
            wait_until_kept_offline(ranked)
        open_game(ranked, "easy")
        with ranked.expect_response(is_result):
            play_part(ranked, easy, 0, len(easy))
        open_game(ranked, "normal")
        play_part(ranked, normal, 0, len(normal) - 3)

        casual, host = ranked.context.new_page(), ranked.context.new_page()
        open_game(casual, "hop-easy")
        column(casual, 4).click()
        expect_discs(casual, 2)

        guest = device(server.url, fixed_seed=False)
        host.goto("online/")
        button(host, "Invite a friend").click()
        link = host.get_by_role("textbox", name="Invitation link")
        expect(link).to_have_value(re.compile("room="))
        guest.goto(link.input_value())
        button(guest, "Accept").click()
        expect_status(host, "Your turn")
        column(host, 4).click()
        expect_moves(guest, "4")
        old = release_of(ranked)

        server.kill()
        server.environment = current
        server.start()
        if is_controlled:
            take_update(ranked)

        with ranked.expect_response(is_result):
            play_part(ranked, normal, len(normal) - 3, len(normal))
        assert server_points(ranked) == 40

        column(guest, 5).click()
        expect_moves(host, "45")
        expect_status(host, "Your turn")
        column(host, 4).click()
        expect_moves(guest, "454")

        column(casual, 4).click()
        expect_discs(casual, 4)
        unfinished = moves_on(casual)
        button(casual, "Hint").click()
        if is_controlled:
            button(casual, "Hint").click()
            expect(casual.locator("#advice")).to_contain_text("Play column")
            assert casual.evaluate("caches.has('fourinarow-book')")
        else:  # The old coach was never fetched, and its address is gone.
            expect(casual.locator("#advice")).to_contain_text("reload the page")

        for page, moves in ((casual, unfinished), (host, "454")):
            assert release_of(page) == old
            page.reload()
            assert release_of(page) != old
            expect_moves(page, moves)
        column(guest, 5).click()
        expect_status(host, "Your turn")
        host.close()
        casual.close()

        ranked.goto("account/")
        expect(ranked.get_by_text("40 points").first).to_be_visible()
        for level in ("Easy", "Normal"):
            expect(ranked.get_by_role("row", name=f"{level} 1 0 0")).to_be_visible()
        assert server_points(ranked) == 40
        expect(ranked.locator("#manage")).to_be_visible()
        assert session_of(ranked, account_id(ranked, "Early"))["points"] == 40
        ranked.evaluate(
            """async (old) => {
              const isOld = (name) => name.endsWith(old) || name === "fourinarow-book";
              for (let tries = 0; (await caches.keys()).some(isOld); tries++) {
                if (tries > 200) throw new Error(`Still kept: ${await caches.keys()}`);
                await new Promise((resolve) => setTimeout(resolve, 100));
              }
            }""",
            old,
        )
