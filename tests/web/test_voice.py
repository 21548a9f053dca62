"""Reading aloud, through a stand-in for the device's speech."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.profiles import add_player
from tests.support.screen import (
    button,
    expect_discs,
    open_game,
    press,
    wait_until_kept_offline,
)
from tests.support.tour import layout_faults, states

ENGLISH = {"name": "Local", "lang": "en-GB", "localService": True}
REMOTE = {"name": "Remote", "lang": "en-US", "localService": False, "default": True}
GERMAN = {"name": "German", "lang": "de-DE", "localService": True}
LONGER_THAN_SETTLING = 300

# Nothing is ever finished, so `speaking` holds all that was said since the last cancel().
SPEECH = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  voices: VOICES,
  speaking: [],
  getVoices() { return this.voices; },
  cancel() { this.speaking = []; },
  speak({ text, voice, onstart }) {
    if (window.needsTap && window.event?.type !== "click") return;
    said.push({ text, voice: voice.name });
    this.speaking.push(text);
    onstart();
  },
  receive(voices) { this.voices = voices; this.onvoiceschanged(); },
} });
"""


def with_voices(page, *voices):
    page.context.add_init_script(SPEECH.replace("VOICES", json.dumps(voices)))
    return page


def switch(page):
    return button(page, "Read aloud")


def expect_speaking(page, *texts):
    page.wait_for_function("(texts) => `${speechSynthesis.speaking}` === `${texts}`", arg=texts)


def all_said(page):
    page.wait_for_timeout(LONGER_THAN_SETTLING)
    return [each["text"] for each in page.evaluate("said")]


def reading(page, address="play/?opponent=hop-easy"):
    with_voices(page, REMOTE, GERMAN, ENGLISH).goto(address)
    switch(page).click()
    page.wait_for_function("() => said.length")
    return page


def test_only_a_local_voice_of_the_language_is_offered_or_used_even_if_it_comes_late(page):
    open_game(with_voices(page, REMOTE, GERMAN), "hop-easy")
    expect(switch(page)).to_be_hidden()
    page.evaluate("(voices) => speechSynthesis.receive(voices)", [REMOTE, GERMAN, ENGLISH])
    expect(switch(page)).to_have_attribute("aria-pressed", "false")
    assert all_said(page) == []
    assert "voice.js" not in page.evaluate("JSON.stringify(performance.getEntries())")
    switch(page).click()
    expect_speaking(page, "Your turn")
    assert page.evaluate("said") == [{"text": "Your turn", "voice": "Local"}]


def test_each_turn_and_hint_is_read_in_place_of_the_last(page):
    press(reading(page), "4")
    expect_discs(page, 2)
    assert all_said(page) == ["Your turn", "Your turn"]
    button(page, "Hint").click()
    expect(page.locator("#advice")).not_to_have_text(re.compile("^$|Looking"))
    expect_speaking(page, page.locator("#advice").text_content())


def test_a_lesson_is_read_and_a_tap_on_its_words_reads_them_again(page):
    reading(page, "lesson/?name=under")
    expect_speaking(page, *page.locator("#status, #advice").all_text_contents())
    press(page, "2")
    expect(page.locator("#next.primary")).to_be_visible()
    words = page.locator("#status, #advice").all_text_contents()
    expect_speaking(page, *words)
    page.locator("#advice").click()
    assert all_said(page)[-4:] == words * 2


@pytest.mark.parametrize("name", ["Mute", "Read aloud"])
def test_either_switch_silences_it_at_once(page, name):
    button(reading(page, "play/?opponent=human"), name).click()
    expect_speaking(page)
    press(page, "4")
    assert len(all_said(page)) == 1


def test_a_countdown_is_read_once_without_pictures_or_direction_marks(page):
    reading(page)
    for seconds in (30, 25):
        text = f"🐸 \u2068علي\u2069 has {seconds} seconds."
        page.locator("#advice").evaluate("(box, text) => { box.textContent = text; }", text)
        assert all_said(page) == ["Your turn", "علي has 30 seconds."]


def test_speech_that_the_browser_held_back_comes_with_the_first_tap(page):
    reading(page).add_init_script("window.needsTap = true")
    with page.expect_response("**/voice.js"):
        page.reload()
    assert all_said(page) == []
    page.locator("h1").click()
    expect_speaking(page, "Your turn")


@pytest.mark.slow
def test_it_works_offline_and_belongs_to_the_profile(device):
    page = with_voices(device(service_workers="allow"), ENGLISH)
    open_game(page, "hop-easy")
    wait_until_kept_offline(page)
    page.context.set_offline(True)
    switch(page).click()
    page.reload()
    expect_speaking(page, "Your turn")
    assert_accessible(page)
    add_player(page, "Bo")
    open_game(page, "hop-easy")
    expect(switch(page)).to_have_attribute("aria-pressed", "false")
    assert all_said(page) == []


@pytest.mark.slow
@pytest.mark.parametrize("stop", ["two players", "review", "puzzle", "lesson", "lobby"])
def test_its_button_fits_the_smallest_screens(device, stop):
    page = with_voices(device(fixed_seed=False), ENGLISH)
    for state in states(page, stop, "en-XB"):
        expect(page.locator("#voice")).to_be_visible()
        assert layout_faults(page, [(320, 568), (568, 320)]) == [], state
