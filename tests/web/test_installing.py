"""The game as an installed app."""

import pytest

from tests.support.screen import wait_until_kept_offline


def manifest_in(device, url, home, code):
    """As the browser understands it."""
    page = device(url, locale=code)
    page.goto(home, wait_until="commit")
    page.locator(f"html[lang={code}] #who .picture:not(:empty)").wait_for()
    return page.context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]


@pytest.mark.parametrize("code", ["en", "es"])
def test_every_language_installs_as_the_app_that_english_always_was(device, server, code):
    assert manifest_in(device, server.url, "./", code)["id"] == f"{server.url}/"


@pytest.mark.parametrize("code", ["en", "es"])
@pytest.mark.slow
def test_an_export_under_a_sub_path_is_one_app_too(device, static_host, code):
    manifest = manifest_in(device, static_host.url, "index.html", code)
    assert manifest["id"] == f"{static_host.url}/index.html"


@pytest.mark.slow
def test_the_app_starts_in_the_players_language_without_asking_the_network(device, static_host):
    page = device(static_host.url, service_workers="allow", locale="es")
    home = page.locator("html[lang=es] #who .picture:not(:empty)")
    page.goto("index.html", wait_until="commit")
    home.wait_for()
    wait_until_kept_offline(page)
    start = page.context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]["startUrl"]
    assert page.evaluate("(url) => caches.match(url).then(Boolean)", f"{static_host.url}/")
    static_host.shutdown()
    static_host.server_close()
    page.goto(start, wait_until="commit")
    home.wait_for()
