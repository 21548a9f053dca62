"""Each adapter against the real package. `make test-slow` installs them."""

import json
import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from fourinarow import Solver
from tests.support.games import sensible_position

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.slow


def test_the_pettingzoo_environment_passes_its_api_test():
    from pettingzoo.test import api_test

    from fourinarow.adapters.pettingzoo import env

    api_test(env(), num_cycles=500)


def test_the_pettingzoo_environment_matches_connect_four_step_for_step():
    from pettingzoo.classic.connect_four import connect_four

    from fourinarow.adapters.pettingzoo import env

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


def test_a_level_plays_as_a_kaggle_agent():
    program = """
import json
from kaggle_environments import make
from fourinarow.adapters.kaggle import make_agent
agent = make_agent("expert", seed=1)
games = [make("connectx", debug=True).run(pair) for pair in ([agent, "random"], ["random", agent])]
print(json.dumps([[side.reward for side in game[-1]] for game in games]))"""
    command = [ROOT / ".venv-kaggle/bin/python", "-c", program]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(ROOT / "src")})
    assert json.loads(printed.splitlines()[-1]) == [[1, -1], [-1, 1]]


def test_no_line_is_lost_when_a_dask_worker_is_killed(tmp_path):
    from distributed import Client, LocalCluster

    boards = [sensible_position(seed, 13) for seed in range(400)]
    (tmp_path / "positions").write_text("".join(f"{board.notation}\n" for board in boards))
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(host="127.0.0.1", **options) as cluster, Client(cluster) as client:
        victim = min(client.run(os.getpid).values())
        command = [sys.executable, "-m", "fourinarow", "solve", tmp_path / "positions"]
        command += ["--scheduler", cluster.scheduler_address]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:
            first = run.stdout.readline()
            assert any(client.processing().values())
            os.kill(victim, signal.SIGKILL)
            lines = [first, *run.stdout]
    solver = Solver()
    assert lines == [f"{board.notation} {solver.score(board)}\n" for board in boards]
    assert run.returncode == 0
