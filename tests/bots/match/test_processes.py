import signal
import subprocess
import sys
import time
from contextlib import closing, suppress

import psutil
import pytest

from fourinarow import Board
from fourinarow.bots.match.contestants import Forfeit, contestant
from tests.support.commands import fourinarow

pytestmark = [
    pytest.mark.integration,
    pytest.mark.skipif(sys.platform == "win32", reason="the bots use a POSIX shell"),
]

PARENT = """
import os, pathlib, re, subprocess, time

def start_children():
    here = pathlib.Path(__file__).parent
    plain = subprocess.Popen(["sleep", "100"]).pid
    in_own_session = subprocess.Popen(["sleep", "100"], start_new_session=True).pid
    orphan = int(subprocess.check_output("sleep 100 >/dev/null & echo $!", shell=True))
    (here / "new").write_text(f"{os.getpid()} {plain} {orphan} {in_own_session}")
    (here / "new").rename(here / "pids")

def plays(board):
    start_children()
    return 3

def spins(board):
    re.match("(a+)+b", "a" * 99)  # It never lets go of the GIL.

def hangs(board):
    start_children()
    spins(board)

def dies(board):
    if os.fork() == 0:
        time.sleep(100)
    os._exit(1)
"""
POOLED = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

pool = None

def worth(column):
    return -abs(column - 3)

def choose(board):
    global pool
    pool = pool or {pool}
    return max(zip(pool.map(worth, board.legal_moves), board.legal_moves))[1]

def count(board):
    choose(board)
    return len(multiprocessing.active_children())

if __name__ == "__main__":
    raise SystemExit("run as a script")
"""


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def comes_true(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def all_end(folder):
    pids = list(map(int, (folder / "pids").read_text().split()))
    return comes_true(lambda: not any(map(is_running, pids)))


@pytest.fixture
def parent(tmp_path):
    (tmp_path / "parent.py").write_text(PARENT)
    return tmp_path / "parent.py"


def test_closing_a_bot_ends_its_children(parent):
    with closing(contestant(f"{parent}:plays", 30)) as bot:
        bot.begin(0)
        assert bot.move(Board()) == 3
    assert all_end(parent.parent)


def test_running_out_of_time_ends_a_bots_children(parent):
    parent.write_text(f"{PARENT}start_children()\n")  # as it loads, so before its time runs
    with closing(contestant(f"{parent}:spins", 0.05)) as bot:
        bot.begin(0)
        with pytest.raises(Forfeit, match="ran out of time"):
            bot.move(Board())
        assert all_end(parent.parent)


def test_a_child_does_not_hide_a_bots_crash(parent):
    with closing(contestant(f"{parent}:dies", 30)) as bot:
        bot.begin(0)
        with pytest.raises(Forfeit, match="its process ended"):
            bot.move(Board())


@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_match_that_is_stopped_leaves_no_process(parent, name):
    command = [sys.executable, "-m", "fourinarow", "match", f"{parent}:hangs", "easy"]
    command += ["--jobs", "1", "--timeout", "100"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as match:
        assert comes_true((parent.parent / "pids").exists)
        match.send_signal(signal.Signals[name])
        assert "Traceback" not in match.communicate(timeout=30)[1]
    assert all_end(parent.parent)


@pytest.mark.parametrize(
    "pool",
    [
        "multiprocessing.Pool(1)",
        pytest.param("ProcessPoolExecutor(1)", marks=pytest.mark.slow),
        pytest.param("multiprocessing.get_context('spawn').Pool(1)", marks=pytest.mark.slow),
        pytest.param(
            "ProcessPoolExecutor(1, multiprocessing.get_context('forkserver'))",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_a_bot_in_a_file_can_use_a_process_pool(tmp_path, pool):
    (tmp_path / "my-bot.v2.py").write_text(POOLED.format(pool=pool))
    options = "--games", 2, "--jobs", 1, "--timeout", 30
    result = fourinarow("match", "my-bot.v2.py:choose", "easy", *options, cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert "Forfeited" not in result.stdout


def test_pools_do_not_pile_up_from_game_to_game(tmp_path):
    (tmp_path / "bot.py").write_text(POOLED.format(pool="multiprocessing.Pool(1)"))
    with closing(contestant(f"{tmp_path / 'bot.py'}:count", 30)) as bot:
        for seed in range(4):
            bot.begin(seed)
            # The last game's pool lasts one more if its own thread has yet to let go of its task.
            assert bot.move(Board()) in (1, 2)
