from playwright.sync_api import expect

from fourinarow.coach.lessons import LESSONS


def test_every_diagram_is_drawn(page):
    page.goto("learn/")
    expect(page.locator("figure .rack")).to_have_count(page.locator("figure").count())
    expect(page.locator("#lines .disc.winning")).to_have_count(12)
    expect(page.locator("#under .ring.danger")).to_have_count(2)


def test_an_address_lands_on_its_lesson(page):
    for name in ("rows", "centre"):
        page.goto("about:blank")
        page.goto(f"learn/#{name}")
        expect(page.get_by_role("link", name=LESSONS[name].title)).to_be_in_viewport()
