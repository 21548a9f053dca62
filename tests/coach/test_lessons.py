import re
from functools import cache
from itertools import pairwise

import pytest

from fourinarow import Board, Solver
from fourinarow.coach.lessons import LESSONS
from fourinarow.coach.lessons.views import after_try, asks, cover
from tests.support.grid import LINES, LINES_THROUGH, Grid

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


def outcome(score):
    return (score > 0) - (score < 0)


@each_step
def test_no_right_column_worsens_the_outcome(step, scores_of):
    scores = scores_of(step.moves)
    outcomes = {outcome(scores[column]) for column in columns_in(step.answers)}
    assert outcomes == {outcome(max(scores.values()))}


class Shown:
    """One view of a step, on the plain grid."""

    def __init__(self, step, view, tried=None):
        self.step, self.view, self.tried = step, view, tried
        self.before = grid_of(step.moves)
        self.moves = step.moves if tried is None else step.moves + str(tried + 1)
        self.grid = grid_of(self.moves)
        self.me, self.them = self.before.turn, 1 - self.before.turn
        self.rings = {mark.cell for mark in view.marks if mark.kind == "play"}
        self.dangers = {mark.cell for mark in view.marks if mark.kind == "danger"}
        self.lines = [between(mark.cell, mark.to) for mark in view.marks if mark.kind == "line"]
        self.playable = {(c, self.grid.heights[c]) for c in self.grid.open_columns()}

    def threats(self, side, grid=None):
        grid = grid or self.grid
        return {c for c in LINES_THROUGH if c not in grid.cells and grid.completes(c, side)}

    @property
    def new_threats(self):
        return self.threats(self.me) - self.threats(self.me, self.before)

    @property
    def has_stack(self):
        mine = self.threats(self.me)
        return any((column, row + 1) in mine for column, row in mine & self.playable)

    def holes(self, line):
        return {cell for cell in line if cell not in self.grid.cells}

    def discs(self, side):
        return {cell for cell, owner in self.grid.cells.items() if owner == side}

    def after(self, column):
        return Shown(self.step, self.view, column)

    def columns_where(self, holds):
        return {column for column, _ in self.playable if holds(self.after(column))}


