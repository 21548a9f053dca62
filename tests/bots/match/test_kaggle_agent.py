import json
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from fourinarow import Board
from fourinarow.bots.match import kaggle_agent
from fourinarow.bots.match.bot_process import BotRunner
from fourinarow.bots.match.contestants import contestant
from fourinarow.bots.match.kaggle_agent import KaggleAgent, is_agent
from tests.support.commands import complaint, fourinarow, in_process

ROOT = Path(__file__).parents[3]
# Files whose first move Kaggle's package accepts, with no advice, or refuses.
FILES = {
    "import beside\ndef agent(obs): return beside.COLUMN": None,
    "def agent(): return 3": None,
    "def agent(obs, conf, more=3): return more": None,
    "def agent(obs): return 3\nif __name__ == '__main__': raise ValueError": None,
    "def agent(obs, conf): return 3 if open(conf['__raw_path__']) else None": None,
    "import functools\nagent = functools.partial(lambda column, obs, conf: column, 3)": None,
    "HERE = __file__\ndef agent(obs): return 3": "without __file__: its path is configuration",
    "def agent(obs): return 3 if __file__ else 0": "without __file__",
    "open('/kaggle_simulations/agent/data')": "only Kaggle has /kaggle_simulations",
    "def agent(obs):\n import beside\n return 3": "import it at the top",
    "def agent(*both): return (lambda obs, conf: 3)(*both)": "none to *args",
    "def agent(obs): return 3\ndef last(a, b, c): pass": "missing 1 required",
}
ON_KAGGLE = """
import sys
from kaggle_environments import make
folders = sys.path.copy()
for path in sys.argv[1:]:
    sys.path[:] = folders  # A file that fails to load leaves its own there.
    sys.modules.pop("beside", None)
    print("verdict", make("connectx", {"episodeSteps": 2}).run([path, "random"])[1][0].action == 3)
"""


def written(folder, source):
    folder.mkdir(exist_ok=True)
    (folder / "beside.py").write_text("COLUMN = 3")
    (folder / "main.py").write_text(source)
    return str(folder / "main.py")


@pytest.mark.parametrize(("source", "advice"), FILES.items())
def test_a_file_fails_where_it_would_on_kaggle_and_is_told_why(tmp_path, source, advice):
    runner = BotRunner(written(tmp_path, source), 2)

    def first_move():
        runner.answer(0)
        sys.modules.pop("beside", None)
        return runner.answer(Board()).column

    if advice is None:
        assert first_move() == 3
    else:
        with pytest.raises((NameError, ImportError, OSError, TypeError)) as crash:
            first_move()
        assert advice in runner.explain(crash.value)


@pytest.mark.slow
def test_kaggle_itself_accepts_and_refuses_the_same_files(tmp_path):
    paths = [written(tmp_path / str(at), source) for at, source in enumerate(FILES)]
    command = [ROOT / ".venv-kaggle/bin/python", "-c", ON_KAGGLE, *paths]
    lines = subprocess.check_output(command, text=True).splitlines()
    verdicts = [line for line in lines if line.startswith("verdict")]
    assert verdicts == [f"verdict {advice is None}" for advice in FILES.values()]


@pytest.mark.integration
def test_a_match_says_why_an_agent_cannot_use_its_file_name(tmp_path):
    path = written(tmp_path, "HERE = __file__\ndef agent(obs, conf): return 3")
    said = complaint(in_process("match", path, "easy", "--jobs", 1))
    assert "(main.py, line 1); Kaggle runs an agent without __file__" in said


@pytest.mark.integration
def test_an_agent_chosen_by_name_keeps_its_file_name_and_is_warned(tmp_path, caplog):
    path = written(tmp_path, "HERE = __file__\ndef agent(obs, conf): return 3")
    with closing(contestant(f"{path}:agent", 2)) as bot:
        bot.begin(0)
        assert bot.move(Board()) == 3
    (warning,) = caplog.messages
    assert "Kaggle runs an agent without __file__" in warning


@pytest.mark.parametrize(
    "words",
    [
        "match submission.tar.gz easy",
        "match easy submission.tar.gz:agent",
        "rate submission.zip",
        "play -o submission.TAR",
        "join http://127.0.0.1:4004/online/?room=ABCD2345 --bot submission.tgz",
    ],
)
def test_an_archive_is_named_as_one_with_what_to_do(tmp_path, monkeypatch, words):
    monkeypatch.setattr("signal.signal", lambda *_: None)  # `join` would take over SIGTERM
    monkeypatch.setattr("fourinarow.bots.client.api.ServerApi", None)  # No server may be asked.
    (name,) = (word.partition(":")[0] for word in words.split() if "submission" in word)
    (tmp_path / name).touch()
    said = complaint(in_process(*words.split(), cwd=tmp_path))
    assert f"{name} is an archive: unpack it into a folder, and give the main.py" in said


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
    agent = KaggleAgent(lambda obs, _: obs.remainingOverageTime, 2, "agent.py", loading=3)
    turns = [(agent.seconds_for_next_move, agent(Board())) for _ in range(3)]
    assert turns == [(59, 60), (57, 55), (57, 55)]
    assert agent.seconds_for_next_move == 7


def test_no_action_plays_the_first_column():
    assert KaggleAgent(lambda *_: None, 2, "agent.py", 0)(Board()) == 0


def test_a_named_function_is_an_agent_only_if_it_wants_kaggles_two_arguments():
    agents = [lambda seen, rules: 0, lambda obs, config=None: 0]
    others = [lambda board: 0, lambda obs: 0, lambda board, depth=3: 0, lambda *boards: 0, max]
    assert list(filter(is_agent, agents + others)) == agents


@pytest.mark.integration
def test_an_agent_may_overrun_a_move_and_has_its_overage_back_in_the_next_game(tmp_path):
    (tmp_path / "slow.py").write_text("""
import time
def act(obs, conf):
    time.sleep(2 * conf.actTimeout)
    return int(obs.remainingOverageTime < 60)
def last(): pass
""")
    with closing(contestant(f"{tmp_path / 'slow.py'}:act", 0.01)) as bot:
        for seed in range(2):
            bot.begin(seed)
            assert [bot.move(Board()), bot.move(Board([0, 0]))] == [0, 1]


@pytest.mark.integration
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
    folder = ROOT / "tests/cases/files"
    result = fourinarow("match", agent, "expert", "--games", 4, "--jobs", 1, "--json", cwd=folder)
    played = json.loads(result.stdout)["players"][0]
    assert (played["forfeits"], result.stderr) == ([], "")
    assert played["moves"] >= 12
