"""Follow the tutorial in docs/program/bots.md, from its own text."""

import re
import shlex
from pathlib import Path

import pytest

from tests.support.commands import python
from tests.support.joining import joined
from tests.support.rooms import Visitor, new_room

PAGE = (Path(__file__).parents[1] / "docs/program/bots.md").read_text(encoding="utf-8")
TEXT = PAGE.split("\n## Train a bot\n")[1].partition("\n## ")[0]
FILES = re.findall(r"Save this as `(.+?)`.*?```python\n(.*?)```", TEXT, re.DOTALL)
COMMANDS = "".join(re.findall(r"```sh\n(.*?)```", TEXT, re.DOTALL)).splitlines()


@pytest.mark.slow
def test_the_tutorial_trains_a_bot_that_is_rated_reviewed_and_played(tmp_path, server):
    assert len(FILES) == TEXT.count("```python")
    for name, code in FILES:
        (tmp_path / name).write_text(code)
    *commands, join = map(shlex.split, COMMANDS)
    printed = {}
    for program, *words in commands:
        start = {"fourinarow": ["-m", "fourinarow"], "python": []}[program]
        run = python(*start, *words, cwd=tmp_path, stdin="4\nq\n")
        assert (run.returncode, run.stderr) == (0, ""), words
        printed[words[0]] = run.stdout

    assert int(re.search(r"(\d+)% of unseen", printed["train.py"])[1]) >= 50
    claimed = int(re.search(r"this bot about (\d+)", TEXT)[1])
    assert int(re.search(r"rating (\d+)", printed["rate"])[1]) == pytest.approx(claimed, abs=150)
    assert "decided the game" in printed["review"]
    assert re.search(r"fourinarow review 4\d$", printed["play"])

    assert join[:4] == ["fourinarow", "join", "LINK", "--bot"]
    code, (secret, _) = new_room(server, accept=False)
    author = Visitor(server, code, secret)
    with joined(f"{server.url}/online/?room={code}", *join[4:], cwd=tmp_path):
        author.see(accepted=True)
        author.move(1, 4)
        author.see(moves=printed["play"].split()[-1])