def between(first, last):
    across, up = last[0] - first[0], last[1] - first[1]
    length = max(abs(across), abs(up))
    assert {abs(across), abs(up)} <= {0, length}
    return [
        (first[0] + across // length * at, first[1] + up // length * at) for at in range(length + 1)
    ]


def views_of(step):
    columns = grid_of(step.moves).open_columns()
    return [
        *(Shown(step, view) for view in asks(step)),
        *(Shown(step, after_try(step, column, False), column) for column in columns),
    ]


def is_whole_row(line):
    return len(line) == 7


@each_step
def test_each_mark_is_what_it_claims_to_be_in_every_view(step):
    for shown in views_of(step):
        grid, view = shown.grid, shown.view
        assert len({mark.kind for mark in view.marks}) <= 2, view
        assert shown.rings <= (shown.playable if shown.tried is None else set()), view
        assert {column for column, _ in shown.rings} <= set(columns_in(step.answers)), view
        assert shown.dangers <= shown.threats(shown.them) - shown.rings, view
        for line in shown.lines:
            if is_whole_row(line):
                assert line[0][1] % 2 == shown.me, view
                continue
            owners = [shown.before.cells[cell] for cell in line if cell in shown.before.cells]
            assert len(owners) >= 2, view
            assert len(set(owners)) == 1, view
            assert any(set(line) <= set(four) for four in LINES), view
        if view.tone == "bad":
            assert {c for c, _ in shown.dangers} >= set(grid.winning_columns(shown.them)), view


@each_step
def test_a_try_is_praised_exactly_if_it_is_right_and_two_misses_ring_an_answer(step):
    _, _, answer, *tries = views_of(step)
    assert len(answer.rings) == 1
    for shown in tries:
        assert shown.view.tone == ("good" if shown.tried in columns_in(step.answers) else "bad")


@pytest.mark.parametrize("name", LESSONS)
def test_a_lessons_picture_is_one_of_its_views(name):
    views = views_of(LESSONS[name].steps[0])
    assert cover(LESSONS[name]) in [(shown.moves, shown.view.marks) for shown in views]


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


@pytest.mark.parametrize("name", [name for name in STEPS if name.startswith(("rows", "even"))])
def test_a_threat_on_a_players_own_row_comes_to_them(name, scores_of):
    step = STEPS[name]
    start = Shown(step, asks(step)[0])
    (hole,) = start.threats(start.me) or start.after(int(step.answers) - 1).new_threats
    assert hole[1] % 2 == start.me
    assert {side for cell, side in owners(step.moves, scores_of) if cell == hole} == {start.me}


def lines_at(grid, column):
    return len(LINES_THROUGH[column, grid.heights[column]])


def most_lines(grid):
    return max(lines_at(grid, column) for column in grid.open_columns())


def can_open_three(s):
    for column in s.grid.open_columns():
        grid = grid_of(s.moves + str(column + 1))
        if len(grid.winning_columns(s.them)) == 2 and not grid.winning_columns(s.me):
            return True
    return False


def wins_on_top(s):
    return (s.tried, s.grid.heights[s.tried]) in s.threats(s.them)


# What must hold on the board of any view that says these words.
CLAIMS = {
    r"\bring\b": lambda s: s.rings,
    r"(?<!No )\btriangle": lambda s: s.dangers,
    r"No triangles": lambda s: not s.dangers,
    r"outline": lambda s: s.lines,
    r"both outlines|The outlines": lambda s: len(s.lines) == 2,
    r"Four in a row!": lambda s: s.grid.winning_cells(),
    r"Make four!|could have made four": lambda s: s.before.winning_columns(s.me),
    r"You cannot make four": lambda s: not s.grid.winning_columns(s.me),
    r"Both sides have three": lambda s: s.grid.winning_columns(0) and s.grid.winning_columns(1),
    r"Amber (can|would) make four|Amber has (three|a threat)": lambda s: s.grid.winning_columns(1),
    r"Blocked": lambda s: s.before.winning_columns(s.them) == [s.tried],
    r"cannot reach them yet": lambda s: not s.dangers & s.playable,
    r"stand on your disc": wins_on_top,
    r"Columns 1 and 5 would": lambda s: (
        Shown(s.step, s.view).columns_where(wins_on_top) == {0, 4} == {c for c, _ in s.dangers}
    ),
    r"part of more lines|left the middle free": lambda s: (
        lines_at(s.before, s.tried) < most_lines(s.before) == lines_at(s.grid, 3)
    ),
    r"leaves the best hole|still a hole in the middle": lambda s: lines_at(s.grid, 3) == 13,
    r"Red can make three with both ends open": can_open_three,
    r"Spoiled|only one way": lambda s: not can_open_three(s),
    r"Two threats!": lambda s: len(s.grid.winning_columns(s.me)) == 2,
    r"not make two threats": lambda s: len(s.new_threats) < 2,
    r"not make two stacked|still out of reach": lambda s: not s.has_stack,
    r"point at two stacked|make four on top": lambda s: s.has_stack,
    r"has to block in column 7": lambda s: s.grid.winning_columns(s.me) == [6],
    r"not have to block that": lambda s: not s.grid.winning_columns(s.me),
    r"not have to block in column 2": lambda s: 1 not in s.grid.winning_columns(s.me),
    r"no new threat": lambda s: not s.new_threats,
    r"blocks your threat": lambda s: s.grid.winning_columns(s.me) == [s.tried],
    r"threat is the gap in the outline": lambda s: s.holes(s.lines[0]) == s.threats(s.me),
    r"is on row 3": lambda s: {row for _, row in s.threats(s.me)} == {2},
    r"is on row 4": lambda s: {row for _, row in s.threats(s.me)} == {3},
    r"Row 6 is an even row": lambda s: {row for _, row in s.new_threats} == {5},
    r"under Amber’s": lambda s: {(c, row + 1) for c, row in s.new_threats} == s.dangers,
    r"rows are outlined|outlined rows": lambda s: [*map(is_whole_row, s.lines)] == [True] * 3,
    r"You went first|odd rows": lambda s: s.me == 0,
    r"You (went|go) second|even rows": lambda s: s.me == 1,
    r"Amber": lambda s: s.them == 1,
    r"\bRed\b": lambda s: s.them == 0,
}
SIDES = (r"Amber", r"\bRed\b")


@each_step
def test_words_hold_on_every_board_that_they_are_shown_with(step):
    for shown in views_of(step):
        text = shown.view.text
        assert len(text) <= 100
        assert not re.search(r"\b(cell|dot)", text)
        claims = [claim for claim in CLAIMS if re.search(claim, text)]
        for claim in claims:
            assert CLAIMS[claim](shown), (shown.moves, text, claim)
        if shown.view.tone == "bad":
            assert set(claims) - set(SIDES), f"Nothing checks: {text}"


def columns_of(cells):
    return {column for column, _ in cells}


def beside_red(s):
    reds = columns_of(s.discs(0))
    return {column + way for column in reds for way in (-1, 1)} - reds


def threatens_in(column):
    return lambda s: s.columns_where(lambda then: column in then.grid.winning_columns(s.me))


# The columns that a child may take these words to mean.
POINTERS = {
    r"in the ring": lambda s: columns_of(s.rings),
    r"empty hole of the outline": lambda s: columns_of(s.holes(s.lines[0])),
    r"Play in the outline": lambda s: columns_of(s.holes(s.lines[0]) & s.playable),
    r"in both outlines": lambda s: columns_of(s.holes(s.lines[0]) & s.holes(s.lines[1])),
    r"left end of the outline": lambda s: {min(s.lines[0])[0]},
    r"Fill that hole": lambda s: columns_of(s.dangers),
    r"column that has no triangle": lambda s: columns_of(s.playable) - columns_of(s.dangers),
    r"Try the middle": lambda s: {3},
    r"on top of (Red|the disc that Red)|go on top": lambda s: {int(s.moves[-1]) - 1},
    r"right beside the two red": beside_red,
    r"gap between the two red": lambda s: {sum(columns_of(s.discs(0))) // 2},
    r"Play in column 3": lambda s: {2},
    r"fill the hole under them": lambda s: columns_of(s.threats(s.me)),
    r"three in a row going up": lambda s: s.columns_where(
        lambda then: all(then.grid.cells.get((then.tried, at)) == s.me for at in top_three(then))
    ),
    r"column 2. Make a threat that Amber has to block there": threatens_in(1),
    r"(makes|[Mm]ake) two": lambda s: s.columns_where(lambda then: len(then.new_threats) > 1),
    r"[Mm]ake a threat on": lambda s: s.columns_where(
        lambda then: any(row % 2 == s.me for _, row in then.new_threats)
    ),
    r"somewhere else": lambda s: columns_of(s.playable) - columns_of(s.threats(s.me)),
    r"the most lines": lambda s: {
        c for c, _ in s.playable if lines_at(s.grid, c) == most_lines(s.grid)
    },
}


def top_three(s):
    return range(s.grid.heights[s.tried] - 3, s.grid.heights[s.tried])


@each_step
def test_a_task_or_a_clue_points_to_right_columns_alone(step):
    for view in asks(step):
        pointers = [each for each in POINTERS if re.search(each, view.text)]
        assert pointers or view.text != step.clue, f"Nothing checks: {view.text}"
        for pointer in pointers:
            columns = POINTERS[pointer](Shown(step, view))
            assert set() < columns <= set(columns_in(step.answers)), view.text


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
    assert all(Shown(step, asks(step)[0]).rings for step in first.steps)
    assert any(Shown(step, asks(step)[0]).dangers for step in others[0].steps)
    assert len(others) >= 11
    assert {"centre", "threats", "double", "rows", "under", "forcing"} <= set(LESSONS)
