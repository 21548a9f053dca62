import os
import pty
import signal
import subprocess
import sys

import pytest

from tests.support.commands import complaint, fourinarow, in_process


def test_a_game_through_a_pipe_explains_bad_moves_and_ends():
    typed = "0\n8\nwhat\n4 4 4 4 4 4 4\n1 2 1 2 1 u 1 2 1\n"
    run = in_process("play", "--opponent", "human", stdin=typed)
    for said in ("no column 0", "no column 8", "Type a column", "4 is full", "back", "Red wins."):
        assert said in run.stdout
    assert (run.returncode, "\x1b" in run.stdout) == (0, False)


def test_hints_and_undo_are_only_where_the_browser_has_them():
    assert "Play column 4." in in_process("play", stdin="h\nh\n").stdout
    ranked = in_process("play", "--opponent", "expert", "--side", "second", stdin="h\n")
    assert "played column" in ranked.stdout
    assert "no undo or hint" in ranked.stdout
    assert ranked.returncode == 0


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return 6", "The computer (mybot:choose) played column 7."),
        ("raise KeyError('\\x1b[2J')", "mybot:choose forfeits, as it crashed: KeyError"),
        ("while True: pass", "mybot:choose forfeits, as it ran out of time"),
        ("return 7", "mybot:choose forfeits, as it played illegally: it returned 7"),
    ],
)
@pytest.mark.integration
def test_a_bot_plays_or_forfeits_with_its_reason(tmp_path, body, said):
    (tmp_path / "mybot.py").write_text(f"def choose(board):\n    {body}\n")
    seconds = 0.05 if "out of time" in said else 60
    run = in_process(
        "play", "-o", "mybot:choose", "--timeout", seconds, stdin="1 1 1 1", cwd=tmp_path
    )
    assert said in run.stdout
    assert run.stdout.count("Red wins.") == 1
    assert (run.returncode, run.stderr, "\x1b" in run.stdout) == (0, "", False)


@pytest.mark.integration
def test_random_is_an_opponent_and_a_bot_that_cannot_load_starts_no_game():
    assert "(random) played column" in in_process("play", "-o", "random", stdin="4").stdout
    missing = in_process("play", "-o", "nowhere:choose", stdin="4")
    assert "No module named 'nowhere'" in complaint(missing)
    assert missing.stdout == ""
    assert "hop-easy" in complaint(in_process("play", "-o", "hopeasy", stdin=""))


@pytest.mark.parametrize("no_colour", ["", "1"])
@pytest.mark.integration
def test_a_terminal_takes_arrows_honours_no_color_and_leaves_on_ctrl_c(no_colour):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "fourinarow", "play", "--opponent", "human"]
    environment = os.environ | {"NO_COLOR": no_colour, "TERM": "xterm"}
    shown = b""

    def read_until(text):
        nonlocal shown
        while text not in shown:
            shown += os.read(ours, 4096)

    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, env=environment, start_new_session=True
    ) as game:
        os.close(theirs)
        read_until(b"Red to move")
        os.write(ours, b"\x1b[C\r")
        read_until(b"Amber to move")
        game.send_signal(signal.SIGINT)
        read_until(b"fourinarow review 5")
        assert game.wait(20) == 0
    os.close(ours)
    assert (b"91m" in shown) == (not no_colour)


@pytest.mark.integration
def test_the_version_names_the_kernel():
    assert "native kernel" in in_process("--version").stdout
    assert "interpreted kernel" in fourinarow("--version", FOURINAROW_KERNEL="interpreted").stdout
