import pytest
from playwright.sync_api import expect

from fourinarow import Board, choose_move
from fourinarow.coach.puzzles import IDEAS, puzzles_of
from tests.support.access import assert_accessible, assert_fits_every_screen
from tests.support.profiles import leave, records
from tests.support.records import local_game
from tests.support.screen import button, expect_heard, expect_status, moves_on, press
from tests.support.waiting import eventually


def test_a_puzzle_is_solved_heard_and_remembered(page):
    moves = puzzles_of("double")[0].moves
    page.goto(f"puzzles/?idea=double&pos={moves}")
    expect_status(page, "Win in 2")
    assert_fits_every_screen(page)
    for status in ("Right!", "Solved!"):
        press(page, str(choose_move(Board.parse(moves_on(page)), "perfect") + 1))
        expect_status(page, status)
    defender = "Red" if len(moves) % 2 else "Amber"
    expect_heard(page, "You played column", f"{defender} played column", "You played column")

    eventually(lambda: records(page, "puzzle"))
    page.reload()
    expect(page.locator("#progress")).to_contain_text("✓")
    button(page, "Choose").click()
    assert_accessible(page)
    tally = f"1 of {len(puzzles_of('double'))}"
    expect(page.get_by_role("button", name=IDEAS["double"].title)).to_contain_text(tally)
    page.get_by_role("button", name="Stop a trap").click()
    expect_status(page, "Save the game")


@pytest.mark.slow
def test_a_lost_game_leads_from_todays_puzzle_to_its_mistake(page):
    seats = [{"is": "level", "level": "duckling"}, {"is": "me"}]
    game = local_game(mode="computer", moves="1212171", seats=seats, colours="green-orange")
    leave(page, {"game:lost": game})
    page.goto("puzzles/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Today’s puzzle")
    assert_fits_every_screen(page)
    page.get_by_role("link", name="Your mistakes: 1 to fix").click()
    expect_status(page, "You are orange. Block the four!")
