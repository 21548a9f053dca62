import gzip
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from fourinarow import Board
from tests.support.commands import complaint, in_process
from tests.support.grid import cases

FILES = Path(__file__).parents[1] / "cases" / "files"
CASES = [case for case in cases("files/expected") if " match " not in case["command"]]
REFUSED = {
    "arff.arff": "'@relation' is not a column",
    "bare-move-numbers.txt": "is 'c1' more moves",
    "book-best-moves.txt": "could be more moves or a label.*--column 1",
    "bottom-up.txt": "top row comes first",
    "bracket-cells.txt": "is not a column",
    "move-a-row.csv": "--column, from: move, player, column",
    "numbered-games.csv": "--column, from: game, opening",
    "packed-columns.txt": "column order",
    "pairs.txt": "is '53 62' more moves",
    "planes.txt": "is not a row",
    "saved-array.txt": "is not a column",
    "velena.txt": "is not a column",
    "wide-cells.txt": "is not a column",
    "word-between.txt": "'then' is not a column",
}


@pytest.fixture
def run(tmp_path):
    """Given `saved`, the command reads a file that holds that."""

    def run(*arguments, saved=None, name="input"):
        if saved is None:
            return in_process(*arguments)
        (tmp_path / name).write_bytes(saved.encode() if isinstance(saved, str) else saved)
        return in_process(*arguments, tmp_path / name)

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
    table = {"saved": "before,after\n445,4453\n446,4455\n", "name": "a.csv"}
    assert "--column, from: before, after" in complaint(run("solve", **table))
    for column in ("After", "2"):
        assert run("solve", "--column", column, **table).stdout == "4453 -2\n4455 18\n"
    assert "no column 'x'" in complaint(run("solve", "--column", "x", **table))
    assert run("solve", "--column", "1", saved="4453 361\n").stdout == "4453 -2\n"


@pytest.mark.parametrize(
    ("form", "saved"),
    [("csv", "id,moves\n7,4453"), ("json", '["4453"]'), ("jsonl", '{"moves": "4453"}')],
)
def test_a_files_form_comes_from_the_option_or_its_ending_and_is_otherwise_text(form, saved, run):
    assert run("solve", "--format", form, saved=saved, name="a.txt").stdout == "4453 -2\n"
    assert run("solve", saved=saved, name=f"A.{form.upper()}").stdout == "4453 -2\n"
    assert "--format" in complaint(run("solve", saved=saved))


@pytest.mark.parametrize(
    ("name", "saved"),
    [("a", ""), ("a", "# no\n\n"), ("a.csv", "moves\n"), ("a.csv", ""), ("a.json", "[]")],
)
def test_a_file_that_holds_nothing_is_named(name, saved, run):
    assert re.search(f"no position in .*{name}$", complaint(run("solve", saved=saved, name=name)))


def test_review_reads_its_own_output(run):
    saved = run("review", "--json", "1455").stdout
    assert games_reviewed(run("review", "--json", saved=saved, name="a.json")) == ["1455"]


def test_review_takes_the_games_of_a_table_or_of_json_one_by_one(run):
    saved = '{"game": 1, "moves": [4, 4]}\n{"game": 2, "moves": "448"}\n{"moves": [4, 5, 5]}\n'
    result = run("review", "--json", saved=saved, name="a.jsonl")
    assert games_reviewed(result) == ["44", "455"]
    assert "line 2: move 3: there is no column 8" in complaint(result)
    assert "Game 3: 455\n" in run("review", saved=saved, name="a.jsonl").stdout


@pytest.mark.parametrize("text", ["[4, 4]\n[5, 5]\n", "44\n55\n", "d1 d2\ne1 e2\n"])
def test_review_asks_which_line_of_a_text_is_the_game(text, run):
    assert "line 2 begins another game; choose one with --game" in complaint(
        run("review", saved=text)
    )
    assert games_reviewed(run("review", "--json", "--game", "2", saved=text)) == ["55"]


@pytest.mark.parametrize("text", ["4\n4\n5\n3\n", "# My game\n1. d1 d2\n\n2. e1 c1\n"])
def test_one_game_may_run_over_several_lines(text, run):
    assert games_reviewed(run("review", "--json", saved=text)) == ["4453"]


def test_review_does_not_take_a_column_of_moves_for_games(run):
    result = run("review", "--column", "drop", saved="turn,drop\n1,4\n2,4\n", name="a.csv")
    assert (result.stdout, "each row has one move" in complaint(result)) == ("", True)


def test_solve_takes_the_position_that_a_link_shows_and_review_its_whole_line(run):
    link = "https://example.org/analysis/?pos=4411&try=44553&at=4"
    assert run("solve", link).stdout == "4455 18\n"
    assert games_reviewed(run("review", "--json", link)) == ["44553"]


def test_damaged_compression_gives_one_line(run):
    assert "damaged" in complaint(run("solve", saved=gzip.compress(b"Games\n4453\n")[:14]))


@pytest.mark.integration
@pytest.mark.skipif(os.name == "nt", reason="it closes a descriptor with the POSIX shell")
@pytest.mark.parametrize(("closing", "name"), [("<&-", "input"), ("4453 >&-", "output")])
def test_a_closed_standard_stream_gives_one_line(closing, name):
    command = ["sh", "-c", f'"$0" -m fourinarow solve {closing}', sys.executable]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert complaint(result) == f"fourinarow: standard {name} is closed"


@pytest.mark.integration
def test_a_game_in_the_terminal_ends_when_standard_input_is_closed():
    command = [sys.executable, "-c", "import sys, fourinarow.cli as c; sys.stdin = None; c.main()"]
    result = subprocess.run([*command, "play"], capture_output=True, text=True, check=False)
    assert "Traceback" not in result.stderr
    assert result.stdout
