from playwright.sync_api import expect

from fourinarow.web import site
from fourinarow.web.export import export_site
from fourinarow.web.pages import PAGES
from tests.support.games import won_game
from tests.support.screen import (
    SEED,
    column,
    expect_discs,
    expect_moves,
    expect_status,
    moves_on,
    open_game,
    play_out,
    wait_until_kept_offline,
)
from tools.chromium import launch
from tools.local_server import LocalServer

RELEASE = "JSON.parse(document.getElementById('config').textContent).release"
UPDATE = """async () => {
  const changed = new Promise((done) => { navigator.serviceWorker.oncontrollerchange = done; });
  await (await navigator.serviceWorker.ready).update();
  await changed;
}"""


def test_after_one_visit_every_page_loads_and_plays_with_the_server_stopped(device):
    with LocalServer() as server:
        page = device(server.url, service_workers="allow")
        page.goto("./")
        wait_until_kept_offline(page)
        problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {each["errorId"] for each in problems["installabilityErrors"]} <= {"in-incognito"}
    for each in PAGES:
        page.goto(each.path or "./")
        expect(page.get_by_role("heading", level=1)).to_be_visible()
    open_game(page, "easy")
    play_out(page, won_game("easy", SEED))
    expect_status(page, "You win")


def test_a_new_release_arrives_whole_and_leaves_the_game_alone(device, static_host, monkeypatch):
    page = device(static_host.url, service_workers="allow")
    open_game(page, "expert")
    wait_until_kept_offline(page)
    column(page, 4).click()
    expect_discs(page, 2)
    old = page.evaluate(RELEASE)

    assets = site.read_assets()
    assets["js/pages/play.js"] += b"document.body.dataset.newer = 'yes';"
    monkeypatch.setattr(site, "read_assets", lambda: assets)
    export_site(static_host.folder)
    page.evaluate(UPDATE)

    column(page, 4).click()
    expect_discs(page, 4)
    assert page.evaluate(RELEASE) == old
    assert page.evaluate(f"fetch('../static/{old}/kernel.wasm').then((reply) => reply.ok)")
    moves = moves_on(page)

    page.reload()
    expect(page.locator("body")).to_have_attribute("data-newer", "yes")
    expect_moves(page, moves)
    fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert not [url for url in fetched if old in url]


def test_it_plays_over_plain_http_where_secure_features_are_withheld(playwright, server):
    with launch(playwright, "--host-resolver-rules=MAP game.test 127.0.0.1") as browser:
        page = browser.new_page(base_url=f"http://game.test:{server.port}/")
        open_game(page, "expert")
        assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
        column(page, 4).click()
        expect_discs(page, 2)
