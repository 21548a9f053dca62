import pytest
from playwright.sync_api import expect

from fourinarow import Board
from tests.support.access import resize
from tests.support.games import lost_game, won_game
from tests.support.screen import SEED, drop_discs, open_game, play_out

SIZES = [(320, 568), (390, 720), (844, 390), (1366, 768)]


def places(page, selector):
    found = []
    for size in SIZES:
        resize(page, *size)
        found.append(page.locator(selector).bounding_box())
    return found


def overlap(one, other):
    return all(
        one[at] < other[at] + other[length] and other[at] < one[at] + one[length]
        for at, length in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize(
    "size", [*(pytest.param(size, marks=pytest.mark.slow) for size in ("6x5", "7x6", "8x8")), "9x9"]
)
def test_the_result_card_shows_the_winner_and_neither_covers_nor_moves_the_board(page, size):
    page.goto(f"play/?opponent=guests&size={size}")
    expect(page.locator("#seat-0.active")).to_be_visible()
    drop_discs(page, "1")
    expect(page.locator("#seat-1.active")).to_be_visible()
    expect(page.locator(".stage")).to_have_attribute("data-colour", "amber")
    boards = places(page, "four-board")
    drop_discs(page, "212121")
    expect(page.locator("#winner .face")).to_have_count(1)
    expect(page.locator("#actions > :first-child.primary")).to_have_text("Play again")
    assert places(page, "four-board") == boards
    assert not any(map(overlap, boards, places(page, ".result")))


@pytest.mark.slow
def test_a_loss_offers_why_and_another_game(page):
    open_game(page, "hop-medium")
    play_out(page, lost_game("hop-medium", SEED))
    expect(page.locator("[data-outcome=loss] #remark")).to_have_text("Good try! Again?")
    expect(page.locator("#actions .button")).to_have_text(
        ["Play again", "Why?", "Easier: Tadpole", "Undo"]
    )
    expect(page.locator("#actions .primary")).to_have_text("Play again")


@pytest.mark.parametrize(("moves", "strokes"), [("255414346775551614", 2), ("112244553", 1)])
def test_each_line_of_four_or_more_has_one_stroke(page, moves, strokes):
    page.goto(f"analysis/?pos={moves}")
    expect(page.locator(".disc.winning")).to_have_count(len(Board.parse(moves).winning_cells))
    expect(page.locator(".ring.four")).to_have_count(strokes)


@pytest.mark.slow
def test_a_win_with_stars_and_a_look_fits_the_smallest_card_in_german(device):
    page = device(locale="de-DE", viewport={"width": 320, "height": 568})
    page.goto("play/?opponent=easy&side=first")
    expect(page.locator("#status")).to_contain_text("Du ")
    play_out(page, won_game("easy", SEED))
    expect(page.locator("#outbox a")).to_have_count(2)
    assert page.locator(".words").evaluate("box => box.scrollHeight <= box.clientHeight")
