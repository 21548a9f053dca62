"""Which language a page opens in, and how it is chosen, kept and changed."""

import httpx
import pytest
from playwright.sync_api import expect

from fourinarow.locales.languages import language_for
from fourinarow.web.export import export_site
from fourinarow.web.host import Host
from tests.support.games import won_game
from tests.support.profiles import leave, records, remove_me, tap
from tests.support.releases import take_update
from tests.support.screen import (
    BLOCK_STORAGE,
    SEED,
    button,
    expect_moves,
    expect_status,
    play_out,
    press,
    wait_until_kept_offline,
)
from tests.support.waiting import eventually
from tools.local_server import LocalServer

NOT_HERE = "That language is not on this device yet. It needs the internet once."
NOTE_EACH_BODY = """new MutationObserver(() => document.body &&
  sessionStorage.setItem(document.documentElement.lang, "drawn")
).observe(document, { childList: true, subtree: true });"""


def said(code, message):
    return language_for(code).translations[message]


def expect_language(page, code):
    """Once its scripts have run."""
    page.locator(f"html[lang={code}] :is(#who .picture:not(:empty), .columns)").first.wait_for()


def expect_player(page, name, code):
    expect(page.locator(f"html[lang={code}] #who bdi")).to_have_text(name)


def add_named(page, name):
    tap(page.locator("#who"))
    tap(page.locator("#add-profile"))
    page.locator("[name=nickname]").fill(name)
    tap(page.locator("[name=nickname]"))


def visit(page, address, code):
    page.goto(address, wait_until="commit")
    expect_language(page, code)


@pytest.mark.parametrize(("spoken", "code"), [("es-MX", "es"), ("ja", "ja"), ("fi", "en")])
def test_a_first_visit_draws_and_fetches_only_the_browsers_language(device, spoken, code):
    page, fetched = device(locale=spoken), []
    page.add_init_script(NOTE_EACH_BODY)
    page.on("request", lambda request: fetched.append(request))
    visit(page, "./", code)
    assert page.evaluate("Object.keys(sessionStorage)") == [code]
    words = [each.url.partition("/words/")[2] for each in fetched if "/words/" in each.url]
    assert words == ([] if code == "en" else [f"{code}/first.js"])
    assert "font" not in {each.resource_type for each in fetched}


def test_the_address_sets_the_language_once_and_the_picker_changes_it(page):
    visit(page, "analysis/?pos=4453&lang=es", "es")
    assert "lang=" not in page.url
    expect_moves(page, "4453")
    visit(page, "learn/", "es")
    tap(page.locator("#who"))
    page.locator("#profile-language").select_option(label="日本語")
    expect_language(page, "ja")
    assert page.url.endswith("/ja/learn/")
    visit(page, "es/?lang=nonsense", "ja")
    page.locator("#language").select_option(label="English")
    expect_language(page, "en")


@pytest.mark.slow
def test_each_profile_keeps_its_own_language(page):
    visit(page, "./?lang=es", "es")
    leave(page, {"lesson:under": True})
    add_named(page, "Two")
    expect_player(page, "Two", "en")
    tap(page.locator("#who"))
    page.locator("#profile-language").select_option("ar")
    expect_player(page, "Two", "ar")
    tap(page.locator("#who"))
    tap(page.locator("#profiles button").first)
    expect_language(page, "es")


@pytest.mark.slow
def test_where_we_lack_the_browsers_language_one_childs_arabic_is_never_anothers(device):
    def choose(name, code):
        if not page.locator("#profiles-dialog").is_visible():
            tap(page.locator("#who"))
        tap(button(page.locator("#profiles"), name))
        expect_player(page, name, code)

    page = device(locale="nl")
    visit(page, "./", "en")
    add_named(page, "Amir")
    expect_player(page, "Amir", "en")
    page.locator("#language").select_option("ar")
    expect_player(page, "Amir", "ar")
    other_tab = page.context.new_page()
    visit(other_tab, "learn/", "ar")

    add_named(page, "Daan")
    for tab in (page, other_tab):
        expect_player(tab, "Daan", "en")
    for name, code in (("Amir", "ar"), ("Daan", "en"), ("Amir", "ar")):
        choose(name, code)
        expect_player(other_tab, name, code)

    remove_me(page)
    expect_language(page, "en")
    choose("Daan", "en")
    expect_player(other_tab, "Daan", "en")
    assert "language" not in records(page, "choice")


