"""Names from other writing systems, and pages that run right to left."""

from playwright.sync_api import expect

from tests.support.screen import open_game

WITH_MESSAGES = """async (call) => {
  const { root, release } = JSON.parse(document.getElementById("config").textContent);
  const messages = await import(`${root}static/${release}/js/platform/messages.js`);
  return messages[call[0]](...call.slice(1));
}"""
LEFT_EDGES = """(box, [text, parts]) => {
  box.textContent = text;
  return parts.map((part) => {
    const [range, at] = [new Range(), text.indexOf(part)];
    range.setStart(box.firstChild, at);
    range.setEnd(box.firstChild, at + part.length);
    return range.getBoundingClientRect().left;
  });
}"""


def open_in(page, language, address):
    page.goto(f"{address}?lang={language}", wait_until="commit")
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.wait_for_load_state()


def test_names_that_run_the_other_way_keep_their_places_in_a_sentence(page):
    open_game(page, "guests")
    values = {"one": "علي", "other": "שרה", "latin": "Bo"}
    text = page.evaluate(WITH_MESSAGES, ["t", "{one}: 3, {other}: 2, {latin}", values])
    assert text.endswith(": 2, Bo")
    status = page.locator("#status")
    edges = status.evaluate(LEFT_EDGES, [text, ["علي", "3", "שרה", "2", "Bo"]])
    assert edges == sorted(edges)


def test_a_message_inside_another_still_runs_right_to_left(page):
    open_in(page, "ar", "learn/")
    name = page.evaluate(WITH_MESSAGES, ["t", "{one} {other}", {"one": "أرنب", "other": "22"}])
    text = page.evaluate(WITH_MESSAGES, ["t", "دور {name}", {"name": name}])
    heading = page.locator("h1")
    edges = heading.evaluate(LEFT_EDGES, [text, ["22", "أرنب", "دور"]])
    assert edges == sorted(edges)
    assert page.evaluate(WITH_MESSAGES, ["withoutIsolates", text]) == "دور أرنب 22"


def test_right_to_left_arrows_turn_round_except_those_that_step_through_a_game(page):
    open_in(page, "ar", "analysis/")
    expect(page.locator(".steps")).to_be_visible()
    scale = "(path) => path.getCTM().a"
    assert page.locator("[data-step=forward] path").evaluate(scale) > 0
    open_in(page, "ar", "account/")
    assert page.locator("#home path").evaluate(scale) < 0
