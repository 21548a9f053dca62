"""One visit, from Home to a puzzle, in each browser that is not Chromium.

With SCREENSHOTS set to a folder, each step leaves a picture there.
"""

import os
import time
from pathlib import Path

import pytest
from selenium.common import StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from fourinarow import Board, choose_move
from fourinarow.coach.puzzles import puzzles_of
from tests.support.screen import FIXED_SEED
from tests.web.conftest import static_host  # noqa: F401 (a fixture)

pytestmark = pytest.mark.slow

BOARD = "four-board[data-main]"
DOUBLE_TAP_SECONDS = 0.4
# WebKit's driver can neither run a script before a page's own nor report its errors.
RECORD_ERRORS = """
const record = (error) => sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`;
addEventListener("error", (event) => record(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => record(event.reason));
addEventListener("securitypolicyviolation", (event) => record(`blocked ${event.blockedURI}`));
"""


@pytest.fixture
def site(static_host):  # noqa: F811
    (static_host.folder / "watch.js").write_text(f"{{{RECORD_ERRORS}{FIXED_SEED}}}")
    watch = f'<script src="{static_host.url}/watch.js"></script>'
    for page in static_host.folder.rglob("*.html"):
        page.write_text(page.read_text().replace("<script", f"{watch}<script", 1))
    return static_host.url


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        stale = [StaleElementReferenceException]
        try:
            return WebDriverWait(self.driver, 20, 0.05, stale).until(lambda _: condition())
        except TimeoutException:
            self.take_screenshot("failure")
            text = self.driver.find_element(By.TAG_NAME, "body").text
            pytest.fail(f"Waited for {what}. Errors: {self.errors()!r}. The page says: {text!r}")

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def press(self, name):
        named = f'(//a|//button)[normalize-space()="{name}" or @aria-label="{name}"]'

        def shown():
            return [e for e in self.driver.find_elements(By.XPATH, named) if e.is_displayed()]

        time.sleep(DOUBLE_TAP_SECONDS)
        self.until(shown, name)[0].click()

    def moves(self):
        return self.find(BOARD).get_dom_attribute("data-moves")

    def expect_moves(self, moves):
        self.until(lambda: self.moves() == moves, f"the moves {moves}")

    def drop(self, column):
        """Click with the pointer, so that whatever covers the column gets the click instead."""
        time.sleep(DOUBLE_TAP_SECONDS)
        button = self.find(f"{BOARD} .columns button:nth-child({column + 1})")
        assert button.rect["width"] > 40
        assert button.rect["height"] > 240
        ActionChains(self.driver, duration=0).click(button).perform()

    def status(self):
        return self.find("[role=status]").get_property("textContent")

    def errors(self):
        return self.driver.execute_script("return sessionStorage.errors ?? ''")

    def take_screenshot(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            time.sleep(1)
            browser = "{browserName}-{browserVersion}".format(**self.driver.capabilities)
            self.driver.save_screenshot(Path(folder) / f"{browser}-{name}.png")

    def finish_step(self, name):
        self.take_screenshot(name)
        assert self.errors() == ""
        assert not self.find("#notice").is_displayed()


def beat_hop_with_a_hint(visitor):
    visitor.until(lambda: visitor.find("#who .face"), "Home")
    visitor.find("#hop summary").click()
    time.sleep(DOUBLE_TAP_SECONDS)
    visitor.find("[data-opponent=hop-easy]").click()
    visitor.press("Hint")
    visitor.until(lambda: visitor.find("#advice").text, "a hint")
    visitor.finish_step("hint")

    def my_turn_or_the_end():
        board = Board.parse(visitor.moves())
        return len(visitor.moves()) > before and (board.is_over or len(visitor.moves()) % 2 == 0)

    while not (board := Board.parse(visitor.moves())).is_over:
        before = len(visitor.moves())
        visitor.drop(choose_move(board, "perfect", seed=1))
        visitor.until(my_turn_or_the_end, "a disc, and Hop's answer")
    visitor.until(lambda: "win" in visitor.status(), "the result")
    return board.notation


def hold_the_arrow_keys(visitor, game):
    """Each press changes the address, which WebKit allows only 100 times in a row."""
    there_and_back = Keys.LEFT * len(game) + Keys.RIGHT * len(game)
    keys = there_and_back * (120 // len(there_and_back) + 1) + Keys.LEFT * 3
    ActionChains(visitor.driver).send_keys(keys).perform()
    visitor.expect_moves(game[:-3])
    column = Board.parse(game[:-3]).legal_moves[0]
    visitor.drop(column)
    visitor.expect_moves(f"{game[:-3]}{column + 1}")
    visitor.until(lambda: visitor.find("#scores .best").text, "the columns' scores")


def test_a_whole_visit_works(driver, site):
    visitor = Visitor(driver)
    driver.get(f"{site}/")
    visitor.finish_step("home")

    game = beat_hop_with_a_hint(visitor)
    visitor.finish_step("game")

    visitor.press("Review")
    visitor.find('#graph[aria-busy="false"]')
    visitor.finish_step("review")

    driver.get(f"{site}/analysis/?pos={game}")
    visitor.expect_moves(game)
    hold_the_arrow_keys(visitor, game)
    visitor.finish_step("analysis")

    puzzle = puzzles_of("four")[0]
    driver.get(f"{site}/puzzles/?pos={puzzle.moves}")
    visitor.expect_moves(puzzle.moves)
    visitor.drop(choose_move(Board.parse(puzzle.moves), "perfect"))
    visitor.until(lambda: "Solved" in visitor.status(), "the puzzle solved")
    visitor.finish_step("puzzle")

    driver.get(f"{site}/me/")
    assert "Beat Hop" in visitor.find("#games li").text
    visitor.finish_step("games")

    driver.get(f"{site}/learn/")
    visitor.until(lambda: visitor.find("#rules .ring.four"), "the rules")
    visitor.finish_step("rules")

    # An error would have been seen: the recorder is still listening.
    driver.execute_script("dispatchEvent(new ErrorEvent('error', { message: 'heard' }))")
    assert visitor.errors() == "heard\n"
