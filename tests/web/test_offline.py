import socket

import httpx
import pytest
from playwright.sync_api import expect

from fourinarow import Board, choose_move
from fourinarow.web import site
from fourinarow.web.export import export_site
from fourinarow.web.host import Host
from fourinarow.web.pages import PAGES
from tests.support.games import lost_game, won_game
from tests.support.profiles import records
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
    play_out,
    press,
    wait_until_kept_offline,
)
from tools.chromium import launch
from tools.local_server import LocalServer


@pytest.fixture
def stranded(device):
    """A page that saw Home once, of a server that has since stopped."""
    with LocalServer() as server:
        page = device(server.url, service_workers="allow")
        page.goto("./")
        wait_until_kept_offline(page)
        problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {each["errorId"] for each in problems["installabilityErrors"]} <= {"in-incognito"}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    return page


@pytest.mark.slow
def test_after_one_visit_every_page_and_the_coach_work_with_the_server_stopped(stranded):
    for each in (each for each in PAGES if each.kept_offline):
        stranded.goto(each.path or "./")
        expect(stranded.get_by_role("heading", level=1)).to_be_visible()

    open_game(stranded, "hop-easy")
    button(stranded, "Hint").click()
    expect(stranded.locator("#advice")).to_contain_text("most lines")

    stranded.goto("review/?pos=14243474")
    expect(stranded.locator("#graph")).to_have_attribute("aria-busy", "false")
    expect(stranded.locator("#graph [data-verdict]")).to_have_count(8)

    stranded.goto("play/?opponent=hop-easy&side=first&size=9x9")
    column(stranded, 9).click()
    expect_discs(stranded, 2)

    stranded.goto("puzzles/?idea=four")
    expect_status(stranded, "Win in 1")
    press(stranded, str(choose_move(Board.parse(moves_on(stranded)), "perfect") + 1))
    expect_status(stranded, "Solved!")

    open_game(stranded, "easy")
    play_out(stranded, won_game("easy", SEED))
    expect_status(stranded, "You win")


@pytest.mark.slow
def test_after_one_visit_perfect_plays_a_whole_game_with_the_server_stopped(stranded):
    open_game(stranded, "perfect", "second")
    play_out(stranded, lost_game("perfect", SEED, "second"), "second")
    expect_status(stranded, "wins")
    assert [game["result"]["winner"] for game in records(stranded, "game").values()] == ["first"]


@pytest.mark.slow
def test_the_export_plays_and_installs_on_a_host_like_itch_io(device, bucket_host):
    assert httpx.get(f"{bucket_host.url}/play/").status_code == 403

    def play_perfect(page):
        page.locator("#computer summary").click()
        page.get_by_role("link", name="Perfect").click()
        column(page, 4).click()
        expect_discs(page, 2)

    visitor = device(bucket_host.url)
    visitor.goto("index.html")
    play_perfect(visitor)

    keeper = device(bucket_host.url, service_workers="allow")
    keeper.goto("index.html")
    wait_until_kept_offline(keeper)
    manifest = httpx.URL(f"{bucket_host.url}/manifest.webmanifest")
    start = manifest.join(httpx.get(manifest).json()["start_url"])
    assert httpx.get(start).status_code == 200
    bucket_host.shutdown()
    bucket_host.server_close()
    keeper.context.new_cdp_session(keeper).send("Network.clearBrowserCache")
    keeper.goto(str(start))
    play_perfect(keeper)


@pytest.mark.slow
def test_a_new_release_arrives_whole_and_leaves_the_game_alone(device, static_host, monkeypatch):
    page = device(static_host.url, service_workers="allow")
    open_game(page, "expert")
    wait_until_kept_offline(page)
    column(page, 4).click()
    expect_discs(page, 2)
    old = release_of(page)

    assets = site.read_assets()
    assets["js/pages/play.js"] += b"document.body.dataset.newer = 'yes';"
    monkeypatch.setattr(site, "read_assets", lambda: assets)
    export_site(static_host.folder, Host())
    take_update(page)

    column(page, 4).click()
    expect_discs(page, 4)
    assert release_of(page) == old
    assert page.evaluate(f"fetch('../static/{old}/kernel.wasm').then((reply) => reply.ok)")
    moves = moves_on(page)

    page.reload()
    expect(page.locator("body")).to_have_attribute("data-newer", "yes")
    expect_moves(page, moves)
    fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert not [url for url in fetched if old in url]


@pytest.mark.slow
def test_a_damaged_book_in_the_offline_copy_is_replaced(device, static_host):
    (file,) = static_host.folder.glob("static/*/book.bin")
    book = file.read_bytes()
    file.write_bytes(book[:999])
    page = device(static_host.url, service_workers="allow")
    page.goto("./")
    wait_until_kept_offline(page)
    file.write_bytes(book)
    open_game(page, "perfect", "second")
    expect_moves(page, "4")
    file.unlink()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect_moves(page, "4")
    press(page, "1")
    expect_discs(page, 3)


@pytest.mark.slow
def test_over_plain_http_a_guest_plays_and_is_asked_for_no_password(playwright, server):
    name = f"{socket.gethostname().partition('.')[0]}.local".lower()
    with launch(playwright, f"--host-resolver-rules=MAP {name} 127.0.0.1") as browser:
        page = browser.new_page(base_url=f"http://{name}:{server.port}/")
        page.goto("account/")
        expect(page.locator("#no-passwords")).to_contain_text("play as a guest")
        expect(page.locator("[type=password]:visible")).to_have_count(0)
        open_game(page, "expert")
        assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
        column(page, 4).click()
        expect_discs(page, 2)

        page.goto("review/?pos=1212121")
        page.locator("#all-moves").click()
        page.get_by_role("button", name="Copy moves").click()
        expect(page.get_by_text("The moves are copied.")).to_be_visible()
        page.goto("analysis/?pos=4")
        expect_moves(page, "4")
        page.get_by_label("Moves or a link").press("ControlOrMeta+v")
        expect_moves(page, "1212121")
