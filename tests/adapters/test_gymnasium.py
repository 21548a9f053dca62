import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import vector

from fourinarow import Board, IllegalMoveError, Solver

NAME = "fourinarow.adapters.gymnasium:FourInARow-v0"
MODES = ["NextStep", "SameStep", "Disabled"]


def board_of(columns):
    return Board(columns[columns >= 0])


def games_in(infos):
    return [board_of(columns).notation for columns in np.atleast_2d(infos["columns"])]


def leftmost(board):
    return np.int64(board.legal_moves[0])


def assert_same(ours, theirs):
    """In value, shape and type, all the way down."""
    assert type(ours) is type(theirs)
    if isinstance(theirs, dict):
        assert ours.keys() == theirs.keys()
        for key in theirs.keys() - {"final_obs"}:
            assert_same(ours[key], theirs[key])
        if (ended := theirs.get("_final_obs")) is not None:  # Gymnasium's is an array of arrays.
            assert_same(ours["final_obs"][ended], np.stack(theirs["final_obs"][ended]))
    elif isinstance(theirs, tuple):
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    else:
        np.testing.assert_array_equal(ours, theirs, strict=True)


def both(count, mode="NextStep", **options):
    """The native environment, and Gymnasium's own loop over single ones."""
    native = gym.make_vec(NAME, count, autoreset_mode=mode, **options)
    assert type(native).__name__ == "FourInARowVectorEnv"
    return native, gym.make_vec(NAME, count, "sync", {"autoreset_mode": mode}, **options)


@pytest.mark.parametrize(
    ("opponent", "side"),
    [("easy", "first"), ("perfect", "second")],
)
def test_the_single_environment_passes_check_env_and_plays(opponent, side):
    env = gym.make(NAME, opponent=opponent, side=side)
    check_env(env.unwrapped)
    solver, is_over = Solver(), False
    _, info = env.reset(seed=1)
    while not is_over:
        _, reward, is_over, _, info = env.step(solver.best_move(board_of(info["columns"])))
    assert reward == (1 if side == "first" else -1)


def test_a_function_plays_as_the_opponent():
    env = gym.make(NAME, opponent=leftmost, side="second")
    env.reset()
    *_, (_, reward, terminated, _, info) = [env.step(column) for column in (3, 4, 3)]
    assert (games_in(info), reward, terminated) == (["1415141"], -1, True)


def test_the_random_opponent_follows_the_seed():
    env = gym.make(NAME, opponent="random", side="second")
    openings = [[games_in(env.reset(seed=seed)[1])[0] for seed in range(60)] for _ in range(2)]
    assert openings[0] == openings[1]
    assert set(openings[0]) == set("1234567")


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("opponent", "side", "count"),
    [
        ("random", "first", 4),
        ("random", "second", 4),
        ("easy", "second", 2),
        ("normal", "first", 2),
        ("perfect", "second", 1),
        (leftmost, "second", 2),
    ],
)
def test_the_vector_environment_matches_single_ones_step_for_step(mode, opponent, side, count):
    ours, theirs = both(count, mode, opponent=opponent, side=side)
    dice, episodes = np.random.default_rng(1), 0
    # Compared only at the end, so that an array which a later step overwrote would show.
    results = [(ours.reset(seed=5), theirs.reset(seed=5))]
    for _ in range(20 if opponent == "perfect" else 40):
        actions = dice.integers(7, size=count)
        results.append((ours.step(actions), theirs.step(actions)))
        ended = results[-1][1][2]
        episodes += ended.sum()
        if mode == "Disabled" and ended.any():
            results.append([each.reset(options={"reset_mask": ended}) for each in (ours, theirs)])
    for pair in results:
        assert_same(*pair)
    assert episodes >= 2 * count


@pytest.mark.parametrize(
    ("size", "opponent"),
    [("4x4", "perfect"), ("6x5", leftmost), ("5x8", "easy"), ("9x9", "random")],
)
def test_spaces_games_and_pictures_follow_the_size(size, opponent):
    ours, theirs = both(2, size=size, opponent=opponent, side="second", render_mode="ansi")
    (columns, rows), dice = Board(size=size).size, np.random.default_rng(1)
    assert ours.single_observation_space == theirs.single_observation_space
    assert ours.single_observation_space.shape == (rows, columns, 2)
    assert ours.single_action_space.n == theirs.single_action_space.n == columns
    assert_same(ours.reset(seed=5), theirs.reset(seed=5))
    for actions in dice.integers(columns + 1, size=(30, 2)):
        assert_same(result := ours.step(actions), theirs.step(actions))
        assert result[-1]["columns"].shape == (2, columns * rows)
        pictures = tuple(str(Board(each[each >= 0], size)) for each in result[-1]["columns"])
        assert ours.render() == theirs.render() == pictures


