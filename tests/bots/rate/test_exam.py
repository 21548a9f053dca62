from collections import Counter

import pytest

from fourinarow import Board
from fourinarow.bots.dataset.examples import split_of
from fourinarow.bots.dataset.sampling import shared_key
from fourinarow.bots.match.lineups import Lineups
from fourinarow.bots.rate.exam import STAGES, questions, take_exam
from fourinarow.coach.puzzles import IDEAS
from fourinarow.coach.reviews import reports_on


def test_every_stage_and_idea_has_its_positions_and_each_has_a_wrong_move():
    asked = questions()
    topics = Counter(each.topic for each in asked)
    assert topics == dict.fromkeys(STAGES, 200) | dict.fromkeys(IDEAS, 40)
    assert len({shared_key(Board.parse(each.moves)) for each in asked}) == len(asked)
    for topic, moves, right in asked:
        board = Board.parse(moves)
        assert set() < set(right) < set(board.legal_moves)
        if topic in STAGES:
            assert len(moves) in STAGES[topic]
            assert split_of(board) == "test"


@pytest.mark.slow
def test_at_each_stage_a_right_move_is_one_that_the_coach_calls_no_mistake():
    for _, moves, right in questions()[:600:30]:
        board = Board.parse(moves)
        last = {column: reports_on(board.play(column))[-1] for column in board.legal_moves}
        assert right == [column for column in last if last[column].verdict != "mistake"]


@pytest.mark.slow
def test_perfect_play_gets_every_answer_right():
    with Lineups(["perfect"], seconds=2, jobs=1) as bot:
        assert [each.is_right for each in take_exam(bot, questions(), 0)] == [True] * 1000
