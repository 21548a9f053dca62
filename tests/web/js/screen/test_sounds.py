"""Sounds, and reading aloud through a stand-in for the device's speech."""

import pytest
from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.profiles import add_player, records
from tests.support.screen import (
    button,
    column,
    expect_moves,
    open_game,
    press,
    wait_until_kept_offline,
)
from tests.support.tour import layout_faults, states
from tests.support.waiting import eventually

# Nothing is ever finished, so `speaking` holds all that was said since the last cancel().
SPEECH = """
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  speaking: [],
  getVoices: () => [{ lang: "en-GB", localService: true }],
  cancel() { this.speaking = []; },
  speak({ text, onstart }) { this.speaking.push(text); onstart(); },
} });
"""


def switch(page):
    return button(page, "Read aloud")


def expect_speaking(page, *texts):
    page.wait_for_function("(texts) => `${speechSynthesis.speaking}` === `${texts}`", arg=texts)


def test_mute_silences_the_game_and_is_remembered(page):
    page.add_init_script("window.notes = 0; OscillatorNode.prototype.start = () => notes++;")
    page.add_init_script("OscillatorNode.prototype.stop = () => {};")
    open_game(page, "guests")
    column(page, 1).click()
    expect_moves(page, "1")
    assert page.evaluate("notes") == 1
    button(page, "Mute").click()
    eventually(lambda: records(page, "setting").get("muted"))
    page.reload()
    column(page, 1).click()
    expect_moves(page, "11")
    assert page.evaluate("notes") == 0


def test_a_lesson_is_read_aloud_again_on_a_tap_and_not_once_muted(page):
    words = page.locator("#status, #advice")
    page.add_init_script(SPEECH)
    page.goto("lesson/?name=under")
    switch(page).click()
    expect_speaking(page, *words.all_text_contents())
    press(page, "2")
    expect(page.locator("#next.primary")).to_be_visible()
    expect_speaking(page, *words.all_text_contents())
    page.evaluate("speechSynthesis.cancel()")
    page.locator("#advice").click()
    expect_speaking(page, *words.all_text_contents())
    button(page, "Mute").click()
    expect_speaking(page)


@pytest.mark.slow
def test_it_works_offline_and_belongs_to_the_profile(device):
    page = device(service_workers="allow")
    page.add_init_script(SPEECH)
    open_game(page, "hop-easy")
    wait_until_kept_offline(page)
    page.context.set_offline(True)
    switch(page).click()
    eventually(lambda: records(page, "setting").get("voice"))
    page.reload()
    expect_speaking(page, "Your turn")
    assert_accessible(page)
    add_player(page, "Bo")
    open_game(page, "hop-easy")
    expect(switch(page)).to_have_attribute("aria-pressed", "false")
    expect_speaking(page)


@pytest.mark.slow
@pytest.mark.parametrize("stop", ["two players", "review", "puzzle", "lesson", "lobby"])
def test_its_button_fits_the_smallest_screens(device, stop):
    page = device(fixed_seed=False)
    page.add_init_script(SPEECH)
    for state in states(page, stop, "en-XB"):
        expect(page.locator("#voice")).to_be_visible()
        assert layout_faults(page, [(320, 568), (568, 320)]) == [], state
