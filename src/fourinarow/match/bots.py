"""Load somebody's bot and answer for it. This runs in the bot's own process."""

import gc
import importlib
import multiprocessing
import os
import random
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import psutil

from ..board import Board
from ..engine.rules import whole_number
from .kaggle_agent import KaggleAgent, is_agent
from .processes import descendants, end_with_the_match, kill_all

Bot = Callable[[Board], Any]


class Reply(NamedTuple):
    column: int
    seconds_for_next_move: float
    warning: str = ""


def run_file(path: str) -> ModuleType:
    """As multiprocessing runs a script, so that a pool's workers can find its functions."""
    module = ModuleType("__mp_main__")
    module.__file__ = os.path.abspath(path)
    sys.modules["__main__"] = sys.modules["__mp_main__"] = module
    if multiprocessing.active_children():
        gc.collect()  # ends the pool that the file made for the last game
    exec(compile(Path(path).read_bytes(), path, "exec"), vars(module))
    return module


def load(name: str, seconds: float) -> Bot:
    where, _, function = (name, "", "") if os.path.isfile(name) else name.rpartition(":")
    is_file = os.path.isfile(where)
    folder = os.path.abspath(os.path.dirname(where) if is_file else "")
    if folder not in sys.path:
        sys.path.insert(0, folder)
    start = time.perf_counter()
    names = vars(run_file(where) if is_file else importlib.import_module(where))
    loading = time.perf_counter() - start
    chosen = names.values() if where == name else [names.get(function)]
    callables: list[Bot] = [value for value in chosen if callable(value)]
    if not callables:
        raise ValueError(f"{where} has no function {function}".strip())
    bot = callables[-1]
    return KaggleAgent(bot, seconds, where, loading) if where == name or is_agent(bot) else bot


def seed_dice(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


class Host:
    def __init__(self, name: str, seconds: float) -> None:
        self._name, self._seconds = name, seconds
        self._bot: Bot | None = None

    def answer(self, request: int | Board) -> Reply:
        if isinstance(request, int):
            self._bot = None
            seed_dice(request)
            self._bot = load(self._name, self._seconds)
            seed_dice(request)
        assert self._bot is not None
        action = 0 if isinstance(request, int) else self._bot(request)
        column = whole_number(action, "its move")
        if not isinstance(self._bot, KaggleAgent):
            return Reply(column, self._seconds)
        kind = f"{type(action).__module__}.{type(action).__name__}"
        warning = f"returned a {kind}, which loses the game on Kaggle; return int(column)"
        return Reply(
            column, self._bot.seconds_for_next_move, "" if isinstance(action, int) else warning
        )


def serve(name: str, seconds: float, pipe: Connection) -> None:
    """An int begins a game with that seed, a Board asks for a move, and None ends the process.

    The answer is a Reply, or the text of a failure.
    """
    os.dup2(2, 1)  # What a bot prints must not end up in the report.
    sys.stdout = sys.stderr
    end_with_the_match(pipe)
    multiprocessing.set_start_method(None, force=True)  # Its pools start as they would anywhere.
    host = Host(name, seconds)
    try:
        while (request := pipe.recv()) is not None:
            try:
                pipe.send(host.answer(request))
            except (Exception, SystemExit) as error:
                pipe.send(f"{type(error).__name__}: {error}"[:300])
    except (EOFError, OSError, KeyboardInterrupt):
        kill_all(psutil.Process(), descendants(psutil.Process()))
