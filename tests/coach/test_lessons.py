import re
from functools import cache
from itertools import pairwise

import pytest

from fourinarow import Board, Solver
from fourinarow.coach.lessons import LESSONS
from tests.support.grid import LINES_THROUGH, Grid

STEPS = {
    f"{name}-{number}": step
    for name, lesson in LESSONS.items()
    for number, step in enumerate(lesson.steps, 1)
}
each_step = pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)


@pytest.fixture(scope="module")
def scores_of():
    solver = Solver()
    return cache(lambda moves: solver.scores(Board.parse(moves)))


def grid_of(moves):
    return Grid(Board.parse(moves).moves)


def columns_in(digits):
    return [int(digit) - 1 for digit in digits]


def best_of(values):
    return [column for column in values if values[column] == max(values.values())]


def right_columns(step, scores):
    grid = grid_of(step.moves)
    discs = len(step.moves)
    if step.goal == "four":
        return [c for c in scores if scores[c] == 21 - discs // 2]
    assert not grid.winning_columns(grid.turn)
    if step.goal == "block":
        (column,) = grid.winning_columns(1 - grid.turn)
        assert best_of(scores) == [column]
        return [column]
    if step.goal == "lines":
        most = best_of({c: len(LINES_THROUGH[c, grid.heights[c]]) for c in scores})
        assert set(most) <= set(best_of(scores))
        return most
    if step.goal == "safe":
        return [c for c in scores if scores[c] > -(20 - (discs + 1) // 2)]
    if step.goal == "two":
        return [c for c in scores if scores[c] == 20 - discs // 2]
    return [c for c in scores if scores[c] > 0]


@each_step
def test_a_step_accepts_exactly_the_right_columns(step, scores_of):
    scores = scores_of(step.moves)
    assert columns_in(step.answers) == right_columns(step, scores) != []
    assert bool(step.wrong) == (len(step.answers) < len(scores))
    assert bool(step.right) != bool(step.reply)


def owners(moves, scores_of):
    """Who fills each hole, in every game in which the winner plays best and the loser anything."""
    winner = len(moves) % 2 if max(scores_of(moves).values()) > 0 else 1 - len(moves) % 2
    found = set()

    def follow(moves):
        grid, scores = grid_of(moves), scores_of(moves)
        for column in best_of(scores) if grid.turn == winner else scores:
            found.add(((column, grid.heights[column]), grid.turn))
            if Board.parse(moves + str(column + 1)).legal_moves:
                follow(moves + str(column + 1))

    follow(moves)
    return found


def check_marks(marks, moves, step, scores_of):
    grid, start = grid_of(moves), grid_of(step.moves)
    for mark in marks.split():
        kind, letter, row = re.fullmatch(r"([RA+.]?)([a-g])([1-6]?)", mark).groups()
        column = "abcdefg".index(letter)
        if kind == ".":
            filled = [each for each in owners(moves, scores_of) if each[0][0] == column]
            assert {side for (_, row), side in filled if row % 2 != side} == set() != set(filled)
            continue
        cell = (column, int(row) - 1)
        if kind == "+":
            assert grid.cells[cell] == start.turn, mark
        elif kind:
            assert cell not in grid.cells, mark
            assert grid.completes(cell, "RA".index(kind)), mark
        else:
            assert [cell] == [(c, start.heights[c]) for c in columns_in(step.answers)], mark


@pytest.mark.parametrize("name", [name for name, step in STEPS.items() if step.marks or step.proof])
def test_each_mark_is_what_it_claims_to_be(name, scores_of):
    step = STEPS[name]
    check_marks(step.marks, step.moves, step, scores_of)
    for answer in step.answers:
        check_marks(step.proof, step.moves + answer, step, scores_of)


@each_step
def test_words_about_a_miss_hold_for_every_wrong_column(step):
    grid = grid_of(step.moves)
    mover = grid.turn
    for column in set(grid.open_columns()) - set(columns_in(step.answers)):
        grid.drop(column)
        if re.search(r"makes four in the ring|stand on your disc", step.wrong):
            assert grid.winning_columns(1 - mover)
        if "blocks the ring" in step.wrong:
            assert grid.winning_columns(mover) == [column]
        if "both ends open" in step.wrong:
            assert max(grid.values(3).values()) == 1
        grid.lift(column)


@each_step
def test_words_agree_with_the_marks_and_are_short(step):
    for text in (step.task, step.right, step.wrong):
        assert len(text) <= 100
        assert "cell" not in text
    if re.search(r"\b(in|the) rings?\b", step.task):
        assert re.search("[RA]", step.marks)
    for row in re.findall(r"is on row (\d)", step.task + step.right):
        assert re.search(f"{'RA'[len(step.moves) % 2]}[a-g]{row}", step.marks + step.proof)


def test_the_counts_of_lines_are_true():
    counts = {"a1": 3, "c1": 5, "e1": 5, "d1": 7, "d2": 10, "d3": 13, "d4": 13}
    for (letter, row), count in counts.items():
        assert len(LINES_THROUGH["abcdefg".index(letter), int(row) - 1]) == count
    assert max(map(len, LINES_THROUGH.values())) == 13


@pytest.mark.parametrize("name", LESSONS)
def test_a_reply_is_a_best_defence_and_leads_to_the_next_step(name, scores_of):
    steps = LESSONS[name].steps
    assert not steps[-1].reply
    for step, following in pairwise(steps):
        if step.reply:
            assert following.moves == step.moves + step.answers + step.reply
            assert int(step.reply) - 1 in best_of(scores_of(step.moves + step.answers))


def test_the_guide_begins_without_words_and_keeps_its_names():
    first, *others = LESSONS.values()
    assert first.wordless
    assert all(step.marks for step in first.steps)
    assert len(others) >= 11
    assert {"centre", "threats", "double", "rows", "under", "forcing"} <= set(LESSONS)
