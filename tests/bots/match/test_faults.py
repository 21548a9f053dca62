from contextlib import closing
from pathlib import Path

import pytest

from fourinarow import Board
from fourinarow.bots.match.contestants import Forfeit, contestant

pytestmark = pytest.mark.integration

CHOOSE = "def choose(board):\n    return board.to_numpy().argmax()\n"


@pytest.fixture
def reason(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def forfeit(name, source=CHOOSE):
        Path("mybot.py").write_text(source)
        with closing(contestant(name, 10)) as bot:
            try:
                bot.begin(0)
                bot.move(Board())
            except Forfeit as error:
                return str(error)
        return pytest.fail("it did not forfeit")

    return forfeit


def test_a_board_function_run_as_an_agent_is_told_its_line_and_its_name(reason):
    said = reason("mybot.py")
    assert said.startswith("crashed: AttributeError: to_numpy (mybot.py, line 2)")
    assert said.endswith("write mybot.py:choose")


def test_an_agent_that_crashes_in_a_library_is_told_its_own_line_and_no_more(reason):
    source = "import json\ndef agent(obs):\n    return json.loads('')\n"
    assert reason("mybot.py", source).endswith("(mybot.py, line 3)")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mybot:chose", "mybot has no function chose; try mybot:choose"),
        ("mybto.py:choose", "No module named 'mybto.py', nor any such file"),
        ("./mybto.py:choose", "No module named './mybto.py', nor any such file"),
    ],
)
def test_a_mistyped_name_is_not_a_crash(reason, name, cause):
    assert reason(name) == f"was not found: {cause}"


def test_an_import_that_the_bot_lacks_is_its_own_crash(reason):
    said = reason("mybot:choose", "import my")
    assert said == "crashed: ModuleNotFoundError: No module named 'my' (mybot.py, line 1)"
