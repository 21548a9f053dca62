"""Load somebody's bot and answer for it. This runs in the bot's own process."""

import gc
import importlib
import multiprocessing
import os
import random
import sys
import time
from collections.abc import Callable
from difflib import get_close_matches
from multiprocessing.connection import Connection
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import psutil

from ...board import Board
from ...engine.rules import whole_number
from .faults import LONGEST_ERROR, Fault, crash
from .kaggle_agent import KaggleAgent, is_agent, may_want_a_board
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


def import_named(module: str) -> ModuleType:
    """A module that is not there is a slip in the command. One that it imports is its own crash."""
    missing = Fault(f"was not found: No module named {module!r}, nor any such file")
    if not module or module.startswith("."):
        raise missing
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        if f"{module}.".startswith(f"{error.name}."):
            raise missing from None
        raise


def load(name: str, seconds: float) -> tuple[Bot, str]:
    """The bot, and any advice to give if it crashes in a move."""
    where, _, function = (name, "", "") if os.path.isfile(name) else name.rpartition(":")
    is_file = os.path.isfile(where)
    folder = os.path.abspath(os.path.dirname(where) if is_file else "")
    if folder not in sys.path:
        sys.path.insert(0, folder)
    start = time.perf_counter()
    names = vars(run_file(where) if is_file else import_named(where))
    loading = time.perf_counter() - start
    callables = {key: value for key, value in names.items() if callable(value)}
    if where == name:
        function = next(reversed(callables), "")
    if function not in callables:
        guess = "".join(f"; try {where}:{key}" for key in get_close_matches(function, callables, 1))
        raise Fault(f"was not found: {where} has no function {function}".strip() + guess)
    bot, advice = callables[function], ""
    if where == name and may_want_a_board(bot):
        advice = f"; it was run as a Kaggle agent, so if it takes a Board, write {name}:{function}"
    if where == name or is_agent(bot):
        bot = KaggleAgent(bot, seconds, where, loading)
    return bot, advice


def seed_dice(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


class BotRunner:
    def __init__(self, name: str, seconds: float) -> None:
        self._name, self._seconds = name, seconds
        self._bot: Bot | None = None
        self.advice = ""

    def answer(self, request: int | Board) -> Reply:
        if isinstance(request, int):
            self._bot, self.advice = None, ""
            seed_dice(request)
            self._bot, self.advice = load(self._name, self._seconds)
            seed_dice(request)
        assert self._bot is not None
        action = 0 if isinstance(request, int) else self._bot(request)
        try:
            column = whole_number(action, "its move")
        except TypeError as error:
            raise Fault(f"played illegally: {str(error)[:LONGEST_ERROR]}") from None
        if not isinstance(self._bot, KaggleAgent):
            return Reply(column, self._seconds)
        kind = f"{type(action).__module__}.{type(action).__name__}"
        warning = f"returned a {kind}, which loses the game on Kaggle; return int(column)"
        return Reply(
            column, self._bot.seconds_for_next_move, "" if isinstance(action, int) else warning
        )


def serve(name: str, seconds: float, pipe: Connection) -> None:
    """An int begins a game with that seed, a Board asks for a move, and None ends the process.

    The answer is a Reply, or the reason for a forfeit.
    """
    os.dup2(2, 1)  # What a bot prints must not end up in the report.
    sys.stdout = sys.stderr
    end_with_the_match(pipe)
    multiprocessing.set_start_method(None, force=True)  # Its pools start as they would anywhere.
    runner = BotRunner(name, seconds)
    try:
        while (request := pipe.recv()) is not None:
            try:
                pipe.send(runner.answer(request))
            except Fault as fault:
                pipe.send(str(fault))
            except (Exception, SystemExit) as error:
                pipe.send(crash(error) + runner.advice)
    except (EOFError, OSError, KeyboardInterrupt):
        kill_all(psutil.Process(), descendants(psutil.Process()))
