"""A page that cannot run names the true cause."""

import pytest
from playwright.sync_api import expect

TOO_OLD = "delete Array.prototype.toSorted; delete window.DecompressionStream;"
NO_WEBASSEMBLY = "delete window.WebAssembly;"
REFUSED_WEBASSEMBLY = """WebAssembly.Module = function () { throw new WebAssembly.CompileError(); };
    WebAssembly.instantiate = async () => new WebAssembly.Module();"""


@pytest.mark.parametrize(
    ("fault", "sentence"),
    [
        (TOO_OLD, "This browser is too old"),
        (NO_WEBASSEMBLY, "this browser has it turned off"),
        (REFUSED_WEBASSEMBLY, "this browser has it turned off"),
    ],
    ids=["old", "no-webassembly", "refused-webassembly"],
)
def test_a_browser_that_cannot_play_is_told_why(page, fault, sentence):
    page.add_init_script(fault)
    for address in ("./", "play/?opponent=easy"):
        page.goto(address)
        expect(page.get_by_text(sentence)).to_be_in_viewport()
        assert "connection" not in page.locator("body").inner_text()
        expect(page.locator("#notice")).to_be_hidden()


def test_a_script_that_does_not_arrive_is_put_down_to_the_connection(page):
    page.route("**/pages/play.js", lambda route: route.abort())
    page.goto("play/?opponent=easy")
    expect(page.get_by_text("The game did not load. Check your connection.")).to_be_visible()
    expect(page.get_by_text("too old")).to_be_hidden()
