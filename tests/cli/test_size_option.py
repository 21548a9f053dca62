import json
import os
import re
import signal
import subprocess
import sys

import pytest

from fourinarow import Board, Solver
from fourinarow.coach import reviews
from tests.support.commands import complaint, in_process


@pytest.mark.parametrize("threads", [1, 2])
def test_solve_scores_each_column_of_the_size_given(threads, tmp_path):
    board = Board.parse("1122", size="5x4")
    scores = " ".join(map(str, Solver(table_mb=1).scores(board).values()))
    (tmp_path / "games").write_text("1122\naabb\n6\n")
    run = in_process("solve", "-a", "--size", "5x4", "--threads", threads, tmp_path / "games")
    assert run.stdout == f"1122 {scores}\n" * 2
    assert "line 3: move 1: there is no column 6 on the 5x4 board" in complaint(run)


def test_solve_reads_its_own_json_back_at_the_same_size(tmp_path):
    big = in_process("solve", "--json", "--size", "9x9", "--zero-based", "887766").stdout
    assert json.loads(big) == {"moves": "998877", "score": 38, "size": "9x9"}
    mixed = big + '{"moves": "4455", "score": 18}\n'
    (tmp_path / "mixed.jsonl").write_text(mixed)
    assert in_process("solve", "--json", tmp_path / "mixed.jsonl").stdout == mixed


def test_review_reads_a_saved_match_at_its_size(tmp_path):
    saved = tmp_path / "games.jsonl"
    in_process("match", "random", "random", "--size=4x5", "--games=1", "--save", saved)
    records = json.loads(in_process("review", "--json", saved).stdout)
    assert {record["size"] for record in records} == {"4x5"}
    assert "but 8x8 was given" in complaint(in_process("review", "--size", "8x8", saved))


def test_review_says_which_moves_are_too_deep_to_know(monkeypatch):
    monkeypatch.setattr(reviews, "MOST_NODES", 1000)
    monkeypatch.setattr(reviews, "NODES_ONCE_TOO_DEEP", 1000)
    table, story, fields = (
        in_process("review", "--size", "9x9", "59", *flags).stdout
        for flags in ([], ["--story"], ["--json"])
    )
    assert table.startswith(" 1. Red   5  too deep")
    assert table.endswith("2 of 2 moves.\n")
    assert story.endswith("2 of 2 moves.\n")
    assert [record["score"] for record in json.loads(fields)] == [None, None]


def test_the_terminal_game_is_played_on_the_size_given():
    said = in_process("play", "-o", "human", "--size", "9x9", stdin="10 9 8 9 8 9 8 9").stdout
    for each in ("1-9 drop", "from 1 to 9", "O [X]|", "Red wins.", "review --size 9x9 9898989"):
        assert each in said
    assert "up to 42 cells" in complaint(in_process("play", "-o", "perfect", "--size", "8x8"))


@pytest.mark.integration
def test_one_hard_position_shows_its_progress_until_ctrl_c():
    ours, terminal = os.openpty()
    solve = [sys.executable, "-m", "fourinarow", "solve", "--size", "9x9", "--threads", "2", ""]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "80"}
    with (
        open(ours, "rb", 0) as screen,
        subprocess.Popen(solve, stdout=subprocess.PIPE, stderr=terminal, env=environment) as run,
    ):
        os.close(terminal)
        try:
            shown = b""
            while not re.search(rb"0:00:\d\d.*\d,\d{3} positions searched", shown):
                shown += screen.read(1 << 16)
            run.send_signal(signal.SIGINT)
            assert (run.stdout.read(), run.wait(60)) == (b"", 130)
        finally:
            run.kill()
