import gzip
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from fourinarow import Board
from fourinarow.cli import main
from tests.support.commands import complaint
from tests.support.grid import cases

FILES = Path(__file__).parents[1] / "cases" / "files"
CASES = [case for case in cases("files/expected") if " match " not in case["command"]]
REFUSED = {
    "velena.txt": "in no form that is read.*These are read",
    "planes.txt": "84 cells where a board has 42.*These are read",
    "bottom-up.txt": "top row comes first",
}


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """The command line, in this process. Given `saved`, it reads a file that holds that."""

    def run(*arguments, saved=None):
        if saved is not None:
            (tmp_path / "input").write_bytes(saved.encode() if isinstance(saved, str) else saved)
            arguments = (*arguments, str(tmp_path / "input"))
        monkeypatch.setattr(sys, "argv", ["fourinarow", *arguments])
        with pytest.raises(SystemExit) as ending:
            main()
        return subprocess.CompletedProcess(arguments, ending.value.code or 0, *capsys.readouterr())

    return run


def games_reviewed(result):
    reviews = map(json.loads, result.stdout.splitlines())
    return [Board([move["column"] for move in review]).notation for review in reviews]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["command"].split()[-1])
def test_a_published_form_is_read_or_refused_with_its_cause(case, run):
    _, *arguments, name = case["command"].split()
    result = run(*arguments, "--json", str(FILES / name))
    if name in REFUSED:
        assert case["may_refuse"]
        assert result.stdout == ""
        assert re.search(REFUSED[name], complaint(result))
        return
    assert (result.returncode, result.stderr) == (0, "")
    if "moves" in case:
        assert games_reviewed(result) == [case["moves"]]
    else:
        found = map(json.loads, result.stdout.splitlines())
        assert [(Board.parse(each["moves"]).key, each["score"]) for each in found] == [
            (Board.parse(each["moves"]).key, each["score"]) for each in case["positions"]
        ]


def test_the_column_option_settles_a_doubt(run):
    table = "before,after\n445,4453\n446,4455\n454,4453\n"
    assert "choose with --column, from: before, after" in complaint(run("solve", saved=table))
    for column in ("After", "2"):
        assert run("solve", "--column", column, saved=table).stdout == "4453 -2\n4455 18\n4453 -2\n"
    assert "no column 'x', only before" in complaint(run("solve", "--column", "x", saved=table))
    reviewed = run("review", "--json", "--column", "drop", saved="turn,drop\n1,4\n2,4\n3,5\n")
    assert games_reviewed(reviewed) == ["445"]


def test_review_reads_its_own_output(run):
    saved = run("review", "--json", "1455").stdout
    assert games_reviewed(run("review", "--json", saved=saved)) == ["1455"]


def test_review_takes_the_games_of_a_table_or_of_json_one_by_one(run):
    saved = '{"game": 1, "moves": [4, 4]}\n{"game": 2, "moves": "448"}\n{"moves": [4, 5, 5]}\n'
    result = run("review", "--json", saved=saved)
    assert games_reviewed(result) == ["44", "455"]
    assert "line 2: move 3: there is no column 8" in complaint(result)
    assert "Game 3: 455\n" in run("review", saved=saved).stdout


@pytest.mark.parametrize("text", ["[4, 4]\n[5, 5]\n", f"{Board.parse('44')}\n4\n"])
def test_review_does_not_join_whole_positions(text, run):
    assert "begins another" in complaint(run("review", saved=text))


def test_review_stops_at_a_gap_in_a_column_of_moves(run):
    result = run("review", saved="turn,column\n1,4\n2,4\n3,\n4,5\n")
    assert result.stdout == ""
    assert "line 4" in complaint(result)


def test_damaged_compression_gives_one_line(run):
    assert "damaged" in complaint(run("solve", saved=gzip.compress(b"Games\n4453\n")[:14]))


@pytest.mark.skipif(os.name == "nt", reason="it closes a descriptor with the POSIX shell")
@pytest.mark.parametrize(("closing", "name"), [("<&-", "input"), ("4453 >&-", "output")])
def test_a_closed_standard_stream_gives_one_line(closing, name):
    command = ["sh", "-c", f'"$0" -m fourinarow solve {closing}', sys.executable]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert complaint(result) == f"fourinarow: standard {name} is closed"


def test_a_game_in_the_terminal_ends_when_standard_input_is_closed():
    command = [sys.executable, "-c", "import sys, fourinarow.cli as c; sys.stdin = None; c.main()"]
    result = subprocess.run([*command, "play"], capture_output=True, text=True, check=False)
    assert "Traceback" not in result.stderr
    assert result.stdout
