"""Use the game's pages as a person would."""

import re

from playwright.sync_api import expect

SEED = 7
FIXED_SEED = f"crypto.getRandomValues = (words) => words.fill({SEED});"
SKIP_THE_PAUSE = """() => {
  const wait = setTimeout;
  window.setTimeout = (then, delay) => wait(then, delay === 500 ? 0 : delay);
}"""


def column(page, number):
    return page.get_by_role("button", name=re.compile(f"^Column {number}"))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_moves(page, moves):
    expect(page.locator("four-board[data-main]")).to_have_attribute("data-moves", moves)


def expect_discs(page, count):
    expect_moves(page, re.compile(rf"^\d{{{count}}}$"))


def expect_status(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


def moves_on(page):
    return page.locator("four-board[data-main]").get_attribute("data-moves")


def open_game(page, opponent, side="first"):
    page.goto(f"play/?opponent={opponent}&side={side}")
    expect(column(page, 1)).to_be_visible()


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)


def play_out(page, game, side="first"):
    """Play the person's part in a game against the computer, from wherever it stands."""
    moves = game.notation
    page.evaluate(SKIP_THE_PAUSE)
    for index in range(side == "second", len(moves), 2):
        if index >= len(moves_on(page)):
            expect_moves(page, moves[:index])
            column(page, moves[index]).click()
    expect_moves(page, moves)


def stored(page):
    return page.evaluate("Object.fromEntries(Object.entries(localStorage))")


def wait_until_kept_offline(page):
    page.evaluate(
        """() => navigator.serviceWorker.controller ? true : new Promise((resolve) =>
            navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true)))"""
    )
