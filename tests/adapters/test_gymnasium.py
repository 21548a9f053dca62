"""The single and vector environments. `make test-slow` installs Gymnasium."""

import copy
import pickle

import numpy as np
import pytest

from fourinarow import Board, IllegalMoveError, Solver

pytestmark = pytest.mark.slow
NAME = "fourinarow.adapters.gymnasium:FourInARow-v0"


@pytest.fixture
def gym():
    import gymnasium

    return gymnasium


def leftmost(board):
    return np.int64(board.legal_moves[0])


def assert_same(ours, theirs):
    """In value, shape and type, all the way down."""
    assert type(ours) is type(theirs)
    if isinstance(ours, np.ndarray) and ours.dtype.kind == "U":
        assert ours.tolist() == theirs.tolist()  # Gymnasium holds texts as objects.
    elif isinstance(theirs, dict):
        assert ours.keys() == theirs.keys()
        for key in theirs:
            assert_same(ours[key], theirs[key])
    elif isinstance(theirs, tuple) or getattr(theirs, "dtype", None) == np.dtype(object):
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    else:
        np.testing.assert_array_equal(ours, theirs, strict=True)


def both(gym, count, mode="NextStep", **options):
    """The native environment, and Gymnasium's own loop over single ones."""
    native = gym.make_vec(NAME, count, autoreset_mode=mode, **options)
    assert type(native).__name__ == "FourInARowVectorEnv"
    return native, gym.make_vec(NAME, count, "sync", {"autoreset_mode": mode}, **options)


@pytest.mark.parametrize(("opponent", "side"), [("easy", "first"), ("perfect", "second")])
def test_the_single_environment_passes_check_env_and_plays(gym, opponent, side):
    from gymnasium.utils.env_checker import check_env

    env = gym.make(NAME, opponent=opponent, side=side)
    check_env(env.unwrapped)
    solver, is_over = Solver(), False
    _, info = env.reset(seed=1)
    while not is_over:
        _, reward, is_over, _, info = env.step(solver.best_move(Board.parse(info["moves"])))
    assert reward == (1 if side == "first" else -1)


def test_a_function_plays_as_the_opponent(gym):
    env = gym.make(NAME, opponent=leftmost, side="second")
    env.reset()
    *_, (_, reward, terminated, _, info) = [env.step(column) for column in (3, 4, 3)]
    assert (info["moves"], reward, terminated) == ("1415141", -1, True)


def test_the_random_opponent_follows_the_seed(gym):
    env = gym.make(NAME, opponent="random", side="second")
    openings = [[env.reset(seed=seed)[1]["moves"] for seed in range(60)] for _ in range(2)]
    assert openings[0] == openings[1]
    assert set(openings[0]) == set("1234567")


@pytest.mark.parametrize("mode", ["NextStep", "SameStep", "Disabled"])
@pytest.mark.parametrize(
    ("opponent", "side", "count"),
    [
        ("random", "first", 16),
        ("random", "second", 16),
        ("easy", "second", 8),
        ("normal", "first", 4),
        ("perfect", "second", 1),
        (leftmost, "second", 8),
    ],
)
def test_the_vector_environment_matches_single_ones_step_for_step(gym, mode, opponent, side, count):
    ours, theirs = both(gym, count, mode, opponent=opponent, side=side)
    dice, episodes = np.random.default_rng(1), 0
    # Compared only at the end, so that an array which a later step overwrote would show.
    results = [(ours.reset(seed=5), theirs.reset(seed=5))]
    for _ in range(20 if opponent == "perfect" else 80):
        actions = dice.integers(7, size=count)
        results.append((ours.step(actions), theirs.step(actions)))
        ended = results[-1][1][2]
        episodes += ended.sum()
        if mode == "Disabled" and ended.any():
            results.append([each.reset(options={"reset_mask": ended}) for each in (ours, theirs)])
    for pair in results:
        assert_same(*pair)
    assert episodes >= 2 * count


def test_seeds_match_over_hundreds_of_episodes_and_further_resets(gym):
    ours, theirs = both(gym, 2, opponent="random", side="second")
    for seed in (7, *[None] * 600, [3, None], None, 7):
        assert_same(ours.reset(seed=seed), theirs.reset(seed=seed))


def test_writing_on_what_a_step_gave_changes_no_game(gym):
    ours, theirs = both(gym, 3, opponent="random")
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    for _ in range(20):
        *arrays, infos = result = ours.step([0, 3, 6])
        assert_same(result, theirs.step([0, 3, 6]))
        for array in (*arrays, *infos.values()):
            array[:] = 1


def test_each_game_can_be_asked_as_in_a_sync_environment(gym):
    ours, theirs = both(gym, 3, opponent="easy", render_mode="ansi")
    for envs in (ours, theirs):
        envs.reset(seed=2)
        envs.set_attr("tag", ["a", "b", "c"])
        for _ in range(3):
            envs.step((0, 3, 6))
    for name in ("action_masks", "render", "np_random_seed", "render_mode", "tag"):
        assert_same(ours.call(name), theirs.call(name))
    for name in ("metadata", "np_random_seed", "action_space", "observation_space"):
        assert getattr(ours, name) == getattr(theirs, name)
    assert ours.render() == theirs.render()
    assert ours.envs[1].spec.id == theirs.envs[1].spec.id
    assert_same(ours.action_masks(), np.stack([e.unwrapped.action_masks() for e in theirs.envs]))


