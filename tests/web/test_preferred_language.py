"""The page and the server choose the same language from a browser's list."""

import httpx
import pytest

from fourinarow.locales.languages import preferred_language

CHOICES = {
    "es-MX": "es",
    "es-419,es": "es",
    "pt-PT,pt,en": "pt-BR",
    "fi,de-CH": "de",
    "en-GB,en,fr": "en",
    "zh": "zh-Hans",
    "zh-CN,zh": "zh-Hans",
    "zh-SG": "zh-Hans",
    "zh-Hans-HK": "zh-Hans",
    "zh,zh-TW": "zh-Hans",
    "zh-TW,zh-CN,en": "zh-Hans",
    "zh-TW,en": "en",
    "zh-TW,zh,en-US,en": "en",
    "zh-HK,zh,ja": "ja",
    "zh-MO,ja": "ja",
    "zh-Hant,ja": "ja",
    "zh-Hant-CN,ja": "ja",
    "hi-Latn,hi,fr": "fr",
    "x,fr": "fr",
}


@pytest.mark.parametrize(("tags", "code"), CHOICES.items())
def test_the_first_language_that_we_have_in_its_script_is_preferred(tags, code):
    assert preferred_language(tags.split(",")).code == code


@pytest.mark.parametrize("tags", [[], [""], ["*"], ["fi"], ["zh-TW", "zh"]])
def test_a_list_with_none_of_our_languages_prefers_none(tags):
    assert preferred_language(tags) is None


@pytest.mark.slow
def test_a_page_goes_to_the_same_language_as_python_prefers(page):
    page.add_init_script("""Object.defineProperty(navigator, "languages", {
      value: new URLSearchParams(location.search).get("tags").split(","),
    });""")
    # Only boot.js is needed. No list asks for Polish, so every case has to leave.
    page.route("**/*.js", lambda route: route.abort())
    chosen = {}
    for tags in CHOICES:
        page.goto(f"pl/privacy/?tags={tags}", wait_until="commit")
        chosen[tags] = page.locator("html[lang]:not([lang=pl])").get_attribute("lang")
    assert chosen == CHOICES


def test_a_missing_page_is_in_the_preferred_language(server):
    asked = {"Accept-Language": "zh-TW, zh;q=0.9, ja;q=0.8"}
    assert 'lang="ja"' in httpx.get(f"{server.url}/nowhere", headers=asked).text
