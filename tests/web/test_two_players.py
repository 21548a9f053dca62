import pytest
from playwright.sync_api import expect

from tests.support.screen import button, expect_moves, expect_status, open_game, press

STARTER_WINS, OTHER_WINS = "1212121", "71212121"


def set_up(page, *choices):
    open_game(page, "human")
    button(page, "Players and colours").click()
    page.get_by_label("Player 1").fill("Left")
    page.get_by_label("Player 2").press_sequentially("<i>2")
    for choice in choices:
        page.get_by_label(choice, exact=True).check()
    button(page, "Done").click()


def test_players_take_turns_to_start_and_the_starter_holds_red(page):
    set_up(page)
    press(page, STARTER_WINS)
    expect_status(page, "Left wins!")
    button(page, "Play again").click()
    expect_status(page, "<i>2’s turn (red)")
    page.reload()
    expect(page.locator(".seat .detail")).to_have_text(["1 win", "0 wins"])


def test_undo_goes_back_from_a_win_to_the_start_and_takes_the_win_off(page):
    set_up(page)
    press(page, STARTER_WINS)
    for discs in reversed(range(7)):
        button(page, "Undo").click()
        expect_moves(page, STARTER_WINS[:discs])
        expect_status(page, "<i>2’s turn" if discs % 2 else "Left’s turn")
    expect(page.locator(".seat .detail")).to_have_text(["0 wins", "0 wins"])


def test_the_loser_starts_and_keeps_a_pond_colour(page):
    set_up(page, "The loser", "Green and orange")
    for game, status in ((OTHER_WINS, "Left’s turn (green)"), (STARTER_WINS, "2’s turn (orange)")):
        press(page, game)
        button(page, "Play again").click()
        expect_status(page, status)


@pytest.mark.parametrize(("toss", "starter"), [(0.1, "Left"), (0.9, "<i>2")])
def test_a_coin_toss_decides_who_starts(page, toss, starter):
    page.add_init_script(f"Math.random = () => {toss}")
    set_up(page, "Coin toss")
    press(page, STARTER_WINS)
    button(page, "Play again").click()
    expect_status(page, f"{starter}’s turn")


def test_players_can_choose_who_starts(page):
    set_up(page, "Choose")
    press(page, OTHER_WINS)
    button(page, "Play again").click()
    button(page, "Left").click()
    expect_status(page, "Left’s turn (red)")
