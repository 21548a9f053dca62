import pytest
from playwright.sync_api import expect

from tests.support.screen import (
    button,
    expect_advice,
    expect_moves,
    expect_status,
    open_game,
    press,
)

STARTER_WINS, OTHER_WINS = "1212121", "71212121"


def set_up(page, *choices):
    open_game(page, "human")
    button(page, "Players and colours").click()
    page.get_by_label("Player 1").fill("Left")
    page.get_by_label("Player 2").press_sequentially("<i>2")
    for choice in choices:
        page.get_by_label(choice, exact=True).check()
    button(page, "Done").click()
    expect(page.locator("#players-dialog")).to_be_hidden()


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
        button(page, "Undo").press("Enter")
        expect_moves(page, STARTER_WINS[:discs])
        expect_status(page, "<i>2’s turn" if discs % 2 else "Left’s turn")
    expect(page.locator(".seat .detail")).to_have_text(["0 wins", "0 wins"])


def test_the_loser_starts_and_keeps_a_pond_colour(page):
    set_up(page, "The loser", "Green and orange")
    for game, status in ((OTHER_WINS, "Left’s turn (green)"), (STARTER_WINS, "2’s turn (orange)")):
        press(page, game)
        button(page, "Play again").click()
        expect_status(page, status)


@pytest.mark.parametrize(
    ("tosses", "first", "starter"),
    [((0.1, 0.1), "Left", "Left"), ((0.9, 0.9), "<i>2", "<i>2"), ((0.9, 0.1), "<i>2", "Left")],
)
def test_a_coin_toss_decides_who_starts_the_first_game_and_the_next(page, tosses, first, starter):
    page.add_init_script(f"Math.random = () => {tosses[0]}")
    set_up(page, "Coin toss")
    expect_advice(page, f"The coin says that {first} starts, as red.")
    expect_status(page, f"{first}’s turn")
    page.evaluate(f"() => {{ Math.random = () => {tosses[1]}; }}")
    press(page, STARTER_WINS)
    button(page, "Play again").click()
    expect_status(page, f"{starter}’s turn")


def test_players_can_choose_who_starts(page):
    set_up(page, "Choose")
    button(page, "<i>2").click()
    expect_status(page, "<i>2’s turn (red)")
    press(page, OTHER_WINS)
    button(page, "Play again").click()
    button(page, "Left").click()
    expect_status(page, "Left’s turn (red)")


def reset_tally(page, answer):
    button(page, "Players and colours").press("Enter")
    button(page, "Reset tally").press("Enter")
    button(page, answer).press("Enter")
    expect(page.locator("dialog[aria-label]")).to_have_count(0)


def test_reset_tally_asks_first_and_leaves_the_game_in_progress(page):
    set_up(page)
    press(page, STARTER_WINS)
    button(page, "Play again").click()
    press(page, "44")
    for answer, wins in (("Keep the wins", "1 win"), ("Back to 0", "0 wins")):
        reset_tally(page, answer)
        page.reload()
        expect_moves(page, "44")
        expect(page.locator(".seat .detail")).to_have_text([wins, "0 wins"])


def test_reset_tally_after_a_game_lets_the_other_player_start(page):
    set_up(page)
    press(page, STARTER_WINS)
    reset_tally(page, "Back to 0")
    expect_moves(page, "")
    expect_status(page, "<i>2’s turn (red)")
    expect(page.locator(".seat .detail")).to_have_text(["0 wins", "0 wins"])
