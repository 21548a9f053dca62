import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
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
