"""End a bot's process together with every process that it started.

Where there are process groups, the bot leads one, which also holds children whose parents are gone.
Those that left the group, and all on Windows, are found by descent.
"""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.connection import Connection

import psutil


def descendants(bot: psutil.Process) -> list[psutil.Process]:
    try:
        return list(bot.children(recursive=True))
    except psutil.Error:
        return []


def kill_all(bot: psutil.Process, children: list[psutil.Process]) -> None:
    """The caller may be one of them, so the bot and its group go last and at once."""
    for child in children:
        with contextlib.suppress(psutil.Error, OSError):
            if sys.platform == "win32" or os.getpgid(child.pid) != bot.pid:
                child.kill()
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(bot.pid, signal.SIGKILL)
    with contextlib.suppress(psutil.Error):
        bot.kill()


def end_with_the_match(pipe: Connection) -> None:
    """Called in the bot's process, before it loads, as a match that is killed can end nothing."""
    bot, match = psutil.Process(), multiprocessing.parent_process()
    assert match is not None

    def watch() -> None:
        match.join()
        kill_all(bot, descendants(bot))

    if sys.platform == "win32":
        threading.Thread(target=watch, daemon=True).start()
        return
    os.setsid()
    # A child that held the pipe open would hide the bot's crash from the match.
    os.set_inheritable(pipe.fileno(), False)
    os.register_at_fork(after_in_child=pipe.close)
    if os.fork() == 0:  # A thread would never run while the bot is stuck with the GIL.
        try:
            watch()
        finally:
            os._exit(1)
