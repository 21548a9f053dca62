"""`solve` hands plain lines to the kernel. It must print what the general reader would."""

import importlib
import os
import random
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from fourinarow import Board
from fourinarow.cli import app
from fourinarow.engine import blocks as engine
from fourinarow.engine import searcher
from fourinarow.notation import lines as reader
from tests.support.commands import fourinarow
from tests.support.grid import quiet_game

command = importlib.import_module("fourinarow.cli.solve")
DRAWN = "547125662261271266215743771576315353334444"


def any_game(dice, discs):
    board = Board()
    while len(board.moves) < discs and not board.is_over:
        board = board.play(dice.choice(board.legal_moves))
    return board.moves


def some_lines(dice, base):
    def digits(columns):
        return "".join(str(column + base) for column in columns)

    game = digits(quiet_game(dice.randrange(1000), dice.randint(24, 36)))
    short, finished = digits(any_game(dice, dice.randint(1, 10))), digits(any_game(dice, 42))
    legend, drawn = digits(range(7)), digits(int(move) - 1 for move in DRAWN)
    grid = "0000000\n" * 4 + "0000120\n1212121"
    usual = [game, short, f"{game} {dice.randint(-18, 18)}", f"{short} {dice.randint(-25, 25)}"]
    unusual = [
        *(finished, finished + short, f"{finished} 3", drawn, drawn[:41], drawn[:40]),
        *(short[0] * 6, short[0] * 7, short[0] * 9, game + "8", game + "07", "0", "4 1", "1 -1"),
        *(legend, f"{legend[:6]} {legend[6]}", grid, f"{legend}\n{grid}", f"{grid}\n{legend}"),
        *("0000000", "1212121", grid.replace("\n", ""), "[3, 4,\n44\n5]", f"1. 4 4\n{short}"),
        *("", " ", "# note", "é", f" {game}", f"{game} ", f"{game},1", f"{game} 1 2", "ddcc"),
    ]
    return dice.choice(usual if dice.random() < 0.6 else unusual)


def printed(*arguments):
    result = CliRunner().invoke(app, ["solve", "--table-mb", "1", *map(str, arguments)])
    assert isinstance(result.exception, SystemExit | None), result.exception
    return result.exit_code, result.output  # with the complaints in their places


QUICK_SEEDS = (0, 3, 6, 9, 12, 18, 21, 31)  # a seed's bits choose the flags


@pytest.mark.parametrize(
    "seed",
    [pytest.param(n, marks=[] if n in QUICK_SEEDS else pytest.mark.slow) for n in range(32)],
)
def test_the_kernel_and_the_general_reader_print_the_same(seed, tmp_path, monkeypatch):
    dice = random.Random(seed)
    flags = ["--zero-based", "-a", "-w", "--json", "--threads=2"]
    flags = [flag for bit, flag in enumerate(flags) if seed >> bit & 1]
    files = [tmp_path / name for name in ("one", "two")[: dice.randint(1, 2)]]
    for file in files:
        text = "\n".join(["4455", *(some_lines(dice, 1 - seed % 2) for _ in range(60))])
        file.write_text(
            text + dice.choice(["", "\n"]), "utf-8", newline=dice.choice(["\n", "\r\n"])
        )
    # Blocks that end in mid-line, and searches that the kernel must give up and take up again.
    monkeypatch.setattr(reader, "BLOCK_BYTES", dice.choice([50, 700, 1 << 17]))
    monkeypatch.setattr(searcher, "FIRST_SLICE", dice.choice([50, 5000]))
    by_kernel, answered = [], engine.Answered
    monkeypatch.setattr(
        engine, "Answered", lambda text, count: by_kernel.append(count) or answered(text, count)
    )
    quick = printed(*flags, *files)
    assert sum(by_kernel) > 15

    monkeypatch.setattr(command, "plain_lines_in", lambda base, prefix: None)
    assert quick == printed(*flags, *files)


def test_more_answers_than_the_kernel_has_room_for_all_come(tmp_path):
    (tmp_path / "many").write_text("44\n" * 5000)
    _, once = printed("-a", "--json", "44")
    assert printed("-a", "--json", tmp_path / "many") == (0, once * 5000)


def test_the_interpreted_kernel_prints_the_same():
    text = f"4455 18\n4444444\n{DRAWN[:36]}\n{DRAWN[:41]}\n"
    native = fourinarow("solve", "-a", stdin=text)
    interpreted = fourinarow("solve", "-a", stdin=text, FOURINAROW_KERNEL="interpreted")
    assert len(native.stdout.splitlines()) == 3
    assert (interpreted.stdout, interpreted.stderr) == (native.stdout, native.stderr)


@pytest.mark.parametrize("threads", ["1", "2"])
def test_answers_do_not_wait_for_a_hard_line_and_ctrl_c_ends_it(threads, tmp_path):
    (tmp_path / "mixed").write_text(f"{DRAWN[:36]}\n" * 3000 + "41\n" * 3000)
    solve = [sys.executable, "-m", "fourinarow", "solve", "--no-book", "--threads", threads]
    with subprocess.Popen([*solve, tmp_path / "mixed"], stdout=subprocess.PIPE, text=True) as run:
        assert all(run.stdout.readline().startswith(DRAWN[:36]) for _ in range(3000))
        run.send_signal(signal.SIGINT)
        assert (run.stdout.read(), run.wait(60)) == ("", 130)


def test_the_progress_bar_counts_lines(tmp_path):
    (tmp_path / "many").write_text("44\n" * 1234)
    ours, terminal = os.openpty()
    solve = [sys.executable, "-m", "fourinarow", "solve", tmp_path / "many"]
    with open(ours, "rb", 0) as screen, open(terminal, "wb") as errors:
        environment = os.environ | {"TERM": "xterm"}
        subprocess.run(solve, stdout=subprocess.DEVNULL, stderr=errors, env=environment, check=True)
        assert b"1234/?" in screen.read(1 << 16)
