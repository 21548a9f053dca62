import pytest
from playwright.sync_api import expect

from fourinarow import Board
from fourinarow.coach.lessons import LESSONS
from tests.support.access import assert_accessible
from tests.support.screen import column, expect_advice, expect_moves, expect_status, press

PAUSE_MS = 1200
SEEN_WORDS = """() => [...document.querySelectorAll("main :not(svg *, .unseen, .unseen *)")]
  .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .filter((each) => each.checkVisibility() && each.getBoundingClientRect().width > 30)
  .map((each) => each.textContent)"""
IS_CUT_OFF = "(words) => words.scrollHeight > words.clientHeight + 1"


def a_wrong_column(step):
    columns = (str(column + 1) for column in Board.parse(step.moves).legal_moves)
    return next(key for key in columns if key not in step.answers)


@pytest.mark.slow
def test_every_lesson_is_finished_by_keyboard_alone_on_a_small_phone(device):
    page = device(viewport={"width": 320, "height": 568})
    page.clock.install()

    def expect_whole(text):
        expect_advice(page, text)
        assert not page.locator(".words").evaluate(IS_CUT_OFF), text

    page.goto("lesson/?name=threats")
    for lesson in list(LESSONS.values())[1:]:
        expect(page.get_by_role("heading", level=1)).to_have_text(lesson.title)
        for step in lesson.steps:
            expect_moves(page, step.moves)
            expect_whole(step.task)
            if step.wrong:
                press(page, a_wrong_column(step))
                expect_whole(step.wrong)
                press(page, ["Enter"])
                expect_whole(step.clue or step.task)
            press(page, step.answers[0])
            if step.right:
                expect_whole(step.right)
                press(page, ["Enter"])
            else:
                page.clock.run_for(PAUSE_MS)
    expect(page.get_by_role("link", name="Done ✓")).to_have_count(len(LESSONS) - 1)
    expect(page.locator("#next-lesson")).to_have_text("Next: Make four")
    assert_accessible(page)


def test_the_first_lesson_shows_no_words_and_can_be_finished(page):
    page.clock.install()
    page.goto("learn/")
    page.get_by_role("link", name="Start the first lesson").click()
    expect_advice(page, "Drop your disc in the ring.")
    assert_accessible(page)
    for step in LESSONS["four"].steps:
        expect_moves(page, step.moves)
        column(page, a_wrong_column(step)).press("Enter")
        page.clock.run_for(PAUSE_MS)
        expect_status(page, "Your turn")
        assert page.evaluate(SEEN_WORDS) == []
        column(page, step.answers).press("Enter")
        assert page.evaluate(SEEN_WORDS) == []
        page.locator("#actions .primary").press("Enter")
    expect_advice(page, LESSONS["threats"].steps[0].task)
    assert page.evaluate(SEEN_WORDS) != []
    page.get_by_role("link", name="Back to “How to play”").click()
    expect(page.locator("#lessons-done")).to_have_text(f"Lessons done: 1 of {len(LESSONS)}")
    expect(page.locator("#threats [aria-current=step]")).to_be_in_viewport()
