from functools import cache, partial

import pytest
from fourinarow.coach.sentences import HINTS, OUTCOMES, REASONS

from fourinarow import Board, Solver, deciding_move, review
from fourinarow.coach.reviews import accuracy, hint, hint_report, in_words, reports_on
from fourinarow.engine.coach import moment_in, report_on
from fourinarow.solver import shared_searcher
from tests.support.games import game_against
from tests.support.grid import quiet_game
from tests.support.reasons import check_hint, check_move, is_mended_by, refused_mends

VOICES = REASONS | OUTCOMES
FLAWLESS_LOSS = "444346354433635552215"


@pytest.fixture(scope="module")
def scores_of():
    solver = Solver()
    return cache(lambda moves: solver.scores(Board(moves)))


def try_again(before):
    return partial(report_on, shared_searcher(), None, before.key)


def moments(moves, viewer, *names):
    board = Board.parse(moves)
    loser = len(board.moves) % 2 if board.winner else None
    return [moment_in(reports_on(board), name, loser, viewer) for name in names]


def sample_moves():
    """Each with the board before it: from whole games, and from late in random ones."""
    for seed in range(30):
        board = game_against("easy", seed, "first", ("easy", "normal")[seed % 2], seed + 999)
        for discs, report in enumerate(reports_on(board)):
            yield Board(board.moves[:discs]), report
    for seed in range(70):
        moves = quiet_game(seed, 41)
        for discs in range(20, 41):
            before = Board(moves[:discs])
            yield before, try_again(before)(moves[discs])


@pytest.mark.integration
def test_every_sentence_holds_on_a_plain_grid_and_every_mend_is_accepted(scores_of):
    reasons, ideas = set(), set()
    for before, report in sample_moves():
        record, advice = in_words(before, report), hint_report(before)
        check_move(before.moves, report, record, scores_of)
        check_hint(before.moves, advice, hint(before), scores_of)
        if report.verdict == "mistake" or "fault" in report.traits:
            assert not refused_mends(before.moves, report, try_again(before), scores_of)
        reasons.add(record.reason)
        ideas.add(f"{advice.mood} {advice.idea}")
    assert reasons == {*REASONS, None}
    assert ideas == set(HINTS)


@pytest.mark.parametrize(
    "lie",
    [
        {"idea": "stacked"},
        {"idea_column": 0},
        {"cells": frozenset({(1, 0)})},
        {"support": frozenset()},
        {"label": "good"},
        {"better": 0},
        {"mends": (0, 2, 5)},
        {"traits": frozenset({"fault", "fatal"})},
    ],
    ids=lambda lie: next(iter(lie)),
)
def test_the_plain_grid_catches_a_false_report(lie, scores_of):
    before = Board.parse("445")
    report = try_again(before)(4)
    check_move(before.moves, report, in_words(before, report), scores_of)
    report = report._replace(**lie)
    with pytest.raises(AssertionError):
        check_move(before.moves, report, in_words(before, report), scores_of)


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
    report = try_again(before)(5)
    assert ("fault" in report.traits, report.better) == (False, 6)
    check_move(before.moves, report, in_words(before, report), scores_of)


@pytest.mark.parametrize("key", VOICES)
def test_whoever_a_sentence_names_can_be_told_it_as_you(key):
    voices = VOICES[key]
    for role in ("mover", "other"):
        told = getattr(voices, role) or voices.named
        assert f"{{{role}}}" not in told
        assert f"{{{role}}}" not in voices.named or "you" in told.lower()


def test_no_sentence_advises_more_than_one_column():
    for sentence in (each for forms in [*VOICES.values(), *HINTS.values()] for each in forms):
        assert sum(map(sentence.count, ("{column}", "{idea_column}", "{better}"))) <= 1


@pytest.mark.parametrize(
    ("moves", "move", "reason", "better"),
    [
        ("444414771475236516", 17, "missed block", 6),
        ("44535467556443233215", 11, "allowed forcing", 4),
        ("3744562", 4, "allowed double", 5),
    ],
)
def test_a_review_opens_on_the_losers_last_real_chance(moves, move, reason, better):
    board = Board.parse(moves)
    assert deciding_move(board) == move - 1
    assert moments(moves, len(moves) % 2, "opening") == [move - 1]
    assert review(board)[move - 1].reason == reason
    assert better - 1 in reports_on(board)[move - 1].mends


def test_the_mistake_that_had_already_lost_the_game_is_offered_second():
    assert moments("444414771475236516", 0, "earlier") == [14]
    assert moments("12121242", 0, "deciding", "earlier") == [6, None]


def test_a_loss_with_no_mistake_opens_on_how_the_game_was_won():
    board = Board.parse(FLAWLESS_LOSS)
    assert deciding_move(board) is None
    assert moments(FLAWLESS_LOSS, 1, "opening", "earlier") == [16, None]
    assert review(board)[16].reason == "made forcing"


def test_a_winner_sees_their_best_move_and_a_win_that_they_missed():
    records = review(Board.parse("33444433556"))
    assert moments("33444433556", 0, "opening", "best", "missed") == [8, 8, 6]
    assert (records[8].reason, records[6].reason) == ("made double", "missed double")
    assert moments("33444433556", 1, "missed") == [None]


def test_a_draw_has_no_deciding_move_and_opens_on_a_missed_win():
    board = Board(quiet_game(1, 42))
    assert board.is_over
    assert deciding_move(board) is None
    for viewer in (0, 1):
        (opening,) = moments(board.notation, viewer, "opening")
        assert opening % 2 == viewer
        assert "oversight" in reports_on(board)[opening].traits


@pytest.mark.parametrize(("moves", "opening"), [("", None), ("444", 2), ("12121247", 6)])
def test_an_unfinished_game_opens_on_a_missed_win_or_else_its_last_move(moves, opening):
    assert deciding_move(Board.parse(moves)) is None
    assert moments(moves, 0, "opening", "deciding", "best") == [opening, None, None]


@pytest.mark.parametrize(
    ("moves", "accepted"),
    [("3744562", "25"), ("372446564446655", "123467"), ("554476757723355433", "124567")],
)
def test_try_again_accepts_exactly_the_moves_that_mend_the_mistake(moves, accepted):
    board = Board.parse(moves)
    index = deciding_move(board)
    played, before = reports_on(board)[index], Board(board.moves[:index])
    mends = [c for c in before.legal_moves if is_mended_by(played, try_again(before)(c))]
    assert "".join(str(column + 1) for column in mends) == accepted


def test_accuracy_counts_only_the_moves_where_a_mistake_could_be_made():
    reports = reports_on(Board.parse(FLAWLESS_LOSS))
    assert accuracy(reports[1::2]) == (0, 0)
    assert accuracy(reports_on(Board.parse("4"))) == (1, 1)
    assert accuracy(reports_on(Board.parse("1"))) == (0, 1)


def test_a_game_lost_to_a_quiet_move_opens_just_before_that_move():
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
