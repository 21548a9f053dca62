import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fourinarow import Board, Solver, choose_move
from fourinarow.coach.puzzles import IDEAS, puzzles_of
from tests.support.access import assert_accessible, assert_fits_every_screen
from tests.support.puzzles import prove
from tests.support.screen import (
    SKIP_THE_PAUSE,
    button,
    column,
    expect_advice,
    expect_discs,
    expect_moves,
    expect_status,
    moves_on,
    open_game,
    press,
    stored,
    wait_until_kept_offline,
)
from tools.local_server import LocalServer

pytestmark = pytest.mark.slow

FIRST_SET = json.loads((Path(__file__).parents[1] / "fixtures/puzzles-1.json").read_text())
RATINGS = {puzzle.moves: puzzle.rating for idea in IDEAS for puzzle in puzzles_of(idea)}


def visit(page, query=""):
    page.goto(f"puzzles/{query}")
    expect_status(page, "You are")
    page.evaluate(SKIP_THE_PAUSE)


def solve(page):
    while "Solved" not in page.get_by_role("status").inner_text():
        board = Board.parse(moves_on(page))
        press(page, str(choose_move(board, "perfect") + 1))
        expect_status(page, re.compile("Right|Solved"))


def keep(page, key, data, at=1):
    text = json.dumps({"version": 1, "data": data, "at": at})
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"fourinarow:{key}", text])


def rating_on(page):
    return int(re.search(r"rating: ([\d,]+)", page.inner_text("#progress"))[1].replace(",", ""))


@pytest.mark.parametrize("idea", IDEAS)
def test_each_idea_explains_a_wrong_try_and_then_its_solution(page, idea):
    puzzle = puzzles_of(idea)[0]
    board, answers = Board.parse(puzzle.moves), prove(idea, puzzle, Solver())
    visit(page, f"?idea={idea}&pos={puzzle.moves}")
    expect(page.get_by_role("heading", level=1)).to_have_text(IDEAS[idea].title)
    wrong = next(each for each in board.legal_moves if each not in answers) + 1
    press(page, str(wrong))
    expect_advice(page, re.compile(f"Not that one.*olumn {wrong}"))
    expect_moves(page, puzzle.moves)
    lowered = rating_on(page)
    assert lowered < 300
    solve(page)
    expect_advice(page, IDEAS[idea].lesson.format(name=("Amber", "Red")[len(board.moves) % 2]))
    assert rating_on(page) == lowered


@pytest.mark.parametrize("idea", ["under", "odd"])
def test_a_hint_keeps_to_the_puzzles_idea_and_then_gives_a_right_column(page, idea):
    puzzle = puzzles_of(idea)[0]
    visit(page, f"?idea={idea}&pos={puzzle.moves}")
    button(page, "Hint").click()
    expect_advice(page, IDEAS[idea].clue.format(name=("Amber", "Red")[len(puzzle.moves) % 2]))
    button(page, "Hint").click()
    expect_advice(page, "Try column")
    press(page, page.inner_text("#advice")[-2])
    expect_status(page, "Solved!")


def test_a_newcomer_starts_easy_and_clean_solving_brings_harder_puzzles(page):
    visit(page, "?set=all")
    met = []
    for _ in range(6):
        met.append(RATINGS[moves_on(page)])
        before = rating_on(page)
        solve(page)
        assert rating_on(page) > before
        button(page, "Next puzzle").click()
        expect_status(page, "You are")
    assert met[0] < 600
    assert met[-1] > met[0]
    moves, rating = moves_on(page), rating_on(page)
    page.reload()
    expect_moves(page, moves)
    button(page, "Hint").click()
    expect(page.locator("#progress")).to_contain_text("down")
    assert rating_on(page) < rating


def test_tries_from_two_devices_merge_into_one_rating(device):
    pages = device(), device()
    for page, idea in zip(pages, ("four", "block"), strict=True):
        visit(page, f"?idea={idea}")
        solve(page)
    alone = max(map(rating_on, pages))
    module = "await import(new URL('../profile/progress.js', script.src))"
    prelude = f"const script = document.querySelector('script[type=module]'), all = {module};"
    copies = [
        p.evaluate(f"async () => {{{prelude} return all.progressOf('first')}}") for p in pages
    ]
    for page, copy in zip(pages, reversed(copies), strict=True):
        merge = f"async (copy) => {{{prelude} return all.mergeProgress('first', copy, false)}}"
        assert page.evaluate(merge, copy) == 0
        visit(page, "?set=all")
    assert rating_on(pages[0]) == rating_on(pages[1]) > alone


