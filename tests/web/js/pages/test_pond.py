import re

import pytest
from playwright.sync_api import expect

from fourinarow.opponents.ladder import CHARACTERS, LEVELS, POND
from tests.support.access import assert_accessible, resize
from tests.support.games import result
from tests.support.profiles import leave, leave_results
from tests.support.screen import button, column

SMALL_PHONE = {"width": 320, "height": 568}


def stop(page, level):
    return page.locator(f".stop[data-opponent={level}]")


def open_pond(page, *stars):
    if stars:
        leave(page, {f"star:{star}": True for star in stars})
    page.goto("pond/")
    expect(page.locator(".stop[aria-current]")).to_have_count(1)


def test_the_map_shows_the_ponds_animals_with_their_strength_and_stars_and_starts_any(page):
    open_pond(page, "heron:win", "heron:unaided", "easy:win")
    levels = [LEVELS[name] for name in POND]
    expect(page.locator(".stop b")).to_have_text([CHARACTERS[each.family].name for each in levels])
    expect(page.locator(".stop small")).to_have_text([each.title for each in levels])
    portraits = page.locator(".portrait img").evaluate_all("(all) => all.map((one) => one.src)")
    assert len(set(portraits)) == len(POND)
    expect(stop(page, "hop-easy").locator(".lit")).to_have_count(3)

    expect(page.locator(".earned")).to_have_count(2)
    expect(stop(page, "heron")).to_have_accessible_name(
        "Heron Club player Strength 6 of 7. "
        "2 stars of 3. You won a game. You won with no Undo, Hint or Rings."
    )
    expect(stop(page, "owl")).to_have_accessible_name("Owl Master Strength 7 of 7. 0 stars of 3.")
    assert_accessible(page)

    stop(page, "owl").locator(".portrait img").click()
    expect(page.locator("#character")).to_have_attribute("data-art", "owl")
    expect(column(page, 1)).to_be_visible()


def test_if_the_kernel_does_not_load_the_map_says_so_and_retry_brings_the_stars(page):
    page.context.route("**/*.wasm*", lambda route: route.abort())
    page.goto("pond/")
    expect(page.locator("#notice")).to_contain_text("did not load")
    page.context.unroute_all()
    button(page, "Retry").click()
    expect(stop(page, "owl")).to_have_accessible_name(re.compile("0 stars of 3"))
    expect(page.locator(".stop[aria-current]")).to_have_count(1)


def test_the_suggested_opponent_is_scrolled_into_view(device):
    page = device(viewport={"width": 568, "height": 320})
    leave_results(page, result("easy", 0))
    open_pond(page)
    expect(page.locator(".stop[aria-current]")).to_be_in_viewport(ratio=1)
    expect(page.locator(".next:visible")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") > 0


@pytest.mark.parametrize("language", ["en", "en-XB"])
@pytest.mark.slow
def test_the_trail_ends_at_the_last_portrait_at_any_width(page, language):
    page.goto(f"pond/?lang={language}")
    expect(page.locator(".trail path[d]").first).to_be_attached()
    for size in (SMALL_PHONE, {"width": 1366, "height": 768}):
        resize(page, **size)
        stop(page, POND[-1]).scroll_into_view_if_needed()
        end = page.evaluate("""() => {
          const path = document.querySelector(".trail path");
          const end = path.getPointAtLength(path.getTotalLength());
          const { x, y } = new DOMPoint(end.x, end.y).matrixTransform(path.getScreenCTM());
          return document.elementFromPoint(x, y).closest(".stop").dataset.opponent;
        }""")
        assert end == POND[-1]
