import json
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from fourinarow import Board
from fourinarow.bots.match import kaggle_agent
from fourinarow.bots.match.contestants import contestant
from fourinarow.bots.match.kaggle_agent import KaggleAgent, is_agent
from tests.support.commands import fourinarow


def test_an_agent_gets_all_that_kaggle_gives():
    given = []
    KaggleAgent(lambda *both: given.extend(both), 2.0, "agent.py", 0)(Board([0]))
    board = [0] * 35 + [1] + [0] * 6
    assert given[0] == {"board": board, "mark": 2, "step": 1, "remainingOverageTime": 60}
    assert given[1] == {
        "rows": 6,
        "columns": 7,
        "inarow": 4,
        "episodeSteps": 1000,
        "actTimeout": 2,
        "timeout": 2,
        "agentTimeout": 60,
        "runTimeout": 1200,
        "__raw_path__": "agent.py",
    }


def test_loading_and_slow_moves_use_up_the_overage_and_quick_ones_earn_none(monkeypatch):
    clock = iter([0, 4, 10, 10.5, 20, 72]).__next__
    monkeypatch.setattr(kaggle_agent, "time", SimpleNamespace(perf_counter=clock))
    agent = KaggleAgent(lambda obs: obs.remainingOverageTime, 2, "agent.py", loading=3)
    turns = [(agent.seconds_for_next_move, agent(Board())) for _ in range(3)]
    assert turns == [(59, 60), (57, 55), (57, 55)]
    assert agent.seconds_for_next_move == 7


def test_no_action_plays_the_first_column():
    assert KaggleAgent(lambda _: None, 2, "agent.py", 0)(Board()) == 0


def test_a_named_function_is_an_agent_only_if_it_wants_kaggles_two_arguments():
    agents = [lambda seen, rules: 0, lambda obs, config=None: 0]
    others = [lambda board: 0, lambda obs: 0, lambda board, depth=3: 0, lambda *boards: 0, max]
    assert list(filter(is_agent, agents + others)) == agents


def test_an_agent_may_overrun_a_move_and_has_its_overage_back_in_the_next_game(tmp_path):
    (tmp_path / "slow.py").write_text("""
import time
def act(obs, conf):
    time.sleep(0.1)
    return int(obs.remainingOverageTime < 60)
def last(): pass
""")
    with closing(contestant(f"{tmp_path / 'slow.py'}:act", 0.01)) as bot:
        for seed in range(2):
            bot.begin(seed)
            assert [bot.move(Board()), bot.move(Board([0, 0]))] == [0, 1]


def test_a_numpy_integer_is_played_and_only_a_kaggle_agent_is_warned(tmp_path):
    (tmp_path / "both.py").write_text("""
import numpy
def choose(board): return numpy.int64(board.legal_moves[0])
def agent(obs): return numpy.argmin(obs.board[:7])
""")
    options = "--games", 2, "--jobs", 1, "--json"
    result = fourinarow("match", "both.py", "both.py:choose", *options, cwd=tmp_path)
    assert [side["forfeits"] for side in json.loads(result.stdout)["players"]] == [[], []]
    (warning,) = result.stderr.splitlines()
    assert "'both.py' returned a numpy.int64, which loses the game on Kaggle" in warning


@pytest.mark.slow
@pytest.mark.parametrize(
    "agent", ["kaggle-settings.py", "kaggle-overage.py", "kaggle-named.py:agent"]
)
def test_an_agent_that_kaggle_accepts_forfeits_no_game(agent):
    folder = Path(__file__).parents[2] / "cases" / "files"
    result = fourinarow("match", agent, "expert", "--games", 4, "--jobs", 1, "--json", cwd=folder)
    played = json.loads(result.stdout)["players"][0]
    assert (played["forfeits"], result.stderr) == ([], "")
    assert played["moves"] >= 12
