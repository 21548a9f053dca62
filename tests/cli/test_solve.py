import json
import signal
import subprocess
import sys

import pytest

from tests.support.commands import complaint, fourinarow, in_process


def test_arguments_are_scored_in_order():
    assert in_process("solve", "4455", "", "1").stdout == "4455 18\n 1\n1 2\n"


def test_all_columns_weak_and_json():
    full = in_process("solve", "-a", "444444").stdout.split()
    assert (len(full), full[4]) == (8, "-1000")
    assert in_process("solve", "-aw", "").stdout == " -1 -1 0 1 0 -1 -1\n"
    assert json.loads(in_process("solve", "--json", "-w", "4455").stdout) == {
        "moves": "4455",
        "score": 1,
    }


@pytest.mark.parametrize("threads", [1, 2])
def test_a_bad_line_is_reported_and_the_rest_go_on(threads, tmp_path):
    (tmp_path / "positions").write_text("4455\n448\n1212121\n4 -1\n")
    run = in_process("solve", "--threads", threads, "positions", cwd=tmp_path)
    assert (run.returncode, run.stdout) == (1, "4455 18\n4 -1\n")
    first, second = run.stderr.splitlines()
    assert "line 2: move 3: there is no column 8" in first
    assert "line 3: the game ended" in second


@pytest.mark.integration
@pytest.mark.parametrize("threads", ["1", "2"])
def test_each_answer_comes_before_the_next_line_is_sent(threads):
    command = [sys.executable, "-m", "fourinarow", "solve", "--threads", threads]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        for moves, score in (("4", -1), ("4455", 18), ("1", 2)):
            print(moves, file=run.stdin, flush=True)
            assert run.stdout.readline() == f"{moves} {score}\n"


def test_an_absurd_table_gives_one_line():
    assert "table size" in complaint(in_process("solve", "--table-mb", 10**9, "4"))


@pytest.mark.integration
def test_an_empty_cell_is_not_the_empty_board():
    run = fourinarow("solve", "--format", "csv", stdin="moves,score\n\n,3\n4455,18\n")
    assert (run.returncode, run.stdout) == (1, "4455 18\n")
    assert "line 3: the cell for the moves is empty" in run.stderr


@pytest.mark.integration
def test_ctrl_c_ends_a_long_batch_on_two_threads(tmp_path):
    (tmp_path / "hard").write_text("4455\n" + "4\n" * 400)
    command = [sys.executable, "-m", "fourinarow", "solve", "--no-book", "--threads", "2", "hard"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as run:
        run.stdout.readline()
        run.send_signal(signal.SIGINT)
        assert run.wait(60) == 130
