import json
import os
import subprocess
from pathlib import Path

import pytest

from fourinarow import Board, choose_move
from fourinarow.adapters.kaggle import make_agent

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("size", ["4x4", "6x7", "7x6", "9x4", "9x9"])
def test_an_agent_plays_its_configurations_rows_and_columns(size):
    agent, board = make_agent("easy", seed=1), Board(size=size)
    while not board.is_over:
        column = agent({"board": board.to_kaggle()}, board.size._asdict())
        assert column == choose_move(board, "easy", 1)
        board = board.play(column)


@pytest.mark.parametrize(
    ("configuration", "cause"),
    [
        ({"inarow": 5}, "only 4 in a row, not inarow=5"),
        ({"columns": 10}, "no 10x6 board"),
        ({"rows": 5}, "42 cells, and 7x5 has 35"),
    ],
)
def test_a_configuration_that_cannot_be_played_is_refused_with_its_cause(configuration, cause):
    with pytest.raises(ValueError, match=cause):
        make_agent("easy")({"board": Board().to_kaggle()}, configuration)


@pytest.mark.slow
def test_a_level_plays_as_a_kaggle_agent():
    program = """
import json
from kaggle_environments import make
from fourinarow.adapters.kaggle import make_agent
agent = make_agent("expert", seed=1)
setups = ({}, [agent, "random"]), ({"rows": 7, "columns": 9}, ["random", agent])
games = [make("connectx", settings, debug=True).run(pair) for settings, pair in setups]
print(json.dumps([[side.reward for side in game[-1]] for game in games]))"""
    command = [ROOT / ".venv-kaggle/bin/python", "-c", program]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(ROOT / "src")})
    assert json.loads(printed.splitlines()[-1]) == [[1, -1], [-1, 1]]