@pytest.mark.parametrize(
    ("opponent", "side"), [("random", "first"), ("easy", "second"), (leftmost, "second")]
)
def test_each_game_can_be_played_alone_as_in_a_sync_environment(gym, opponent, side):
    ours, theirs = both(gym, 3, opponent=opponent, side=side)
    pairs = list(zip(ours.envs, theirs.envs, strict=True))
    for seed, pair in enumerate(pairs):
        with pytest.raises(gym.error.ResetNeeded, match=f"game {seed}"):
            pair[0].step(3)
        assert_same(*(env.reset(seed=seed) for env in pair))
    dice, episodes = np.random.default_rng(1), 0
    for game, action in dice.integers((3, 8), size=(200, 2)):
        results = [env.step(action) for env in pairs[game]]
        assert_same(*results)
        if results[0][2]:
            episodes += 1
            assert_same(*(env.reset() for env in pairs[game]))
    assert episodes >= 10
    for _ in range(20):
        assert_same(ours.step([0, 3, 6]), theirs.step([0, 3, 6]))


def test_a_copy_plays_on_by_itself(gym):
    envs = gym.make_vec(NAME, 4, opponent="random")
    envs.reset(seed=1)
    twins = [copy.deepcopy(envs), pickle.loads(pickle.dumps(envs)), envs]
    first, *others = [tuple(each.step([3] * 4) for _ in range(20)) for each in twins]
    for other in others:
        assert_same(other, first)


def test_gymnasiums_own_options_and_wrappers_apply(gym):
    limited = gym.make_vec(NAME, 2, max_episode_steps=1, disable_env_checker=True)
    limited.reset(seed=1)
    assert limited.step([3, 3])[3].all()
    wrappers = gym.wrappers.vector
    envs = wrappers.RecordEpisodeStatistics(gym.make_vec(NAME, 1, opponent=leftmost))
    envs = wrappers.DictInfoToList(envs)
    envs.reset()
    *_, (*_, (info,)) = [envs.step([3]) for _ in range(4)]
    assert Board.parse(info["moves"]).is_over
    assert (info["moves"], info["episode"]["r"], info["episode"]["l"]) == ("4141414", 1, 4)


@pytest.mark.parametrize("mode", [None, "sync"])
def test_make_vec_takes_wrappers_and_vector_kwargs(gym, mode):
    options = {
        "wrappers": [gym.wrappers.FlattenObservation],
        "vector_kwargs": {"autoreset_mode": "SameStep"},
    }
    made = gym.make_vec(NAME, 2, mode, opponent=leftmost, **options)
    for envs in (made, gym.make_vec(made.spec)):
        assert envs.reset()[0].shape == (2, 84)
        *_, infos = [envs.step([3, 3]) for _ in range(4)][-1]
        assert infos["final_info"]["moves"].tolist() == ["4141414"] * 2
    assert type(gym.make_vec(NAME, 2)).__name__ == "FourInARowVectorEnv"


def test_make_vec_takes_the_spec_of_a_wrapped_game(gym):
    spec = gym.wrappers.FlattenObservation(gym.make(NAME, opponent="easy")).spec
    envs = gym.make_vec(type(spec).from_json(spec.to_json()), 2)
    assert envs.reset()[0].shape == (2, 84)


@pytest.mark.parametrize("mode", [None, "sync"])
@pytest.mark.parametrize("action", [7, -1, 64, 2**70])
def test_a_column_that_is_not_there_loses_that_game_alone(gym, mode, action):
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
def test_bad_actions_are_named_and_change_no_game(gym, actions, error, message):
    envs = gym.make_vec(NAME, 2, opponent=leftmost)
    envs.reset()
    with pytest.raises(error, match=message):
        envs.step(actions)
    assert envs.step(np.array([3, 9, 4], np.uint8)[::2])[4]["moves"].tolist() == ["41", "51"]


@pytest.mark.parametrize("ignored", [-1, None])
def test_the_action_for_a_game_that_has_ended_is_ignored(gym, ignored):
    envs = gym.make_vec(NAME, 2, opponent=leftmost)
    envs.reset()
    for column in (6, 1, 2, 6):
        envs.step([3, column])
    assert envs.step([ignored, ignored])[4]["moves"].tolist() == ["", ""]


@pytest.mark.parametrize(
    ("answer", "error", "message"),
    [(7, IllegalMoveError, "the opponent chose column 7"), (None, TypeError, "opponent's column")],
)
@pytest.mark.parametrize("vector", [False, True])
def test_an_opponents_bad_move_is_named_and_changes_no_game(gym, vector, answer, error, message):
    answers = iter([answer, 0])
    env = (gym.make_vec if vector else gym.make)(NAME, opponent=lambda board: next(answers))
    env.reset()
    with pytest.raises(error, match=message):
        env.step([3] if vector else 3)
    assert env.step([4] if vector else 4)[4]["moves"] == "51"


def test_misuse_is_refused_with_its_cause(gym):
    with pytest.raises(ValueError, match="no level 'rando'; choose from random, easy"):
        gym.make_vec(NAME, 2, opponent="rando")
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
