"""Two weeks of a class of six on three tablets."""

import csv
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.classroom import (
    become_table,
    cell_of,
    give_code,
    hand_over,
    make_class,
    play_at_table,
    sign_in,
)
from tests.support.profiles import new_name, records, submit
from tests.support.screen import column, expect_moves, wait_until_kept_offline

pytestmark = pytest.mark.slow

PASTE = "First name\r\nAmy\r\nBen\r\n\r\nAmy\r\nZoë\r\n小蛙\r\nليلى\r\n"
LESSON, QUESTION = "hidden", "224455"
FIRST_WINS, SECOND_WINS = "1212121", "12121232"
ROUNDS = 2


def set_lesson(teacher):
    teacher.click("#set-practice")
    teacher.click(f"#set-lesson-{LESSON}")
    expect(teacher.locator("#practice-dialog")).to_be_hidden()


def open_practice(tablet):
    tablet.locator(f"#play[href*='name={LESSON}']").click()
    expect_moves(tablet, QUESTION)


def do_lesson(tablet):
    open_practice(tablet)
    column(tablet, 3).click()
    tablet.click("#next")
    expect_moves(tablet, "544444423553")
    column(tablet, 5).click()
    tablet.click("#onward")
    expect(tablet.locator("#praise")).to_be_visible()


def get_stuck(tablet):
    open_practice(tablet)
    for _ in range(3):
        column(tablet, 7).click()
        tablet.click("#next.primary")
    tablet.goto("./")


def expect_grid(teacher, pupils, *states):
    for pupil, state in zip(pupils, states, strict=True):
        expect(cell_of(teacher, pupil)).to_have_attribute("data-state", state)


def vote(teacher, tablets, columns):
    teacher.click("#ask")
    for tablet, number in zip(tablets, columns, strict=True):
        column(tablet.locator("#vote"), number).click()
        expect(tablet.locator("#vote-status")).to_have_attribute("data-state", "counted")
    expect(teacher.get_by_text(f"{len(columns)} votes")).to_be_visible()


def play_rounds(teacher, tables):
    """Each game's winner and loser, and its moves."""
    games = []
    expect(teacher.locator("#list-note")).to_contain_text("ready")
    for _ in range(ROUNDS):
        teacher.click("#begin")
        for table in tables * (3 // len(tables)):
            moves = SECOND_WINS if len(games) % 3 == 1 else FIRST_WINS
            names = play_at_table(table, moves)
            games.append((*(names if moves == FIRST_WINS else names[::-1]), moves))
    expect(teacher.locator("#podium")).to_be_visible()
    assert len({frozenset(game[:2]) for game in games}) == len(games)
    return games


def test_two_weeks_of_a_class_of_six_on_three_tablets(device):
    teacher = device(fixed_seed=False, viewport={"width": 1024, "height": 768})
    one, two = (device(fixed_seed=False) for _ in range(2))
    three = device(fixed_seed=False, service_workers="allow")
    tablets = [one, two, three]
    submit(teacher, "#sign-up", new_name())
    the_class = make_class(teacher, "Otters", PASTE)
    by_name = {each["name"]: each for each in the_class["pupils"]}
    pupils = [by_name.pop(name) for name in ("Amy", "Ben", "Amy 2", "Zoë", "小蛙", "ليلى")]
    assert by_name == {}
    amy, ben, amy_2, zoe, frog, layla = pupils

    # The first week. The third tablet loses the network once both its pupils have been on it.
    teacher.click("#tab-practice")
    set_lesson(teacher)
    for tablet, pupil in zip(tablets, (amy, amy_2, frog), strict=True):
        give_code(tablet, the_class["code"].lower())
        sign_in(tablet, pupil)
    hand_over(three, layla)
    expect(three.locator(f"#play[href*='name={LESSON}']")).to_be_visible()
    wait_until_kept_offline(three)
    three.context.set_offline(True)
    do_lesson(three)
    hand_over(three, frog)
    do_lesson(three)
    do_lesson(one)
    hand_over(one, ben)
    get_stuck(one)
    expect_grid(teacher, pupils, "done", "stuck", *["not_started"] * 4)
    three.context.set_offline(False)
    expect_grid(teacher, pupils, "done", "stuck", "not_started", "not_started", "done", "done")

    cell_of(teacher, ben).click()
    expect(teacher.locator("#cell-board four-board")).to_have_attribute(
        "data-moves", f"{QUESTION}7"
    )
    expect(teacher.locator("#cell-board .ring.play")).to_be_visible()
    teacher.click("#close-cell")
    teacher.click("#teach-missed")
    expect_moves(teacher, QUESTION)
    vote(teacher, tablets, (3, 3, 7))
    expect(teacher.locator(".ring.play")).to_have_count(0)
    teacher.click("#show-votes")
    teacher.click("#show-answer")
    expect(teacher.locator("#next.primary")).to_be_visible()
    assert not any(each["name"] in teacher.inner_text("body") for each in pupils)

    teacher.goto(f"class/teach/?code={the_class['code']}&tab=tournaments")
    teacher.click("#options > summary")
    teacher.fill("[name=rounds]", str(ROUNDS))
    teacher.click("#new-tournament")
    for tablet in tablets:
        become_table(tablet)
    games = play_rounds(teacher, tablets)

    # The second week. Pupils change tablets, and the games queue for one table.
    for tablet, pupil in zip(tablets, (layla, amy, ben), strict=True):
        sign_in(tablet, pupil)
    expect(one.locator("#praise")).to_be_visible()
    expect(two.locator("#praise")).to_be_visible()
    do_lesson(three)
    teacher.goto(f"class/teach/?code={the_class['code']}&tab=practice")
    expect(cell_of(teacher, amy)).to_be_hidden()
    teacher.click("#cover-names")
    expect_grid(teacher, pupils, "done", "done", "not_started", "not_started", "done", "done")
    teacher.click("#tab-tournaments")
    expect(teacher.locator("[name=rounds]")).to_have_value(str(ROUNDS))
    teacher.click("#same-again")
    one.click("#finish")
    expect(one.locator("#names")).to_be_visible()
    become_table(one)
    games += play_rounds(teacher, [one])

    teacher.click("#to-class")
    with teacher.expect_download() as saving:
        teacher.click("#term-csv")
    table = csv.DictReader(saving.value.path().read_text("utf-8-sig").splitlines())
    wins, losses = (Counter(game[side] for game in games) for side in (0, 1))
    assert {row["name"]: (row["points"], row["wins"], row["losses"]) for row in table} == {
        name: (str(2 * wins[name]), str(wins[name]), str(losses[name]))
        for name in (each["name"] for each in pupils)
    }
    expect(teacher.locator("#term-table tbody tr")).to_have_count(len(wins))

    # Zoë has never signed in, and her games are waiting for her.
    hand_over(two, zoe)
    two.goto("me/")
    expect(two.locator("#games li")).to_have_count(2 * ROUNDS)
    hers = [moves for *names, moves in games if zoe["name"] in names]
    assert sorted(each["moves"] for each in records(two, "game").values()) == sorted(hers)
