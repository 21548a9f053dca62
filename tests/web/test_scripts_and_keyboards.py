"""Names, digits and keys from other writing systems, and pages that run right to left."""

import pytest
from playwright.sync_api import expect

from tests.support.digits import typings
from tests.support.rooms import new_room
from tests.support.screen import button, expect_moves, open_game, press

WITH_MESSAGES = """async (call) => {
  const { root, release } = JSON.parse(document.getElementById("config").textContent);
  const messages = await import(`${root}static/${release}/js/platform/messages.js`);
  return messages[call[0]](...call.slice(1));
}"""
LEFT_EDGES = """(box, parts) => parts.map((part) => {
  const [range, at] = [new Range(), box.textContent.indexOf(part)];
  range.setStart(box.firstChild, at);
  range.setEnd(box.firstChild, at + part.length);
  return range.getBoundingClientRect().left;
})"""


def open_in(page, language, address):
    page.goto(f"{address}?lang={language}", wait_until="commit")
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.wait_for_load_state()


def test_names_that_run_the_other_way_keep_their_places_in_a_sentence(page):
    open_game(page, "human")
    values = {"one": "علي", "other": "שרה", "latin": "Bo"}
    text = page.evaluate(WITH_MESSAGES, ["t", "{one}: 3, {other}: 2, {latin}", values])
    assert text.endswith(": 2, Bo")
    status = page.locator("#status")
    status.evaluate("(box, text) => { box.textContent = text; }", text)
    edges = status.evaluate(LEFT_EDGES, ["علي", "3", "שרה", "2", "Bo"])
    assert edges == sorted(edges)


def test_right_to_left_every_value_is_isolated(page):
    open_in(page, "ar", "./")
    assert page.evaluate(WITH_MESSAGES, ["t", "{name}.", {"name": "Bo!"}]) == "\u2068Bo!\u2069."


def test_a_message_inside_another_still_runs_right_to_left(page):
    open_in(page, "ar", "learn/")
    name = page.evaluate(WITH_MESSAGES, ["t", "{one} {other}", {"one": "أرنب", "other": "22"}])
    text = page.evaluate(WITH_MESSAGES, ["t", "دور {name}", {"name": name}])
    heading = page.locator("h1")
    heading.evaluate("(box, text) => { box.textContent = text; }", text)
    edges = heading.evaluate(LEFT_EDGES, ["22", "أرنب", "دور"])
    assert edges == sorted(edges)
    assert page.evaluate(WITH_MESSAGES, ["withoutIsolates", text]) == "دور أرنب 22"


@pytest.mark.parametrize(("language", "joined"), [("ja", "一。二。"), ("hi", "一。 二。")])
def test_sentences_are_spaced_as_the_language_spaces_them(page, language, joined):
    open_in(page, language, "./")
    assert page.evaluate(WITH_MESSAGES, ["sentences", "一。", "", "二。"]) == joined


@pytest.mark.parametrize(
    ("key", "moves"),
    [
        ({"key": "'", "code": "Digit4"}, "4"),
        ({"key": "4", "code": "Digit4", "shiftKey": True}, "4"),
        ({"key": "٣", "code": "Digit3"}, "3"),
        ({"key": "५", "code": "Numpad5"}, "5"),
        ({"key": "۷", "code": ""}, "7"),
        ({"key": "$", "code": "Digit4", "shiftKey": True}, ""),
        ({"key": "_", "code": "Digit8"}, ""),
        ({"key": "End", "code": "Numpad1"}, ""),
    ],
    ids=lambda each: each["key"] if isinstance(each, dict) else each,
)
def test_the_number_keys_work_in_any_layout(page, key, moves):
    open_game(page, "human")
    page.locator("body").dispatch_event("keydown", key)
    press(page, "2")
    expect_moves(page, f"{moves}2")


def test_undo_works_in_a_layout_with_no_latin_letters(page):
    open_game(page, "human")
    press(page, "45")
    page.locator("body").dispatch_event("keydown", {"key": "ئ", "code": "KeyZ", "ctrlKey": True})
    expect_moves(page, "4")


def test_a_code_is_joined_in_any_digits(page, server):
    while (code := new_room(server, accept=False)[0]).isalpha():
        pass
    for typed in typings(code):
        page.goto("online/")
        page.get_by_label("Have a code?").fill(typed)
        button(page, "Join").click()
        expect(button(page, "Accept")).to_be_visible()


def test_the_flag_in_an_invitation_is_never_broken(page):
    page.goto("online/")
    button(page, "Invite a friend").click()
    flag = page.locator("#caveat kbd")
    expect(flag).to_have_text("--host 0.0.0.0")
    page.locator("#caveat").evaluate("(box) => { box.style.width = '3em'; }")
    assert flag.evaluate("(flag) => flag.getClientRects().length") == 1


def test_right_to_left_arrows_turn_round_except_those_that_step_through_a_game(page):
    open_in(page, "ar", "analysis/")
    expect(page.locator(".steps")).to_be_visible()
    scale = "(path) => path.getCTM().a"
    assert page.locator("[data-step=forward] path").evaluate(scale) > 0
    open_in(page, "ar", "pond/")
    assert page.locator(".turns path").evaluate(scale) < 0
