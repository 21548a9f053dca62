import random

import numpy as np
import pytest

from fourinarow.adapters.pettingzoo import env


@pytest.mark.integration
@pytest.mark.filterwarnings("ignore:::pettingzoo")  # its advice on names and spaces
@pytest.mark.parametrize("size", ["7x6", "4x9"])
def test_the_pettingzoo_environment_passes_its_api_test(size):
    from pettingzoo.test import api_test  # here, as it loads some of PettingZoo's own games

    api_test(env(size=size), num_cycles=100)


def test_observations_masks_and_pictures_follow_the_size():
    game = env("ansi", size="9x4")
    game.reset()
    for _ in range(4):
        game.step(8)
    seen = game.observe("player_0")
    assert seen["action_mask"].tolist() == [1] * 8 + [0]
    assert seen["observation"][:, 8, 0].tolist() == [0, 1, 0, 1]
    assert game.render().splitlines()[0] == ". . . . . . . . O"


@pytest.mark.slow
def test_the_pettingzoo_environment_matches_connect_four_step_for_step():
    from pettingzoo.classic.connect_four import connect_four

    ours, theirs, endings = env(), connect_four.env(), set()
    for seed in range(1000):
        dice = random.Random(seed)
        ours.reset(seed=seed)
        theirs.reset(seed=seed)
        for agent in theirs.agent_iter():
            assert ours.agent_selection == agent
            np.testing.assert_equal(ours.last(), theirs.last())
            for each in theirs.agents:
                np.testing.assert_equal(ours.observe(each), theirs.observe(each))
            observation, _, terminated, truncated, _ = theirs.last()
            # Some games ignore the mask, and some are played well enough to be drawn.
            legal = range(7) if seed % 3 == 0 else np.flatnonzero(observation["action_mask"])
            action = None if terminated or truncated else int(dice.choice(legal))
            ours.step(action)
            theirs.step(action)
            assert ours.rewards == theirs.rewards
            if len(theirs.agents) == 2 and all(theirs.terminations.values()):
                endings.add(tuple(sorted(theirs.rewards.values())))
        assert ours.agents == []
    assert endings == {(-1, 1), (-1, 0), (0, 0)}
