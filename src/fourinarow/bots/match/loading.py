"""Turn a bot's name into something to call. This runs in the bot's own process."""

import gc
import importlib
import multiprocessing
import os
import sys
import time
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from types import ModuleType
from typing import Any

from ...board import Board
from .faults import Fault
from .kaggle_agent import NO_FILE, KaggleAgent, is_agent, load_as_kaggle

Bot = Callable[[Board], Any]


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


def load(name: str, seconds: float) -> Bot:
    """A file alone is a Kaggle agent. Anything else is `file:function` or `module:function`."""
    if os.path.isfile(name):
        return load_as_kaggle(name, seconds)
    where, _, function = name.rpartition(":")
    is_file = os.path.isfile(where)
    folder = os.path.abspath(os.path.dirname(where) if is_file else "")
    if folder not in sys.path:
        sys.path.insert(0, folder)
    start = time.perf_counter()
    names = vars(run_file(where) if is_file else import_named(where))
    loading = time.perf_counter() - start
    bots: dict[str, Bot] = {key: value for key, value in names.items() if callable(value)}
    if function not in bots:
        guess = "".join(f"; try {where}:{key}" for key in get_close_matches(function, bots, 1))
        raise Fault(f"was not found: {where} has no function {function}".strip() + guess)
    if not is_agent(bots[function]):
        return bots[function]
    agent = KaggleAgent(bots[function], seconds, where, loading)
    if is_file and b"__file__" in Path(where).read_bytes():
        agent.warnings.add(f"mentions __file__, but {NO_FILE}")
    return agent
