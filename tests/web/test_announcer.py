"""Every mode tells a screen reader of its moves."""

import pytest
from playwright.sync_api import expect

from fourinarow import Board, choose_move
from fourinarow.coach.puzzles import puzzles_of
from tests.support.screen import button, column, expect_status, invite, play_online, press


def expect_heard(page, *lines):
    expect(page.get_by_role("log").locator("p")).to_contain_text(list(lines))


@pytest.mark.parametrize(
    ("address", "keys", "lines"),
    [
        (
            "play/?opponent=human",
            ["4", "4", "Control+z"],
            ["Player 1 played column 4, row 1.", "Player 2 played column 4, row 2.", "taken back"],
        ),
        ("play/?opponent=hop-easy", "4", ["You played column 4, row 1.", "Hop played column"]),
        ("lesson/?name=centre", "4", ["You played column 4, row 1."]),
        (
            "review/?pos=1212121",
            ["Home", "ArrowRight"],
            ["The board is empty.", "Red played column 1, row 1."],
        ),
        ("analysis/?pos=445", "5", ["Amber played column 5, row 2."]),
    ],
    ids=["local", "computer", "lesson", "review", "analysis"],
)
def test_a_move_is_announced(page, address, keys, lines):
    page.goto(address)
    expect(column(page, 1)).to_be_visible()
    press(page, keys)
    expect_heard(page, *lines)


def test_a_puzzle_announces_the_move_and_the_defence(page):
    moves = puzzles_of("double")[0].moves
    page.goto(f"puzzles/?pos={moves}")
    expect_status(page, "Win in 2")
    answer = str(choose_move(Board.parse(moves), "perfect") + 1)
    press(page, answer)
    defender = "Red" if len(moves) % 2 else "Amber"
    row = moves.count(answer) + 1
    expect_heard(page, f"You played column {answer}, row {row}.", f"{defender} played column")


def test_an_online_game_announces_both_players_moves(device):
    host, guest = device(fixed_seed=False), device(fixed_seed=False)
    invite(host, guest)
    button(guest, "Accept").click()
    play_online(host, guest, "45")
    expect_heard(host, "You played column 4, row 1.", "Your friend played column 5, row 1.")
    expect_heard(guest, "Your friend played column 4, row 1.", "You played column 5, row 1.")