@pytest.mark.slow
def test_with_storage_blocked_a_language_lasts_for_the_visit(page):
    page.add_init_script(BLOCK_STORAGE)
    visit(page, "./?lang=es", "es")
    page.locator("#play").click()
    page.locator("html[lang=es] .columns").wait_for()


def test_a_links_preview_the_manifest_and_a_missing_page_are_translated(server):
    with httpx.Client(base_url=server.url, follow_redirects=True) as client:
        assert said("es", "Play Four in a Row with me") in client.get("/online/?lang=es").text
        assert client.get("/es/manifest.webmanifest").json()["name"] == said("es", "Four in a Row")
        lost = client.get("/nowhere", headers={"Accept-Language": "ja-JP,en;q=0.5"})
        assert (lost.status_code, said("ja", "There is no page here") in lost.text) == (404, True)


@pytest.mark.slow
def test_two_players_in_one_room_each_see_their_own_language(device):
    host, guest = (device(fixed_seed=False, locale=code) for code in ("es", "ar"))
    host.goto("online/", wait_until="commit")
    host.locator("html[lang=es] #invite").click()
    expect(host.locator("#waiting")).to_be_visible()
    link = host.locator("#link").input_value()
    assert "/es/online/?room=" in link
    guest.goto(link, wait_until="commit")
    guest.locator("html[lang=ar] #accept").click()
    expect_status(host, said("es", "Your turn"))
    press(host, "4")
    expect_status(guest, said("ar", "Your turn"))


@pytest.mark.slow
@pytest.mark.parametrize("code", ["es", "ar"])
def test_a_whole_game_and_its_review_are_played_offline(device, code):
    with LocalServer() as server:
        page = device(server.url, service_workers="allow", locale=code)
        visit(page, "./", code)
        wait_until_kept_offline(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    visit(page, "play/?opponent=easy&side=first", code)
    game = won_game("easy", SEED)
    play_out(page, game)
    won = ("You win! +{count} point", "You win! +{count} points")
    expect_status(page, language_for(code).ngettext(*won, 10))
    tap(page.locator("#review"))
    expect(page.locator("#graph")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#graph [data-verdict]")).to_have_count(len(game.moves))
    expect(page.locator("h1")).to_contain_text(said(code, "Review"))
    expect(page.locator("#notice")).to_be_hidden()


@pytest.mark.slow
def test_offline_a_language_that_is_not_kept_is_refused_and_nothing_changes(device):
    with LocalServer() as server:
        page = device(server.url, service_workers="allow", locale="es")
        visit(page, "./", "es")
        wait_until_kept_offline(page)
    page.locator("#language").select_option("ja")
    expect(page.locator("#notice")).to_contain_text(said("es", NOT_HERE))
    expect(page.locator("#language")).to_have_value("es")
    visit(page, "learn/?lang=ja", "es")
    expect(page.locator("#notice")).to_contain_text(said("es", NOT_HERE))
    visit(page, "./", "es")
    expect(page.locator("#notice")).to_be_hidden()


@pytest.mark.slow
def test_an_export_keeps_the_languages_in_use_and_no_others_through_an_update(device, static_host):
    def kept():
        return page.evaluate("""async () => {
          const cache = await caches.open((await caches.keys()).at(-1));
          const urls = (await cache.keys()).map(({ url }) => url);
          return urls.flatMap((url) => url.match(/four\\/(.*)learn\\/$/)?.[1] ?? []).sort();
        }""")

    page = device(static_host.url, service_workers="allow", locale="es")
    visit(page, "index.html", "es")
    wait_until_kept_offline(page)
    assert kept() == ["es/"]
    page.locator("#language").select_option("ja")
    expect_language(page, "ja")
    eventually(lambda: kept() == ["es/", "ja/"])
    export_site(static_host.folder, Host(name="Pond School"))
    take_update(page)
    assert kept() == ["es/", "ja/"]
