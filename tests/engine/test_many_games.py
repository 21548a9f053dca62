from collections import Counter

import numpy as np
import pytest

from fourinarow import Board, Player
from fourinarow.engine.many_games import RANDOM, UNPLAYED, ManyGames, random_move
from fourinarow.kernel.sizes import CLASSIC, SIZES
from tests.support.commands import python
from tests.support.grid import quiet_game


def started(count, learner_begins=True, size=CLASSIC):
    games = ManyGames(count, learner_begins, size)
    games.start(np.arange(count), np.arange(count, dtype=np.uint32))
    return games


def played_out(count, learner_begins, name="7x6"):
    """With no regard for full columns."""
    games, dice = started(count, learner_begins, SIZES[name]), np.random.default_rng(1)
    games.reply(RANDOM)
    while not games.finished().all():
        games.play(dice.integers(SIZES[name].columns, size=count))
        games.reply(RANDOM)
    arrays = games.columns(), games.planes(), games.masks(), games.rewards()
    return [each.tolist() for each in arrays]


@pytest.mark.parametrize("learner", Player)
def test_a_block_agrees_with_the_boards_of_its_games(learner):
    marks, endings = [1, 2] if learner is Player.FIRST else [2, 1], set()
    for size in SIZES:
        games = played_out(300 if size == "7x6" else 10, learner is Player.FIRST, size)
        for moves, planes, mask, reward in zip(*games, strict=True):
            board = Board((column for column in moves if column != UNPLAYED), size)
            cells = board.to_numpy()
            assert planes == (cells[..., None] == marks).tolist()
            assert mask == (cells[0] == 0).tolist()
            endings.add((board.winner, reward))
    assert endings - {(None, 0)} == {(learner, 1), (learner.other, -1), (None, -1)}


def test_a_full_board_with_no_line_is_a_draw():
    columns, games = quiet_game(1, 42), started(1)
    for column in columns[::2]:
        assert not games.finished()[0]
        games.play(np.array([column]))
        games.reply_with(lambda moves, seed: columns[len(moves)])
    assert (games.finished()[0], games.rewards()[0]) == (True, 0)


def test_random_moves_fall_evenly_on_the_columns_with_room():
    board = Board.parse("111111444444777777")
    counts = Counter(random_move(board.key, seed) for seed in range(8000))
    assert counts.keys() == set(board.legal_moves)
    assert all(1850 < count < 2150 for count in counts.values())


@pytest.mark.parametrize("size", ["7x6", "7x9"])
@pytest.mark.parametrize("column", [-1, 7, 2**40, -(2**63)])
def test_a_column_off_the_board_loses_and_writes_no_disc(column, size):
    games = started(3, size=SIZES[size])
    games.play(np.array([0, column, 0]))
    assert games.rewards().tolist() == [0, -1, 0]
    assert games.planes().sum(axis=(1, 2, 3)).tolist() == [1, 0, 1]


@pytest.mark.integration
@pytest.mark.parametrize("size", ["7x6", "9x8"])
def test_an_interpreted_block_matches_a_native_one(size):
    program = f"from tests.engine.test_many_games import *; print(played_out(20, False, {size!r}))"
    run = python("-c", program, FOURINAROW_KERNEL="interpreted")
    assert run.stdout == f"{played_out(20, False, size)}\n", run.stderr
