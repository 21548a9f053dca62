"""Run `fourinarow join` as its user does."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager


class Joined:
    def __init__(self, process):
        self.process, self.said = process, ""

    def until(self, words):
        """The next line that has these words."""
        for line in self.process.stdout:
            self.said += line
            if words in line:
                return line.strip()
        raise AssertionError(f"It ended without {words!r}:\n{self.said}")

    def end(self):
        self.said += self.process.stdout.read()
        assert "Traceback" not in self.said, self.said
        return self.process.wait()

    def press_ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)
        return self.end()


@contextmanager
def joined(link, bot, *options, cwd=None):
    with subprocess.Popen(
        [sys.executable, "-m", "fourinarow", "join", link, "--bot", bot, *options],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        start_new_session=True,
    ) as process:
        try:
            yield Joined(process)
        finally:
            process.kill()
