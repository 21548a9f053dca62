"""Load somebody's bot. This runs in the bot's own process."""

import importlib
import inspect
import multiprocessing
import os
import random
import runpy
import sys
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from ..adapters.kaggle import configuration, observation_of
from ..board import Board
from ..engine.rules import whole_number

Bot = Callable[[Board], Any]


def kaggle_agent(path: str, seconds: float) -> Bot:
    """As on Kaggle: the file's last callable, given as many of the two arguments as it takes."""
    callables = [value for value in runpy.run_path(path).values() if callable(value)]
    if not callables:
        raise ValueError(f"{path} defines no function")
    agent = callables[-1]
    try:
        inspect.signature(agent).bind(None, None)
    except TypeError:
        return lambda board: agent(observation_of(board))
    return lambda board: agent(observation_of(board), configuration(seconds))


def load(name: str, seconds: float) -> Bot:
    where, _, function = name.rpartition(":")
    file = name if os.path.isfile(name) else where if os.path.isfile(where) else ""
    folder = os.path.abspath(os.path.dirname(file))
    if folder not in sys.path:
        sys.path.insert(0, folder)
    if file == name:
        return kaggle_agent(name, seconds)
    names = runpy.run_path(file) if file else vars(importlib.import_module(where))
    if not callable(names.get(function)):
        raise ValueError(f"{where} has no function {function}")
    bot: Bot = names[function]
    return bot


def seed_dice(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def end_with_the_match() -> None:
    """A bot that is stuck would otherwise outlive a match that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def serve(name: str, seconds: float, pipe: Connection) -> None:
    """An int begins a game with that seed, and a Board asks for a move. Text is a failure."""
    os.dup2(2, 1)  # What a bot prints must not end up in the report.
    sys.stdout = sys.stderr
    threading.Thread(target=end_with_the_match, daemon=True).start()
    try:
        while True:
            request = pipe.recv()
            try:
                if isinstance(request, int):
                    seed_dice(request)
                    bot = load(name, seconds)
                    seed_dice(request)
                    pipe.send(0)
                else:
                    pipe.send(whole_number(bot(request), "its move"))
            except Exception as error:
                pipe.send(f"{type(error).__name__}: {error}"[:300])
    except (EOFError, OSError, KeyboardInterrupt):
        pass
