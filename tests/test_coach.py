from functools import cache

import pytest

from fourinarow import Board, Solver, review
from fourinarow.coach import hint
from fourinarow.sentences import REASONS
from tests.support.games import game_against
from tests.support.reasons import check_record


@pytest.fixture(scope="module")
def scores_of():
    solver = Solver()
    return cache(lambda moves: solver.scores(Board(moves)))


def test_every_verdict_and_reason_holds_on_a_plain_grid(scores_of):
    reasons = set()
    for seed in range(70):
        board = game_against("easy", seed, "first", ("easy", "normal")[seed % 2], seed + 999)
        records = review(board)
        assert tuple(record.column for record in records) == board.moves
        for discs, record in enumerate(records):
            check_record(board.moves[:discs], record, scores_of)
            reasons.add(record.reason)
    assert len(reasons) > 0.8 * len(REASONS)


@pytest.mark.parametrize(
    ("moves", "text"),
    [
        ("1212124", "Red missed a win: column 1 made four in a row. It turns a win into a loss"),
        ("121217", "Amber missed a block: Red can make four in column 1."),
        (
            "4455",
            "This lets Red make a double threat with column 3. It turns a win into a loss in 2",
        ),
        ("44553", "Red makes two threats at once, and Amber can block only one."),
        ("335574142", "Red fills the cell under Amber’s winning cell."),
        ("1", "Red needed the centre here. It turns a win into a loss in 20 moves."),
        ("1212121", "Red makes four in a row. The game is over."),
    ],
)
def test_a_reason_is_in_plain_words(moves, text):
    assert review(Board.parse(moves))[-1].text.startswith(text)


def test_a_hint_first_keeps_the_column_to_itself():
    advice = hint(Board.parse("12121"))
    assert advice.nudge == "Red is about to make four. Where?"
    assert advice.text.startswith("Play column 1. Amber blocks Red’s four")
