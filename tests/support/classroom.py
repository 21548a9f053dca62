"""Use a class's pages as its teacher and its pupils would."""

import re

from playwright.sync_api import expect

from tests.support.screen import column, expect_moves


def make_class(teacher, name, pasted):
    """From the account page. Gives the teacher's view, which has what the cards have."""
    teacher.click("#teach")
    teacher.fill("#create-name", name)
    teacher.fill("#create-pupils", pasted)
    with teacher.expect_response(lambda answer: answer.status == 201) as made:
        teacher.click("#make-class")
    return made.value.json()


def give_code(tablet, code):
    tablet.goto("./")
    tablet.click("#class summary")
    tablet.fill(".code-box input", code)
    tablet.keyboard.press("Enter")
    expect(tablet.locator("#names button").first).to_be_visible()


def sign_in(tablet, pupil):
    """From the list of names, in four taps."""
    tablet.locator("#names").get_by_role("button", name=pupil["name"], exact=True).click()
    for picture in pupil["pictures"]:
        tablet.click(f"#pictures [value={picture}]")
    expect(tablet.locator("#finish")).to_be_visible()
    expect(tablet.locator("#who bdi")).to_have_text(pupil["name"])


def hand_over(tablet, pupil):
    """From Home."""
    tablet.click("#finish")
    sign_in(tablet, pupil)


def cell_of(teacher, pupil, practice=0):
    return teacher.locator(f"#grid [data-pupil='{pupil['id']}'] button").nth(practice)


def become_table(tablet):
    """From the list of names, or by way of a pupil's Home."""
    if not tablet.locator("#names").is_visible():
        tablet.get_by_role("link", name=re.compile("Class tournament")).click()
    tablet.click("#be-table")
    expect(tablet.locator("#table-number")).to_be_visible()


def play_at_table(tablet, moves):
    """Gives the names of the two who were called to it, the first player's first."""
    expect(tablet.locator("#we-are-here")).to_be_visible()
    names = tablet.locator("#table-pair b").all_inner_texts()
    tablet.click("#we-are-here")
    for index, digit in enumerate(moves):
        expect_moves(tablet, moves[:index])
        expect(tablet.locator("#status")).to_contain_text(names[index % 2])
        column(tablet, digit).click()
    expect(tablet.locator("#status")).to_contain_text("wins")
    tablet.click("#tournament")
    return names
