import sys

import pytest
from playwright.sync_api import expect

from fourinarow.locales.languages import TEST_LANGUAGE
from tests.support.tour import CHECKS, TOUR, layout_faults, states

SIZES = [(320, 568), (390, 720), (568, 320), (667, 320), (844, 390), (1024, 768)]
FONTS = ["", "Montserrat, Verdana"]  # The page's own, and a wide one. Verdana is for macOS.
QUICK_STOPS = {"home", "results", "lobby"}


@pytest.mark.parametrize(
    "stop",
    [pytest.param(stop, marks=[pytest.mark.slow] * (stop not in QUICK_STOPS)) for stop in TOUR],
)
def test_in_the_test_language_every_word_is_from_the_catalogue_and_none_is_cut_off(device, stop):
    page = device(fixed_seed=False)
    for state in states(page, stop, TEST_LANGUAGE):
        assert page.evaluate("faults.outsideCatalogue()") == [], state
        assert layout_faults(page, SIZES, FONTS) == [], state


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's Chromium uses fontconfig")
def test_the_browser_draws_with_the_pinned_fonts_and_none_of_the_machines(page):
    page.goto("privacy/")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]
    heading = tools.send("DOM.querySelector", {"nodeId": root["nodeId"], "selector": "h1"})

    def drawn_in(font, text):
        page.locator("h1").evaluate(
            "(h1, [font, text]) => { h1.style.fontFamily = font; h1.textContent = text; }",
            [font, text],
        )
        page.locator("h1").evaluate("(h1) => h1.offsetWidth")  # Fonts are chosen in layout.
        used = tools.send("CSS.getPlatformFontsForNode", heading)["fonts"]
        return {each["familyName"].split()[0] for each in used}

    assert drawn_in("", "Four") == drawn_in("DejaVu Sans, Liberation Sans", "Four") == {"Noto"}
    assert drawn_in(FONTS[1], "Four") == {"Montserrat"}


def test_the_checks_find_stray_cut_small_broken_and_covered_text(page):
    page.add_init_script(path=CHECKS)
    page.goto(f"play/?opponent=guests&lang={TEST_LANGUAGE}")
    expect(page.locator("#hint")).to_be_visible()
    # In one step, since the page may draw itself again at any time.
    words, faults = page.evaluate("""() => {
      document.querySelector("#status").textContent = "stray";
      document.querySelector("#seat-0 .name").style.cssText = "display: block; translate: 200vw";
      document.querySelector("#status").style.fontSize = "13px";
      document.querySelector("#hint span").style.cssText = "width: 1em; overflow-wrap: anywhere";
      document.querySelector("#mute").style.cssText =
        "position: fixed; inset: 0; width: 100%; height: 100%; border-radius: 0";
      return [faults.outsideCatalogue(), faults.layoutFaults()].map(String);
    }""")
    assert "stray" in words
    assert "cut off: <name>" in faults
    assert "13px: <status>" in faults
    assert "broken word" in faults
    assert "covered: <hint>" in faults


@pytest.mark.parametrize("stop", ["hint", "two players", "review", "lesson"])
@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
@pytest.mark.slow
def test_the_board_stays_where_it_is_whatever_is_said(device, stop, size):
    page = device(viewport={"width": size[0], "height": size[1]})
    places = [page.locator("four-board").bounding_box() for _ in states(page, stop, "en")]
    page.locator("#notice").evaluate("(notice) => { notice.hidden = false; }")
    places.append(page.locator("four-board").bounding_box())
    assert len(places) > 2
    assert places == [places[0]] * len(places)


def test_right_to_left_the_board_still_runs_left_to_right(page):
    page.goto(f"analysis/?pos=1&lang={TEST_LANGUAGE}")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator("#scores .best").first).to_be_visible()
    disc = page.locator(".discs .disc").bounding_box()
    for first in (".columns button", "#scores span"):
        assert page.locator(first).first.bounding_box()["x"] == pytest.approx(disc["x"], abs=8)


@pytest.mark.parametrize("address", ["./", "learn/", "play/?opponent=guests", "online/"])
def test_every_page_keeps_clear_of_a_notch(page, address):
    insets = {"insets": {"left": 44, "right": 44}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", insets)
    page.goto(address)
    box = page.locator("main").bounding_box()
    assert 44 <= box["x"] < box["x"] + box["width"] <= page.viewport_size["width"] - 44
