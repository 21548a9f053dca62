import re

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.profiles import new_name, submit

PASTE = "\n".join(["Name", "Amy", "", "Amy", *(f"Pupil Longname-Double {n}" for n in range(26))])
MARGINS = dict.fromkeys(("top", "right", "bottom", "left"), "10mm")  # as in the print dialog
WATCH_PRINTING = "window.print = () => { document.body.dataset.printed = true; }"


@pytest.mark.slow
def test_from_the_account_page_a_class_of_28_has_its_cards_in_five_taps_and_a_paste(page):
    page.add_init_script(WATCH_PRINTING)
    submit(page, "#sign-up", new_name())
    page.click("#teach")
    page.click("#create-name")
    page.keyboard.type("<b>Otters")
    page.click("#create-pupils")
    page.keyboard.insert_text(PASTE)
    page.click("#make-class")
    expect(page.locator("#qr svg")).to_be_visible()
    page.click("#print-cards")
    expect(page.locator("body")).to_have_attribute("data-printed", "true")

    expect(page.locator("h1")).to_have_text("<b>Otters")
    expect(page.locator(".in-order:visible")).to_have_count(0)
    assert_accessible(page)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=MARGINS))) == 4
    page.emulate_media(media="print")
    expect(page.locator("#cards article:visible")).to_have_count(28)
    expect(page.locator("#class")).to_be_hidden()
