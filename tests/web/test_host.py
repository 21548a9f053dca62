import re
import threading
from functools import partial
from http.server import ThreadingHTTPServer

import httpx
import pytest
from playwright.sync_api import expect

from fourinarow.server.files import host_of
from fourinarow.server.settings import Settings
from fourinarow.server.storage import rating_tables
from fourinarow.web.host import Host
from fourinarow.web.site import RenderedSite
from tests.support.commands import complaint, in_process
from tests.support.tour import CHECKS, layout_faults
from tests.web.conftest import QuietHandler
from tools.local_server import LocalServer

NAME = "<b>{St} Mary’s</b> & all the games clubs"
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><rect width="9"/></svg>'

# The part of the privacy page that tells of each table. None is for one that is about nobody.
TOLD_UNDER = {
    "account": "players name_looks tombstones progress results tallies standings ratings "
    "rating_changes former_names recovery_codes",
    "sign-in": "sessions device_turns known_devices",
    "online": "rooms games room_news seekers",
    "tournament": "tournaments entrants pairings game_tables unrecorded_rooms",
    "address": "counters",
    "class": "classes teachers pupils practice work_summaries votes ballots",
    "moderators": "moderation_log removed_results",
    None: "rating_counts heartbeats downtime key_mark site_rules",
}

pytestmark = pytest.mark.integration


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """A school's own site, whose page frames the game. It is another site: localhost."""
    folder = tmp_path_factory.mktemp("school")
    (folder / "Crest.SVG").write_text(LOGO)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        site.url, site.folder = f"http://localhost:{site.server_port}", folder
        with LocalServer(
            site_name=NAME,
            logo=folder / "Crest.SVG",
            contact="games@example.org",
            frame_origins=f"https://example.org, {site.url}/",
            public_url="https://four.example.org",
            session_days=1,
        ) as site.game:
            yield site
        site.shutdown()


def framing(school, page, address):
    (school.folder / "index.html").write_text(f'<iframe src="{address}" width=400 height=700>')
    page.goto(school.url)
    return page.frames[1]


@pytest.mark.slow
def test_the_hosts_name_logo_and_contact_are_shown_as_text(device, school):
    page = device(school.game.url)
    page.add_init_script(path=CHECKS)
    page.goto("./")
    expect(page).to_have_title(NAME)
    expect(page.locator("h1")).to_have_text(NAME)
    assert page.locator(".logo").evaluate("(logo) => logo.naturalWidth") == 90
    assert layout_faults(page, [(320, 568), (1366, 768)]) == []
    assert httpx.get(f"{school.game.url}/manifest.webmanifest").json()["name"] == NAME
    page.get_by_role("link", name="Contact").click()
    contact = page.get_by_role("link", name="games@example.org")
    expect(contact).to_have_attribute("href", "mailto:games@example.org")
    expect(page.locator("main")).to_contain_text("away for 1 day.")
    page.goto("play/?opponent=guests")
    expect(page).to_have_title(re.compile(f" · {re.escape(NAME)}$"))


@pytest.mark.slow
def test_a_listed_site_can_frame_the_game_and_players_can_sign_in_there(device, school):
    frame = framing(school, device(school.url), school.game.url)
    expect(frame.locator(".logo")).to_be_visible()
    names = frame.evaluate("""async () => {
      const name = async () => (await (await fetch("api/v1/session")).json()).name;
      const body = JSON.stringify({ name: "Framed", password: "seven green herons fly" });
      const headers = { "Content-Type": "application/json" };
      await fetch("api/v1/accounts", { method: "POST", headers, body });
      const signedIn = await name();
      await fetch("api/v1/session", { method: "DELETE" });
      return [signedIn, await name()];
    }""")
    assert names == ["Framed", None]


@pytest.mark.slow
def test_no_site_can_frame_the_game_by_default_or_the_moderators_page_ever(page, server, school):
    assert framing(school, page, server.url).locator(".logo").count() == 0
    policy = httpx.get(f"{school.game.url}/moderation/").headers["content-security-policy"]
    assert policy.endswith("frame-ancestors 'none'")


def test_a_change_of_who_may_frame_the_game_replaces_the_offline_copy():
    framed = Host(frame_origins=("https://example.org",))
    assert RenderedSite(framed)["service-worker.js"] != RenderedSite(Host())["service-worker.js"]


def privacy_page(**settings):
    return RenderedSite(host_of(Settings(**settings)))["privacy/index.html"].decode()


def test_the_privacy_page_tells_of_every_table_and_follows_the_settings():
    assert set(" ".join(TOLD_UNDER.values()).split()) == set(rating_tables.metadata.tables)
    usual, changed = privacy_page(), privacy_page(tournament_days=12, request_log="-")
    assert all(f'id="{part}"' in usual for part in TOLD_UNDER if part)
    assert "7 days after it starts" in usual
    assert "12 days after it starts" in changed
    assert ['id="request-log"' in page for page in (usual, changed)] == [False, True]


def test_the_privacy_page_gives_the_periods_of_the_backups_and_log_that_the_server_keeps(tmp_path):
    own = privacy_page(request_log=str(tmp_path / "log"))
    hosts = privacy_page(request_log="-", database="postgresql://four@127.0.0.1/four")
    for words in ("keeps each copy for 7 days", "keeps that for 7 days"):
        assert (words in own, words in hosts) == (True, False)


def test_a_static_export_says_that_nothing_leaves_the_device():
    page = RenderedSite(Host())["privacy/index.html"].decode()
    assert "sends none of it anywhere" in page
    assert "On the server" not in page


@pytest.mark.parametrize("contact", ["javascript:alert(1)", "Room 4, or games@example.org"])
def test_a_contact_that_is_not_an_address_is_not_a_link(contact):
    assert Host(contact=contact).contact_link == ""


@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("LOGO", "missing.png", "cannot read missing.png"),
        ("LOGO", "crest.bmp", "must end in one of .png"),
        ("LOGO", "huge.png", "over 200 KB"),
        ("FRAME_ORIGINS", "example.org", "is not an origin"),
        ("FRAME_ORIGINS", "https://example.org; script-src *", "is not an origin"),
    ],
)
def test_a_wrong_setting_is_refused_in_one_line(tmp_path, setting, value, cause):
    (tmp_path / "huge.png").write_bytes(bytes(200_001))
    result = in_process("export", "site", cwd=tmp_path, **{f"FOURINAROW_{setting}": value})
    assert re.search(f"FOURINAROW_{setting}: .*{cause}", complaint(result))
