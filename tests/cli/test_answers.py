"""`solve` has the kernel score its lines in blocks. It must print what the library would."""

import json
import os
import random
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from fourinarow import Board, Solver
from fourinarow.cli import app
from fourinarow.engine import searcher
from fourinarow.notation import files
from fourinarow.solver import value_of_move
from tests.support.commands import fourinarow
from tests.support.grid import quiet_game

DRAWN = "547125662261271266215743771576315353334444"


def any_game(dice):
    game = Board(quiet_game(dice.randrange(30), dice.choice([3, 8, 26, 30]))).notation
    unusual = [DRAWN, DRAWN[:41], DRAWN[:40], "1212121", "12121213", "4" * 6, "4" * 7, f"{game}8"]
    return game if dice.random() < 0.7 else dice.choice(unusual)


def expected_line(game, solver, flags):
    board = Board.parse(game)
    evaluate = solver.outcome if "-w" in flags else solver.score
    fields = {"moves": game, "score": evaluate(board)}
    numbers = [fields["score"]]
    if "-a" in flags:
        found = {column: value_of_move(evaluate, board, column) for column in board.legal_moves}
        fields = {"moves": game, "scores": [found.get(column) for column in range(7)]}
        numbers = [found.get(column, -1000) for column in range(7)]
    return json.dumps(fields) if "--json" in flags else " ".join([game, *map(str, numbers)])


@pytest.mark.parametrize("seed", [0, 3, 6, 9, 10, 12, 18, 21, 31])  # its bits choose the flags
def test_blocks_of_lines_get_the_librarys_scores_and_bad_ones_keep_their_places(
    seed, tmp_path, monkeypatch
):
    dice, solver = random.Random(seed), Solver(table_mb=1)
    flags = ["--zero-based", "-a", "-w", "--json", "--threads=2"]
    flags = [flag for bit, flag in enumerate(flags) if seed >> bit & 1]
    games = [any_game(dice) for _ in range(150)]
    written = [game + dice.choice(["", "", " -1", " 3", " # note"]) for game in games]
    if "--zero-based" in flags:
        written = [line.translate(str.maketrans("12345678", "01234567")) for line in written]
    (tmp_path / "games").write_text("\n".join(written))
    with monkeypatch.context() as patch:
        # Blocks that end in mid-line, and searches that the kernel must give up and take up again.
        patch.setattr(files, "BLOCK_BYTES", dice.choice([50, 700]))
        patch.setattr(searcher, "FIRST_SLICE", dice.choice([500, 5000]))
        result = CliRunner().invoke(app, ["solve", "--table-mb=1", *flags, str(tmp_path / "games")])

    for number, (game, line) in enumerate(zip(games, result.output.splitlines(), strict=True), 1):
        if line.startswith("fourinarow:"):
            assert f"line {number}:" in line
            with pytest.raises(ValueError, match="move"):
                expected_line(game, solver, flags)
        else:
            assert line == expected_line(game, solver, flags)


@pytest.mark.integration
def test_the_interpreted_kernel_prints_the_same():
    text = f"4455 18\n4444444\n{DRAWN[:36]}\n{DRAWN[:41]}\n"
    native = fourinarow("solve", "-a", stdin=text)
    interpreted = fourinarow("solve", "-a", stdin=text, FOURINAROW_KERNEL="interpreted")
    assert len(native.stdout.splitlines()) == 3
    assert (interpreted.stdout, interpreted.stderr) == (native.stdout, native.stderr)


@pytest.mark.integration
@pytest.mark.parametrize("threads", ["1", "2"])
def test_answers_do_not_wait_for_a_hard_line_and_ctrl_c_ends_it(threads, tmp_path):
    (tmp_path / "mixed").write_text(f"{DRAWN[:36]}\n" * 3000 + "41\n" * 3000)
    solve = [sys.executable, "-m", "fourinarow", "solve", "--no-book", "--threads", threads]
    with subprocess.Popen([*solve, tmp_path / "mixed"], stdout=subprocess.PIPE, text=True) as run:
        assert all(run.stdout.readline().startswith(DRAWN[:36]) for _ in range(3000))
        run.send_signal(signal.SIGINT)
        assert (run.stdout.read(), run.wait(60)) == ("", 130)


@pytest.mark.integration
def test_the_progress_bar_counts_lines(tmp_path):
    (tmp_path / "many").write_text("44\n" * 1234)
    ours, terminal = os.openpty()
    solve = [sys.executable, "-m", "fourinarow", "solve", tmp_path / "many"]
    with open(ours, "rb", 0) as screen, open(terminal, "wb") as errors:
        environment = os.environ | {"TERM": "xterm"}
        subprocess.run(solve, stdout=subprocess.DEVNULL, stderr=errors, env=environment, check=True)
        assert b"1234/?" in screen.read(1 << 16)