@pytest.mark.parametrize("make", [gym.make, gym.make_vec])
@pytest.mark.parametrize(
    ("size", "cause"), [("8x8", "owl .* up to 42 cells"), ("10x4", "from 4 to 9")]
)
def test_a_size_that_cannot_be_played_is_refused_at_once(make, size, cause):
    with pytest.raises(ValueError, match=cause):
        make(NAME, size=size, opponent="owl")


@pytest.mark.integration
def test_seeds_match_over_hundreds_of_episodes_and_further_resets():
    ours, theirs = both(2, opponent="random", side="second")
    for seed in (7, *[None] * 600, [3, None], None, 7):
        assert_same(ours.reset(seed=seed), theirs.reset(seed=seed))


def test_writing_on_what_a_step_gave_changes_no_game():
    ours, theirs = both(3, opponent="random")
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    for _ in range(20):
        *arrays, infos = result = ours.step([0, 3, 6])
        assert_same(result, theirs.step([0, 3, 6]))
        for array in (*arrays, *infos.values()):
            array[:] = 1


def test_the_spaces_masks_and_pictures_are_those_of_single_games():
    ours, theirs = both(3, opponent="easy", render_mode="ansi")
    for envs in (ours, theirs):
        envs.reset(seed=2)
        for _ in range(3):
            envs.step((0, 3, 6))
    for name in ("metadata", "action_space", "observation_space"):
        assert getattr(ours, name) == getattr(theirs, name)
    assert ours.render() == theirs.render()
    assert_same(ours.action_masks(), np.stack(theirs.call("action_masks")))


def test_a_copy_plays_on_by_itself():
    envs = gym.make_vec(NAME, 4, opponent="random")
    envs.reset(seed=1)
    twins = [copy.deepcopy(envs), pickle.loads(pickle.dumps(envs)), envs]
    first, *others = [tuple(each.step([3] * 4) for _ in range(20)) for each in twins]
    for other in others:
        assert_same(other, first)


@pytest.mark.parametrize("loop", [None, "sync"])
def test_episode_statistics_reach_each_games_info(loop):
    envs = vector.RecordEpisodeStatistics(gym.make_vec(NAME, 1, loop, opponent=leftmost))
    envs = vector.DictInfoToList(envs)
    envs.reset()
    *_, (*_, (info,)) = [envs.step([3]) for _ in range(4)]
    assert (games_in(info), info["episode"]["r"], info["episode"]["l"]) == (["4141414"], 1, 4)


@pytest.mark.parametrize(
    "wrap",
    [
        vector.FlattenObservation,
        vector.NormalizeObservation,
        vector.NormalizeReward,
        lambda envs: vector.DtypeObservation(envs, np.float32),
        lambda envs: vector.ReshapeObservation(envs, (42, 2)),
        lambda envs: vector.ClipReward(envs, min_reward=0),
        lambda envs: vector.TransformAction(envs, lambda actions: 6 - actions),
        lambda envs: vector.ArrayConversion(envs, np, np),
    ],
)
def test_a_vector_wrapper_gives_the_same_around_either_loop(wrap):
    ours, theirs = map(wrap, both(2, opponent="random"))
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    for _ in range(12):
        assert_same(ours.step(np.array([0, 3])), theirs.step(np.array([0, 3])))


# NumpyToTorch is an ArrayConversion, and hands over each array through DLPack as these do.
@pytest.mark.parametrize("mode", MODES)
def test_all_that_a_vector_environment_gives_can_become_tensors(mode):
    envs = gym.make_vec(NAME, 2, opponent=leftmost, autoreset_mode=mode)
    envs = vector.ArrayConversion(envs, np, np)
    envs.reset()
    *_, (*_, ended, _, infos) = [envs.step(np.array([3, column])) for column in (6, 1, 2, 6)]
    assert games_in(infos.get("final_info", infos)) == ["4141414", "71213171"]
    assert games_in(envs.reset(options={"reset_mask": ended})[1]) == ["", ""]


def test_all_that_a_single_game_gives_can_become_tensors():
    env = gym.wrappers.ArrayConversion(gym.make(NAME, opponent=leftmost), np, np)
    env.reset()
    assert games_in(env.step(np.array(3))[4]) == ["41"]


def test_the_sync_loop_takes_wrappers_a_time_limit_and_an_autoreset_mode():
    options = {"wrappers": [gym.wrappers.FlattenObservation], "max_episode_steps": 1}
    envs = gym.make_vec(
        NAME, 2, "sync", {"autoreset_mode": "SameStep"}, opponent=leftmost, **options
    )
    assert envs.reset()[0].shape == (2, 84)
    *_, truncated, infos = envs.step([3, 4])
    assert (truncated.all(), games_in(infos["final_info"])) == (True, ["41", "51"])


