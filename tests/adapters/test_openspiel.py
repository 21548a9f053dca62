"""The bot against the real package. `make test-slow` installs it."""

import pytest

from fourinarow import Board, choose_move
from fourinarow.kernel.sizes import SIZES
from tests.support.grid import quiet_game

pytestmark = pytest.mark.slow


@pytest.fixture
def pyspiel():
    import pyspiel

    return pyspiel


@pytest.fixture
def bot():
    from fourinarow.adapters.openspiel import LevelBot

    return LevelBot("expert", seed=1)


def state_after(game, columns):
    state = game.new_initial_state()
    for column in columns:
        state.apply_action(column)
    return state


def test_a_level_beats_the_random_bot(pyspiel, bot):
    state = pyspiel.load_game("connect_four").new_initial_state()
    assert pyspiel.evaluate_bots(state, [pyspiel.make_uniform_random_bot(0, 1), bot], 1) == [-1, 1]


def test_a_win_in_one_is_taken_in_a_state_with_no_history(pyspiel, bot):
    game = pyspiel.load_game("connect_four")
    state = game.new_initial_state(state_after(game, [0, 6, 0, 6, 0, 5]).to_dict())
    assert state.history() == []
    state.apply_action(bot.step(state))
    assert state.returns() == [1, -1]


@pytest.mark.parametrize("name", ["connect_four", "connect_four(egocentric_obs_tensor=True)"])
def test_the_move_is_the_same_however_much_history_a_state_has(pyspiel, bot, name):
    game = pyspiel.load_game(name)
    for discs in range(42):
        columns = quiet_game(discs, discs)
        for cut in (0, discs // 2, discs):
            state = game.new_initial_state(state_after(game, columns[:cut]).to_dict())
            for column in columns[cut:]:
                state.apply_action(column)
            assert bot.step(state) == choose_move(Board(columns), "expert", 1)


def test_a_game_that_starts_part_way_is_read(pyspiel, bot):
    game = pyspiel.load_game("start_at(game=connect_four(),history=0;6;0;6;0;5)")
    assert bot.step(game.new_initial_state()) == 0


@pytest.mark.parametrize("size", SIZES.values(), ids=str)
def test_a_games_own_rows_and_columns_are_played(pyspiel, bot, size):
    game = pyspiel.load_game(f"zerosum(game=connect_four(columns={size.columns},rows={size.rows}))")
    state, board = game.new_initial_state(), Board(size=size)
    while not state.is_terminal():
        column = bot.step(state)
        assert column == choose_move(board, "expert", 1)
        state.apply_action(column)
        board = board.play(column)
    assert board.is_over


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("connect_four(rows=3)", "no 7x3 board"),
        ("connect_four(x_in_row=5)", "only 4 in a row, not x_in_row=5"),
        ("zerosum(game=connect_four(columns=10))", "no 10x6 board"),
        ("misere(game=connect_four())", "only connect_four, not misere"),
        ("tic_tac_toe()", "only connect_four, not tic_tac_toe"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_its_cause(pyspiel, bot, name, cause):
    state = pyspiel.load_game(name).new_initial_state()
    for ask in (bot.step, bot.restart_at):
        with pytest.raises(ValueError, match=cause):
            ask(state)
