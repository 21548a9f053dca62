"""What a first disc waits for. benchmarks/loading.py times it."""

import re

from tests.support.screen import expect_moves

LATER = r"account/(exchange|notes|session|sync)|platform/api|records/migration|modes/local/mode"
NAMED_BY_THE_PAGE = """() => [...document.querySelectorAll("head > [href], head > [src]")]
  .map((each) => each.href ?? each.src)"""


def test_a_first_disc_needs_only_what_its_page_names_and_nothing_that_can_come_later(page):
    page.goto("play/?opponent=easy")
    named = page.evaluate(NAMED_BY_THE_PAGE)
    assert [url for url in named if re.search(LATER, url)] == []
    assert sum(url.endswith(".css") for url in named) == 1
    assert page.locator("script[src]:not([defer], [type=module])").count() == 0

    page.route(lambda url: "/static/" in url and url not in named, lambda route: route.abort())
    page.reload()
    page.locator(".columns button").nth(3).click()
    expect_moves(page, "4")


def test_home_fetches_a_first_game_while_it_is_read(page):
    with page.expect_request("**/pages/play.js"), page.expect_request("**/workers/opponent.js"):
        page.goto("./")