def test_the_sync_loop_takes_its_own_autoreset_mode_as_a_keyword():
    envs = gym.make_vec(NAME, 2, "sync", autoreset_mode="NextStep")
    assert envs.metadata["autoreset_mode"] is gym.vector.AutoresetMode.NEXT_STEP


@pytest.mark.parametrize("mode", MODES[1:])
def test_another_autoreset_mode_for_the_sync_loop_is_told_where_it_goes(mode):
    with pytest.raises(ValueError, match=f"vector_kwargs={{'autoreset_mode': '{mode}'}}"):
        gym.make_vec(NAME, 2, "sync", autoreset_mode=mode)


def test_an_option_for_single_games_is_told_to_use_the_sync_loop():
    with pytest.raises(TypeError, match=r"no max_episode_steps: .* vectorization_mode='sync'"):
        gym.make_vec(NAME, 2, max_episode_steps=1)


def test_a_spec_makes_the_same_environment_again():
    envs = gym.make_vec(gym.make_vec(NAME, 2, autoreset_mode="SameStep").spec)
    assert (envs.num_envs, envs.metadata["autoreset_mode"].value) == (2, "SameStep")


@pytest.mark.parametrize("mode", [None, "sync"])
@pytest.mark.parametrize("action", [7, -1, 64, 2**70])
def test_a_column_that_is_not_there_loses_that_game_alone(mode, action):
    envs = gym.make_vec(NAME, 2, mode)
    envs.reset(seed=1)
    _, rewards, terminated, *_ = envs.step([3, action])
    assert (rewards.tolist(), terminated.tolist()) == ([0, -1], [False, True])


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        (np.array([0.0, 1.5]), TypeError, "game 0 must be an integer, not float64"),
        ([0, None], TypeError, "game 1 must be an integer, not NoneType"),
        ([True, False], TypeError, "not bool"),
        ([0, 1, 2], ValueError, r"shape is \(3,\), not \(2,\)"),
        (3, ValueError, r"shape is \(\), not \(2,\)"),
    ],
)
def test_bad_actions_are_named_and_change_no_game(actions, error, message):
    envs = gym.make_vec(NAME, 2, opponent=leftmost)
    envs.reset()
    with pytest.raises(error, match=message):
        envs.step(actions)
    assert games_in(envs.step(np.array([3, 9, 4], np.uint8)[::2])[4]) == ["41", "51"]


@pytest.mark.parametrize("ignored", [-1, None])
def test_the_action_for_a_game_that_has_ended_is_ignored(ignored):
    envs = gym.make_vec(NAME, 2, opponent=leftmost)
    envs.reset()
    for column in (6, 1, 2, 6):
        envs.step([3, column])
    assert games_in(envs.step([ignored, ignored])[4]) == ["", ""]


@pytest.mark.parametrize(
    ("answer", "error", "message"),
    [(7, IllegalMoveError, "the opponent chose column 7"), (None, TypeError, "opponent's column")],
)
@pytest.mark.parametrize("many", [False, True])
def test_an_opponents_bad_move_is_named_and_changes_no_game(many, answer, error, message):
    answers = iter([answer, 0])
    env = (gym.make_vec if many else gym.make)(NAME, opponent=lambda board: next(answers))
    env.reset()
    with pytest.raises(error, match=message):
        env.step([3] if many else 3)
    assert games_in(env.step([4] if many else 4)[4]) == ["51"]


def test_misuse_is_refused_with_its_cause():
    with pytest.raises(ValueError, match="no level 'rando'; choose from random, easy"):
        gym.make_vec(NAME, 2, opponent="rando")
    with pytest.raises(ValueError, match="None or 'ansi', not 'human'"):
        gym.make_vec(NAME, 2, render_mode="human")
    with pytest.raises(ValueError, match="at least 1"):
        gym.make_vec(NAME, 0)
    envs = gym.make_vec(NAME, 2, opponent=leftmost, autoreset_mode="Disabled")
    with pytest.raises(gym.error.ResetNeeded, match="call reset"):
        envs.step([0, 0])
    with pytest.raises(ValueError, match="3 seeds for 2 games"):
        envs.reset(seed=[1, 2, 3])
    with pytest.raises(ValueError, match="array of 2 bools"):
        envs.reset(options={"reset_mask": np.array([0, 1])})
    envs.reset()
    for _ in range(4):
        envs.step([3, 3])
    with pytest.raises(gym.error.ResetNeeded, match="game 0 is over"):
        envs.step([3, 3])
