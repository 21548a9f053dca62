"""The manual's Caddyfile and settings, on loopback, with a certificate that Caddy signs itself."""

import os
import re
import secrets
import ssl
import subprocess
import time
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.api import PASSWORD
from tests.support.hosting import examples, free_port, program
from tests.support.joining import joined
from tests.support.screen import button, expect_status, invite, play_online
from tools.local_server import LocalServer

pytestmark = pytest.mark.slow

ON_LOOPBACK = """{{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    storage file_system {folder}
}}
"""
ROOMS_PER_HOUR = 2


def client_at(site, address):
    transport = httpx.HTTPTransport(verify=site.trust, local_address=address)
    return httpx.Client(base_url=site.url, transport=transport, timeout=60)


def once_it_answers(url, folder, caddy):
    deadline = time.monotonic() + 30
    while True:
        try:
            root = folder / "pki/authorities/local/root.crt"
            trust = ssl.create_default_context(cafile=root)
            site = SimpleNamespace(url=url, root=root, trust=trust)
            client_at(site, "127.0.0.1").get("/healthz").raise_for_status()
            return site
        except (OSError, httpx.TransportError):
            if time.monotonic() > deadline or caddy.poll() is not None:
                raise
            time.sleep(0.1)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    command = [program("caddy"), "run", "--config", "Caddyfile"]
    folder, name = tmp_path_factory.mktemp("caddy"), f"localhost:{free_port()}"
    caddyfile, settings = (
        each.replace("four.example.org", name) for each in examples("HTTPS behind a proxy")
    )
    settings = dict(re.findall(r"FOURINAROW_(\w+)='(.*)'", settings))
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    with LocalServer(rooms_per_hour=ROOMS_PER_HOUR, **settings) as server:
        caddyfile = caddyfile.replace("127.0.0.1:4004", f"127.0.0.1:{server.port}")
        (folder / "Caddyfile").write_text(ON_LOOPBACK.format(folder=folder) + caddyfile)
        with subprocess.Popen(command, cwd=folder, env=os.environ | homes) as caddy:
            try:
                yield once_it_answers(f"https://{name}", folder, caddy)
            finally:
                caddy.kill()


def test_pages_come_with_hsts_and_no_redirect_leaves_https(site):
    client = client_at(site, "127.0.0.2")
    for path in ("/", "/online/", "/online"):
        page = client.get(path, follow_redirects=True).raise_for_status()
        assert str(page.url).startswith(site.url)
        assert page.headers["Content-Type"].startswith("text/html")
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000"


def test_a_sign_in_is_kept_in_a_secure_cookie(site):
    client, account = client_at(site, "127.0.0.2"), {"name": "player", "password": PASSWORD}
    answer = client.post("/api/v1/accounts", json=account, headers={"Origin": site.url})
    for cookie in answer.raise_for_status().headers.get_list("Set-Cookie"):
        assert cookie.startswith("__Host-")
        assert {"Secure", "HttpOnly"} <= set(cookie.split("; "))
    assert client.get("/api/v1/session").json()["name"] == "player"


def test_limits_count_each_players_own_address_whatever_they_claim(site):
    def start_room(address, **headers):
        body = {"secret": secrets.token_hex(16)}
        return client_at(site, address).post("/api/v1/rooms", json=body, headers=headers)

    assert [start_room("127.0.0.3").status_code for _ in range(3)] == [201, 201, 429]
    assert start_room("127.0.0.3", **{"X-Forwarded-For": "127.0.0.5"}).status_code == 429
    assert start_room("127.0.0.4").status_code == 201


def test_two_browsers_play_a_game_from_an_invitations_link(site, device):
    host, guest = (device(site.url, fixed_seed=False, ignore_https_errors=True) for _ in range(2))
    sockets = []
    guest.on("websocket", lambda socket: sockets.append(socket.url))
    assert invite(host, guest).startswith(f"{site.url}/online/")
    expect(host.get_by_text("works only on this computer")).to_be_hidden()
    button(guest, "Accept").click()
    play_online(host, guest, "1212121")
    expect_status(host, "You win!")
    assert {url.partition("/api/")[0] for url in sockets} == {site.url.replace("https", "wss")}


def test_bots_play_over_https_only_with_a_certificate_that_they_trust(site, monkeypatch):
    secret, client = secrets.token_hex(16), client_at(site, "127.0.0.6")
    plan = {"secret": secret, "name": "Bots", "format": "knockout"}
    cup = client.post("/api/v1/tournaments", json=plan).raise_for_status().json()
    with joined(cup["link"], "easy") as wary:
        assert wary.end() == 1
        assert "certificate" in wary.said
    monkeypatch.setenv("SSL_CERT_FILE", str(site.root))
    with joined(cup["link"], "easy") as weak, joined(cup["link"], "expert") as strong:
        for bot in (weak, strong):
            bot.until("joined")
        client.post(f"/api/v1/tournaments/{cup['code']}/start", json={"secret": secret})
        assert (weak.end(), strong.end()) == (0, 0)
        assert "wins" in strong.said
