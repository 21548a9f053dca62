from functools import cache

import pytest

from fourinarow import Board, Solver, deciding_move, review
from fourinarow.coach.reviews import accuracy, hint, reports_on
from fourinarow.coach.words import PHRASES
from fourinarow.engine.coach import report_on
from fourinarow.solver import shared_searcher
from tests.support.reasons import check_move


@pytest.fixture(scope="module")
def scores_of():
    solver = Solver()
    return cache(lambda moves: solver.scores(Board(moves)))


def report_for(before, column):
    return report_on(shared_searcher(), None, before.key, column)


@pytest.mark.parametrize(
    "lie",
    [
        {"idea": "stacked"},
        {"idea_column": 0},
        {"cells": frozenset({(1, 0)})},
        {"label": "good"},
        {"better": 0},
        {"mends": (0, 2, 5)},
        {"traits": frozenset({"fault", "fatal"})},
    ],
    ids=lambda lie: next(iter(lie)),
)
def test_the_plain_grid_catches_a_false_report(lie, scores_of):
    before = Board.parse("445")
    report = report_for(before, 4)
    check_move(before.moves, report, None, scores_of)
    report = report._replace(**lie)
    with pytest.raises(AssertionError):
        check_move(before.moves, report, None, scores_of)


@pytest.mark.parametrize(
    ("moves", "text"),
    [
        ("1212124", "Red could have won here! Column 1 made four in a row."),
        ("121217", "Red had three in a row. Amber needed to block column 1."),
        ("4455", "Now Red can play column 3 and make two threats at once."),
        ("44553", "Red made two threats at once. Only one can be blocked."),
        ("335574142", "Red played under a hole where Amber makes four. Now Amber can reach it."),
        ("1", "The middle was the place to play. It is part of the most lines."),
        ("1212121", "Red made four in a row."),
        ("3344443355", "Red had two ways to make four. Nothing could stop both."),
    ],
)
def test_a_reason_is_in_plain_words(moves, text):
    assert review(Board.parse(moves))[-1].text == text


def test_a_move_is_not_praised_for_an_attack_that_was_ready_before_it():
    assert review(Board.parse("525455374541444"))[-1].reason != "made setup"


def test_a_tactic_is_no_fault_if_stopping_it_loses_as_soon(scores_of):
    before = Board.parse("244565247455553312")
    report = report_for(before, 5)
    assert ("fault" in report.traits, report.better) == (False, 6)
    check_move(before.moves, report, None, scores_of)


def test_no_sentence_advises_more_than_one_column():
    for voices in PHRASES.values():
        assert all(str(each).count("{column}") <= 1 for each in voices)


@pytest.mark.parametrize(
    ("moves", "move", "reason", "better"),
    [
        ("444414771475236516", 17, "missed block", 6),
        ("44535467556443233215", 11, "allowed forcing", 4),
        ("3744562", 4, "allowed double", 5),
    ],
)
def test_the_deciding_move_is_the_losers_last_real_chance(moves, move, reason, better):
    board = Board.parse(moves)
    assert deciding_move(board) == move - 1
    assert review(board)[move - 1].reason == reason
    assert better - 1 in reports_on(board)[move - 1].mends


@pytest.mark.parametrize("moves", ["", "444", "12121247", "444346354433635552215"])
def test_a_game_that_no_mistake_has_lost_has_no_deciding_move(moves):
    assert deciding_move(Board.parse(moves)) is None


@pytest.mark.parametrize(
    ("moves", "side", "figure"),
    [("4", 0, (1, 1)), ("1", 0, (0, 1)), ("44", 1, (0, 0)), ("47414454326", 1, (1, 2))],
)
def test_accuracy_counts_the_moves_where_there_was_something_to_get_wrong(moves, side, figure):
    assert accuracy(reports_on(Board.parse(moves))[side::2]) == figure


def test_a_game_lost_to_a_quiet_move_was_decided_just_before_that_move():
    board = Board.parse("454131311754222")
    assert deciding_move(board) == 9
    assert review(board)[9].reason == "allowed buildup"


def test_a_hint_first_keeps_the_column_to_itself():
    assert hint(Board.parse("12121")) == (
        "Red is about to make four. Where?",
        "Play column 1. It blocks Red’s four.",
        0,
    )


def test_a_hint_announces_a_win_that_is_near():
    advice = hint(Board.parse("24445454465533623"))
    assert advice.nudge.startswith("You can win in 3 moves.")
    assert advice.column == 2