def test_a_puzzle_is_solved_offline_and_remembered(device):
    with LocalServer() as server:
        page = device(server.url, service_workers="allow")
        page.goto("./")
        wait_until_kept_offline(page)
    visit(page, "?idea=forcing")
    solve(page)
    page.reload()
    expect(page.locator("#progress")).to_contain_text("✓")
    button(page, "Choose").click()
    assert_accessible(page)
    expect(page.get_by_role("button", name="Keep forcing")).to_contain_text("1 of 340")
    page.get_by_role("button", name="Stop a trap").click()
    expect_status(page, "Save the game")


@pytest.mark.parametrize(("grade", "goal"), [(0, "Save the game"), (3, "Win in 3 moves")])
def test_a_puzzle_of_the_first_set_still_opens_and_still_counts(page, grade, goal):
    moves = next(each["moves"] for each in FIRST_SET if each["grade"] == grade)
    page.goto("./")
    keep(page, f"puzzle:{moves}", {"solved_at": 5})
    visit(page, f"?pos={moves}")
    expect_status(page, goal)
    expect(page.locator("#progress")).to_contain_text("✓")
    solve(page)
    button(page, "Choose").click()
    expect(page.locator("#puzzle-totals")).to_have_text("You have solved 1 puzzle.")


@pytest.mark.parametrize("moves", ["4444444", "1212121", "hello"])
def test_a_link_that_is_no_puzzle_says_so_and_gives_another(page, moves):
    visit(page, f"?pos={moves}")
    expect(page.locator("#notice")).to_contain_text("not a puzzle")
    assert moves_on(page) in RATINGS


def test_a_part_that_fails_to_load_can_be_asked_for_again(page):
    page.context.route("**/puzzles/four.json", lambda route: route.abort())
    page.goto("puzzles/?idea=four")
    expect(page.locator("#notice")).to_contain_text("did not load")
    page.context.unroute("**/puzzles/four.json")
    page.locator("#notice").get_by_role("button").first.click()
    expect_status(page, "Win in 1 move.")


def test_the_daily_puzzle_changes_with_the_day(page):
    seen = []
    for moment in ("2027-03-01T08:00", "2027-03-01T20:00", "2027-03-02T08:00"):
        page.clock.set_fixed_time(moment)
        visit(page)
        expect(page.get_by_role("heading", level=1)).to_have_text("Today’s puzzle")
        seen.append(moves_on(page))
        solve(page)
    assert seen[0] == seen[1] != seen[2]


def test_own_mistakes_come_back_in_their_colours_until_they_are_learnt(page):
    page.clock.set_fixed_time("2027-03-01T08:00")
    page.goto("puzzles/?set=mistakes")
    expect_status(page, "No mistakes to fix!")
    game = {"mode": "computer", "moves": "1212171", "finished_at": 5, "colours": "green-orange"}
    keep(page, "played:lost", game | {"side": "second"})
    keep(page, "played:shared", game | {"mode": "local", "moves": "2323272"})
    visit(page)
    assert_fits_every_screen(page)
    page.get_by_role("link", name="Your mistakes: 1 to fix").click()
    expect_status(page, "You are orange. Save the game!")
    for day, then in (
        ("01", "1 day."),
        ("02", "3 days"),
        ("05", "7 days"),
        ("12", "not come back"),
    ):
        page.clock.set_fixed_time(f"2027-03-{day}T09:00")
        visit(page, "?set=mistakes")
        expect_moves(page, "12121")
        press(page, "1")
        expect_advice(page, then)
        button(page, "Next puzzle").click()
        expect_status(page, "No mistakes" if day == "12" else "All done for today!")
    assert not [key for key in stored(page) if key.startswith("fourinarow:puzzle:")]
    keep(page, "played:again", game | {"side": "second", "finished_at": "2027-03-20T08:00"})
    visit(page, "?set=mistakes")
    expect_moves(page, "12121")


def test_a_first_game_loads_no_puzzles(page):
    requested = []
    page.context.on("request", lambda request: requested.append(request.url))
    open_game(page, "hop-easy")
    column(page, 4).click()
    expect_discs(page, 2)
    assert [url for url in requested if "puzzle" in url] == []
